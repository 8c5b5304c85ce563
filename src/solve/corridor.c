#include "solve/corridor.h"

#include "maze/simd.h"
#include "maze/transpose.h"

KERNEL void find_openings(struct context *context, const struct grid *grid,
                          const struct grid opens[2])
{
    const struct grid from = *grid;
    uint8_t *const back = opens[0].bits;
    uint8_t *const forth = opens[FORWARD].bits;
    for (size_t at = 0; simd_scans(context, at, grid_bytes(&from)); at += SIMD_BYTES) {
        struct neighbours near;
        neighbours_load(&near, from.bits + at, from.stride);
        const simd_bits corridor = near.two_ways & ~near.three_ways;
        near.left &= corridor;
        near.right &= corridor;
        memcpy(back + at, &near.left, sizeof near.left);
        memcpy(forth + at, &near.right, sizeof near.right);
    }
}

KERNEL void survey_kernel(struct context *context, const struct grid *grid,
                          const struct grid *columns, const struct corridors *corridors)
{
    find_openings(context, columns, &corridors->opens[UP]);
    find_openings(context, grid, &corridors->opens[LEFT]);
}

FOR_AVX2 static void survey_avx2(struct context *context, const struct grid *grid,
                                 const struct grid *columns, const struct corridors *corridors)
{
    survey_kernel(context, grid, columns, corridors);
}

bool corridors_prepare(struct context *context, const struct grid *grid,
                       struct corridors *corridors)
{
    struct grid columns;
    if (!grid_transpose(&context->scratch, grid, &columns))
        return false;
    for (enum direction direction = UP; direction <= RIGHT; direction++) {
        const struct grid *like = direction & HORIZONTAL ? grid : &columns;
        if (!grid_create(&context->scratch, like->rows, like->cols, &corridors->opens[direction]))
            return false;
    }
    if (cpu_uses_avx2())
        survey_avx2(context, grid, &columns, corridors);
    else
        survey_kernel(context, grid, &columns, corridors);
    return !context->is_late;
}

void corridors_stop_at(struct corridors *corridors, struct cell cell)
{
    for (enum direction direction = UP; direction <= RIGHT; direction++)
        grid_set(&corridors->opens[direction],
                 direction & HORIZONTAL ? cell : (struct cell){cell.col, cell.row}, false);
}
