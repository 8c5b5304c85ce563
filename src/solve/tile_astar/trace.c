#include "solve/tile_astar/trace.h"

enum { STEP_EFFORT = 20 /* nanoseconds */ };

/* A corridor has one way back, whether or not its cells are marked. */
static bool trace_corridor(struct work *work, const struct corridors *corridors, struct cell *cell,
                           enum direction back, struct trail *trail)
{
    struct runner runner = {.cell = *cell, .forward = back & FORWARD};
    bool horizontal = back & HORIZONTAL;
    do {
        runner.length = 0;
        corridor_run(corridors, &runner, horizontal);
        if (!trail_prepend(work, trail, direction_of(horizontal, !runner.forward), runner.length))
            return false;
        horizontal = !horizontal;
    } while (corridor_turn(corridors, &runner, horizontal));
    *cell = runner.cell;
    return true;
}

bool trace_back(struct work *work, struct quilt *quilt, const struct corridors *corridors,
                struct cell start, struct trail *trail)
{
    for (struct cell cell = quilt->goal; !cell_equal(cell, start);) {
        const struct patch *patch = quilt_patch(quilt, cell);
        const enum direction last = patch_direction(patch, tile_bit(patch->corner, cell));
        const bool traced = corridors
                                ? trace_corridor(work, corridors, &cell, opposite(last), trail)
                                : trail_prepend(work, trail, last, 1);
        if (!traced || !work_spend(work, STEP_EFFORT))
            return false;
        if (!corridors)
            cell = cell_step(cell, opposite(last), 1);
    }
    return true;
}
