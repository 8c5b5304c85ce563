#include "solve/tile_astar/trace.h"

enum { STEP_EFFORT = 20 /* nanoseconds */ };

/* A corridor has one way back, whether or not its cells are marked. */
static bool trace_corridor(struct context *context, const struct corridors *corridors,
                           struct cell *cell, enum direction back, struct reverse_path *path)
{
    struct runner runner = {.cell = *cell, .forward = back & FORWARD};
    bool horizontal = back & HORIZONTAL;
    do {
        runner.length = 0;
        corridor_run(context, corridors, &runner, horizontal);
        if (!reverse_path_add(context, path, direction_of(horizontal, !runner.forward),
                              runner.length) ||
            !context_spend(context, 2))
            return false;
        horizontal = !horizontal;
    } while (corridor_turn(corridors, &runner, horizontal));
    *cell = runner.cell;
    return true;
}

bool trace_back(struct context *context, struct tile_map *map, const struct corridors *corridors,
                struct cell start, struct reverse_path *path)
{
    for (struct cell cell = map->goal; !cell_equal(cell, start);) {
        const struct tile_state *tile = tile_map_find(map, cell);
        const enum direction last = tile_direction(tile, tile_bit(tile->corner, cell));
        const bool traced = corridors
                                ? trace_corridor(context, corridors, &cell, opposite(last), path)
                                : reverse_path_add(context, path, last, 1);
        if (!traced || !context_spend(context, STEP_EFFORT))
            return false;
        if (!corridors)
            cell = cell_step(cell, opposite(last), 1);
    }
    return true;
}
