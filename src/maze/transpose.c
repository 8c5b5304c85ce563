#include "maze/transpose.h"

#include "base/number.h"
#include "maze/simd.h"

enum { WORD_BITS = 64, SQUARES_EFFORT = 400 /* nanoseconds */ };

/* Mirrors four squares of 64 x 64 bits in their diagonals, by swapping ever smaller blocks. */
KERNEL void transpose_squares(simd_bits rows[WORD_BITS])
{
    uint64_t mask = UINT32_MAX;
#pragma GCC unroll 6
    for (int side = WORD_BITS / 2; side; side /= 2, mask ^= mask << side) {
        for (int row = 0; row < WORD_BITS; row = (row + side + 1) & ~side) {
            const simd_bits swapped = (rows[row] >> side ^ rows[row + side]) & mask;
            rows[row] ^= swapped << side;
            rows[row + side] ^= swapped;
        }
    }
}

/* Transposes 64 rows from `top` on. Their last word may spill zeros into the next column's start.
 */
KERNEL void transpose_band(struct context *context, const struct grid *grid, int32_t top,
                           const struct grid *columns)
{
    const struct grid from = *grid;
    const struct grid to = *columns;
    for (int32_t left = 0; left < from.cols && context_spend(context, SQUARES_EFFORT);
         left += SIMD_WORDS * WORD_BITS) {
        simd_bits rows[WORD_BITS];
        for (int32_t i = 0; i < WORD_BITS; i++) {
            rows[i] = (simd_bits){0};
            if (top + i < from.rows)
                memcpy(&rows[i], grid_row(&from, top + i) + left / 8, sizeof rows[i]);
        }
        transpose_squares(rows);
        const uint32_t count = (uint32_t)MIN(from.cols - left, SIMD_WORDS * WORD_BITS);
        for (uint32_t i = 0; i < count; i++)
            store_word(grid_row(&to, left + (int32_t)i) + top / 8,
                       rows[i % WORD_BITS][i / WORD_BITS]);
    }
}

KERNEL void transpose_kernel(struct context *context, const struct grid *grid,
                             const struct grid *columns)
{
    /* From the bottom up, so that what the last band spills is overwritten. */
    for (int32_t top = (grid->rows - 1) & -WORD_BITS; top >= 0 && !context->is_late;
         top -= WORD_BITS)
        transpose_band(context, grid, top, columns);
}

FOR_AVX2 static void transpose_avx2(struct context *context, const struct grid *grid,
                                    const struct grid *columns)
{
    transpose_kernel(context, grid, columns);
}

bool grid_transpose(struct arena *arena, const struct grid *grid, struct grid *columns)
{
    if (!grid_create(arena, grid->cols, grid->rows, columns))
        return false;
    if (cpu_uses_avx2())
        transpose_avx2(arena->context, grid, columns);
    else
        transpose_kernel(arena->context, grid, columns);
    return !arena->context->is_late;
}
