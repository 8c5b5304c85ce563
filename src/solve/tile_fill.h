/* What can be reached at all. Without distances to keep, a flood fill can finish each tile in one
 * go, which is many times faster than a search. Its work follows what it fills, not the maze.
 *
 * A diagonal step that needs floor on one side or both reaches nothing that two straight ones do
 * not.
 */
#ifndef MAZED_SOLVE_TILE_FILL_H
#define MAZED_SOLVE_TILE_FILL_H

#include "maze/movement.h"
#include "solve/tile.h"

/* Sets *is_cut_off if no floor leads from `start`, which may be wall, to any of the goals. In a
 * maze too winding for a quick fill it gives up, and leaves that false. */
bool prove_cut_off(struct context *context, const struct grid *floor, enum diagonal diagonal,
                   struct cell start, struct cells goals, bool *is_cut_off);

/* Some cells of one tile. */
struct patch {
    struct cell corner;
    uint64_t cells;
};

struct patches {
    VEC_OF(struct patch);
};

/* Lists `start` and all that can be reached from it, in scratch memory. */
bool find_reachable(struct context *context, const struct grid *floor, enum diagonal diagonal,
                    struct cell start, struct patches *reachable);

#endif
