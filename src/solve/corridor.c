#include "solve/corridor.h"

#include "maze/simd.h"

enum { WORD_BITS = 64 };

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
KERNEL void transpose_band(const struct grid *grid, int32_t top, const struct grid *columns)
{
    const struct grid from = *grid;
    const struct grid to = *columns;
    for (int32_t left = 0; left < from.cols; left += SIMD_WORDS * WORD_BITS) {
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

KERNEL void find_openings(const struct grid *grid, const struct grid opens[2])
{
    const struct grid from = *grid;
    uint8_t *const back = opens[0].bits;
    uint8_t *const forth = opens[FORWARD].bits;
    for (size_t at = 0; at < grid_bytes(&from); at += SIMD_BYTES) {
        struct neighbours near;
        neighbours_load(&near, from.bits + at, from.stride);
        const simd_bits corridor = near.two_ways & ~near.three_ways;
        near.left &= corridor;
        near.right &= corridor;
        memcpy(back + at, &near.left, sizeof near.left);
        memcpy(forth + at, &near.right, sizeof near.right);
    }
}

KERNEL void survey_kernel(const struct grid *grid, const struct grid *columns,
                          const struct corridors *corridors)
{
    /* From the bottom up, so that what the last band spills is overwritten. */
    for (int32_t top = (grid->rows - 1) & -WORD_BITS; top >= 0; top -= WORD_BITS)
        transpose_band(grid, top, columns);
    find_openings(columns, &corridors->opens[UP]);
    find_openings(grid, &corridors->opens[LEFT]);
}

FOR_AVX2 static void survey_avx2(const struct grid *grid, const struct grid *columns,
                                 const struct corridors *corridors)
{
    survey_kernel(grid, columns, corridors);
}

bool corridors_prepare(struct context *context, const struct grid *grid,
                       struct corridors *corridors)
{
    struct grid columns;
    if (!grid_create(&context->scratch, grid->cols, grid->rows, &columns))
        return false;
    for (enum direction direction = UP; direction <= RIGHT; direction++) {
        const struct grid *like = direction & HORIZONTAL ? grid : &columns;
        if (!grid_create(&context->scratch, like->rows, like->cols, &corridors->opens[direction]))
            return false;
    }
    if (cpu_uses_avx2())
        survey_avx2(grid, &columns, corridors);
    else
        survey_kernel(grid, &columns, corridors);
    return context_spend(context, grid_bytes(grid) + grid_bytes(&columns));
}

void corridors_stop_at(struct corridors *corridors, struct cell cell)
{
    for (enum direction direction = UP; direction <= RIGHT; direction++)
        grid_set(&corridors->opens[direction],
                 direction & HORIZONTAL ? cell : (struct cell){cell.col, cell.row}, false);
}
