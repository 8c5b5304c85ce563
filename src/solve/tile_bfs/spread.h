/* Ink in a maze, by breadth-first search on tiles. */
#ifndef MAZED_SOLVE_TILE_BFS_SPREAD_H
#define MAZED_SOLVE_TILE_BFS_SPREAD_H

#include "solve/ink.h"

/* Fills in all of the result but its route. The arrivals are noted if the result has room for them.
 */
bool tile_bfs_spread(struct context *context, const struct ink_query *query,
                     struct ink_result *result);

/* A source from which the ink gets to the goal in `time` ticks. There must be one. */
bool tile_bfs_nearest_source(struct context *context, const struct ink_query *query, int64_t time,
                             struct cell *source);

#endif
