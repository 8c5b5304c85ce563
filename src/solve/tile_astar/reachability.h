/* A quick proof that two cells are not connected. Without distances to keep, a fill can finish each
 * tile in one go, which is many times faster than a search. */
#ifndef MAZED_SOLVE_TILE_ASTAR_REACHABILITY_H
#define MAZED_SOLVE_TILE_ASTAR_REACHABILITY_H

#include "base/context.h"
#include "maze/grid.h"

/* Sets *unreachable if no floor joins `from` to `to` or its neighbours. In a maze too winding for a
 * quick fill it gives up, and leaves *unreachable false. */
bool prove_unreachable(struct context *context, const struct grid *grid, struct cell from,
                       struct cell to, bool *unreachable);

#endif
