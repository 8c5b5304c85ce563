/* The fastest way through a maze for a body that shrinks. */
#ifndef MAZED_SOLVE_TILE_ASTAR_SEARCH_H
#define MAZED_SOLVE_TILE_ASTAR_SEARCH_H

#include "maze/clearance.h"
#include "maze/route.h"

/* Sets *time to the earliest arrival at `goal`, or NO_ROUTE. Both cells must be in the maze. If
 * `route` is not NULL it gets a fastest route, in the context's arena. Takes O(cells) time and
 * scratch memory, however long the phases are. */
bool tile_astar(struct context *context, const struct clearance *clearance, struct cell start,
                struct cell goal, int64_t *time, struct route *route);

#endif
