/* Running along corridors one cell wide, a straight stretch at a time.
 *
 * Three loads give a stretch of a row and its two walls, and the lowest or highest bit of a mask
 * tells where it ends. A transposed copy of the grid makes columns as cheap as rows.
 */
#ifndef MAZED_MAZE_CORRIDOR_H
#define MAZED_MAZE_CORRIDOR_H

#include "base/cpu.h"
#include "base/work.h"
#include "maze/grid.h"

struct corridors {
    struct grid lines[2]; /* the columns, then the rows: indexed by runner.horizontal */
};

/* Keeps a reference to the bits of `grid`, and builds the rest in scratch memory. */
bool corridors_prepare(struct work *work, const struct grid *grid, struct corridors *corridors);

/* A position and a direction, in terms of the row or column that it runs along. */
struct runner {
    int32_t line;
    int32_t at;
    bool horizontal;
    bool forward;
};

static inline struct runner runner_at(struct cell cell, enum direction direction)
{
    const bool horizontal = direction & HORIZONTAL;
    return (struct runner){horizontal ? cell.row : cell.col, horizontal ? cell.col : cell.row,
                           horizontal, direction & FORWARD};
}

static inline struct cell runner_cell(const struct runner *runner)
{
    return runner->horizontal ? (struct cell){runner->line, runner->at}
                              : (struct cell){runner->at, runner->line};
}

static inline enum direction runner_direction(const struct runner *runner)
{
    return (enum direction)(runner->horizontal * HORIZONTAL + runner->forward * FORWARD);
}

enum run_end {
    RUN_BEND, /* the only way on is to the side, and the runner has turned that way */
    RUN_FORK, /* there are several ways on, or this is the cell to stop at */
    RUN_DEAD_END,
};

/* Moves the runner, which must face floor, to the next cell that has an opening at its side or a
 * wall ahead, or to `stop` if that comes first. Adds the steps to *length. */
KERNEL enum run_end corridor_run(const struct corridors *corridors, struct runner *runner,
                                 struct cell stop, int32_t *length)
{
    /* A load at any bit offset gives 57 bits: the runner's cell, and 28 on either side. */
    enum { MIDDLE = 28, NEAREST = 1, FARTHEST = 55 };
    const struct grid *grid = &corridors->lines[runner->horizontal];
    const uint8_t *line = grid_row(grid, runner->line);
    const int32_t from = runner->at;
    uint64_t side_before;
    uint64_t side_after;
    uint64_t ahead;
    uint64_t ends;
    int bit;
    do {
        const uint8_t *window = line + ((runner->at - MIDDLE) >> 3);
        const int shift = (runner->at - MIDDLE) & 7;
        side_before = load_word(window - grid->stride) >> shift;
        side_after = load_word(window + grid->stride) >> shift;
        ahead = load_word(window) >> shift << 1 >> 2 * runner->forward;
        ends = side_before | side_after | ~ahead;

        const uint64_t middle = UINT64_C(1) << MIDDLE;
        const int next = lowest_bit((ends & -(2 * middle)) | UINT64_C(1) << FARTHEST);
        const int previous = highest_bit((ends & (middle - 1)) | UINT64_C(1) << NEAREST);
        bit = previous + ((next - previous) & -runner->forward);
        runner->at += bit - MIDDLE;
    } while (!(ends >> bit & 1));

    const struct runner target = runner_at(stop, runner_direction(runner));
    if (target.line == runner->line && target.at != from && target.at >= MIN(from, runner->at) &&
        target.at <= MAX(from, runner->at)) {
        runner->at = target.at;
        *length += abs(target.at - from);
        return RUN_FORK;
    }
    *length += abs(runner->at - from);

    const uint64_t ways = (side_before >> bit & 1) + (side_after >> bit & 1) + (ahead >> bit & 1);
    if (ways != 1)
        return ways ? RUN_FORK : RUN_DEAD_END;
    *runner = (struct runner){runner->at, runner->line, !runner->horizontal, side_after >> bit & 1};
    return RUN_BEND;
}

#endif
