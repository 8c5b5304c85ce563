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

typedef uint64_t lanes __attribute__((vector_size(32)));

enum { LANE_COUNT = 4, LANES_BYTES = sizeof(lanes) };

/* The bits of `bytes` from bit `offset` on. */
KERNEL void lanes_load(lanes *result, const uint8_t *bytes, ptrdiff_t offset)
{
    lanes low;
    lanes high;
    memcpy(&low, bytes + (offset >> 3), sizeof low);
    memcpy(&high, bytes + (offset >> 3) + 1, sizeof high);
    *result = low >> (offset & 7) | high << (8 - (offset & 7));
}

/* The floor from one byte of a grid on, and which of those cells have floor beside them. */
struct vicinity {
    lanes floor;
    lanes left;
    lanes right;
    lanes two_ways; /* or more */
    lanes three_ways;
};

KERNEL void vicinity_load(struct vicinity *near, const uint8_t *at, ptrdiff_t stride)
{
    lanes up;
    lanes down;
    memcpy(&near->floor, at, sizeof near->floor);
    memcpy(&up, at - stride, sizeof up);
    memcpy(&down, at + stride, sizeof down);
    lanes_load(&near->left, at, -1);
    lanes_load(&near->right, at, 1);
    const lanes both_rows = up & down;
    const lanes both_cols = near->left & near->right;
    const lanes corner = (up | down) & (near->left | near->right);
    near->two_ways = near->floor & (both_rows | both_cols | corner);
    near->three_ways = corner & (both_rows | both_cols);
}

#endif
