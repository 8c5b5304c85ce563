/* Whole grids, 256 cells at a time. A grid is one long string of bits, in which the cell to the
 * right is one bit away and the cell below one row's worth. The spare bit that ends each row keeps
 * neighbours from wrapping round, and the slack takes the last vector's overhang.
 *
 * Vectors go by pointer, since passing them by value depends on the CPU that a function is for.
 */
#ifndef MAZED_MAZE_SIMD_H
#define MAZED_MAZE_SIMD_H

#include "base/cpu.h"
#include "maze/grid.h"

typedef uint64_t simd_bits __attribute__((vector_size(32)));

enum { SIMD_WORDS = 4, SIMD_BYTES = sizeof(simd_bits) };

/* As context_scans, for a loop that goes through `size` bytes a vector at a time. */
KERNEL bool simd_scans(struct context *context, size_t at, size_t size)
{
    enum { STRETCH = 1 << 16 };
    return at < size && ((at + SIMD_BYTES) % STRETCH || context_spend(context, STRETCH / 2));
}

/* The bits of `bytes` from bit `offset` on. */
KERNEL void simd_load(simd_bits *result, const uint8_t *bytes, ptrdiff_t offset)
{
    simd_bits low;
    simd_bits high;
    memcpy(&low, bytes + (offset >> 3), sizeof low);
    memcpy(&high, bytes + (offset >> 3) + 1, sizeof high);
    *result = low >> (offset & 7) | high << (8 - (offset & 7));
}

/* The floor from one byte of a grid on, and which of those cells have floor beside them. */
struct neighbours {
    simd_bits floor;
    simd_bits left;
    simd_bits right;
    simd_bits two_ways; /* or more */
    simd_bits three_ways;
};

KERNEL void neighbours_load(struct neighbours *near, const uint8_t *at, ptrdiff_t stride)
{
    simd_bits up;
    simd_bits down;
    memcpy(&near->floor, at, sizeof near->floor);
    memcpy(&up, at - stride, sizeof up);
    memcpy(&down, at + stride, sizeof down);
    simd_load(&near->left, at, -1);
    simd_load(&near->right, at, 1);
    const simd_bits both_rows = up & down;
    const simd_bits both_cols = near->left & near->right;
    const simd_bits corner = (up | down) & (near->left | near->right);
    near->two_ways = near->floor & (both_rows | both_cols | corner);
    near->three_ways = corner & (both_rows | both_cols);
}

#endif
