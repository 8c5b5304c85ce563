/* Routes across open floor with diagonal steps: first along a diagonal, and then straight. */
#ifndef MAZED_SOLVE_JUMP_POINTS_OCTILE_H
#define MAZED_SOLVE_JUMP_POINTS_OCTILE_H

#include "solve/reverse_path.h"

#define TICK (INT64_C(1) << 32)

/* The searches need a diagonal step to cost more than one straight step, and less than two. */
static inline int64_t diagonal_tick_of(double surcharge)
{
    const int64_t extra = surcharge_in_parts(surcharge, TICK);
    return TICK + MAX(extra, 1);
}

static inline int64_t octile_distance(struct cell a, struct cell b, int64_t diagonal_tick)
{
    const int32_t rows = abs(a.row - b.row);
    const int32_t cols = abs(a.col - b.col);
    return MIN(rows, cols) * diagonal_tick + abs(rows - cols) * TICK;
}

/* Whether a step, straight or diagonal, cuts no corner and ends on floor. */
static inline bool step_is_clear(const struct grid *floor, struct cell from, struct cell to)
{
    const bool ahead = grid_is_floor(floor, to);
    const bool one_side = grid_is_floor(floor, (struct cell){from.row, to.col});
    const bool other_side = grid_is_floor(floor, (struct cell){to.row, from.col});
    return ahead & one_side & other_side; /* without a branch */
}

static inline bool octile_add_to_path(struct context *context, struct reverse_path *path,
                                      struct cell from, struct cell to)
{
    const enum direction vertical = to.row > from.row ? DOWN : UP;
    const enum direction horizontal = to.col > from.col ? RIGHT : LEFT;
    const int32_t rows = abs(to.row - from.row);
    const int32_t cols = abs(to.col - from.col);
    return reverse_path_add(context, path, rows > cols ? vertical : horizontal, abs(rows - cols)) &&
           reverse_path_add(context, path, diagonal_of(vertical, horizontal), MIN(rows, cols));
}

#endif
