/* Running along corridors one cell wide, a straight stretch at a time.
 *
 * A corridor cell has exactly two openings. For each direction there is a grid of the corridor
 * cells that open that way, so two loads give a piece of a row, and the lowest or highest bit of a
 * mask tells where its straight part ends. The grids for up and down are transposed, which makes
 * columns as cheap as rows.
 *
 *      # # # # # #        opens left    . 1 1 1 . .
 *      ? . . . # #        opens right   . 1 1 . . .       both: straight; one: a bend
 *      ? # # . # #
 */
#ifndef MAZED_SOLVE_CORRIDOR_H
#define MAZED_SOLVE_CORRIDOR_H

#include "base/context.h"
#include "base/cpu.h"
#include "maze/grid.h"

struct corridors {
    struct grid opens[DIRECTION_COUNT];
};

/* In scratch memory. */
bool corridors_prepare(struct context *context, const struct grid *grid,
                       struct corridors *corridors);

/* Makes runs end at `cell`, as if it were a fork. */
void corridors_stop_at(struct corridors *corridors, struct cell cell);

/* A load at any bit offset gives 57 bits: a cell, and 28 on either side. */
enum { LOOKAHEAD = 28 };

/* The cells between two reports of effort. */
enum { LONG_RUN = 4096 };

KERNEL uint64_t corridor_look(const struct corridors *corridors, struct cell cell, bool horizontal,
                              bool forward)
{
    const struct grid *first = &corridors->opens[horizontal ? LEFT : UP];
    const ptrdiff_t line = horizontal ? cell.row : cell.col;
    const ptrdiff_t from = (horizontal ? cell.col : cell.row) - LOOKAHEAD;
    return load_word(first[forward].bits + line * first->stride + (from >> 3)) >> (from & 7);
}

struct runner {
    struct cell cell;
    bool forward; /* whether it runs along a row or a column is the caller's to know */
    int32_t length;
};

/* Moves the runner, which must face floor, to the next cell that is not straight corridor. False if
 * it stops short of that, as it may once its length is `enough`. */
KERNEL bool corridor_run_for(const struct corridors *corridors, struct runner *runner,
                             bool horizontal, int32_t enough)
{
    int32_t *const at = horizontal ? &runner->cell.col : &runner->cell.row;
    do {
        const uint64_t ends = ~(corridor_look(corridors, runner->cell, horizontal, false) &
                                corridor_look(corridors, runner->cell, horizontal, true));
        const int32_t ahead = 1 + lowest_bit(ends >> (LOOKAHEAD + 1) | UINT64_C(1) << LOOKAHEAD);
        const int32_t behind =
            64 - highest_bit(ends << (64 - LOOKAHEAD) | UINT64_C(1) << (63 - LOOKAHEAD));

        /* Without a branch, as the way that a corridor bends is a coin toss. */
        const int32_t offset = ((ahead + behind) & -(int32_t)runner->forward) - behind;
        if (__builtin_expect(abs(offset) <= LOOKAHEAD, 1)) {
            *at += offset;
            runner->length += abs(offset);
            return true;
        }
        *at += runner->forward ? LOOKAHEAD : -LOOKAHEAD;
        runner->length += LOOKAHEAD;
    } while (runner->length < enough);
    return false;
}

/* The same for any length. Past the deadline it stops anywhere. */
KERNEL void corridor_run(struct context *context, const struct corridors *corridors,
                         struct runner *runner, bool horizontal)
{
    while (!corridor_run_for(corridors, runner, horizontal, runner->length + LONG_RUN) &&
           context_spend(context, LONG_RUN))
        continue;
}

/* For a runner that has come along the other axis: if it is at a bend, turns it and is true. */
KERNEL bool corridor_turn(const struct corridors *corridors, struct runner *runner, bool horizontal)
{
    const uint64_t back = corridor_look(corridors, runner->cell, horizontal, false);
    const uint64_t forth = corridor_look(corridors, runner->cell, horizontal, true);
    if (!((back | forth) >> LOOKAHEAD & 1))
        return false;
    runner->forward = forth >> LOOKAHEAD & 1;
    return true;
}

/* Runs round all bends, to a fork, a dead end or a stop. Returns the direction of the last step. */
KERNEL enum direction corridor_follow(struct context *context, const struct corridors *corridors,
                                      struct runner *runner, bool horizontal)
{
    /* Rows and columns take turns, so each call has its axis as a constant. */
    for (int32_t reported = 0;; horizontal = true) {
        if (horizontal) {
            corridor_run(context, corridors, runner, true);
            if (!corridor_turn(corridors, runner, false))
                return runner->forward ? RIGHT : LEFT;
        }
        corridor_run(context, corridors, runner, false);
        if (!corridor_turn(corridors, runner, true))
            return runner->forward ? DOWN : UP;
        if (runner->length - reported > LONG_RUN) {
            reported = runner->length;
            if (!context_spend(context, LONG_RUN))
                return runner->forward ? RIGHT : LEFT;
        }
    }
}

#endif
