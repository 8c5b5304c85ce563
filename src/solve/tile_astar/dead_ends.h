/* Walling up dead ends. No fastest route enters one, as the walker can wait anywhere. */
#ifndef MAZED_SOLVE_TILE_ASTAR_DEAD_ENDS_H
#define MAZED_SOLVE_TILE_ASTAR_DEAD_ENDS_H

#include "base/context.h"
#include "maze/grid.h"

/* A copy of `grid` in scratch memory, in which dead ends are shorter or gone, and `start` and
 * `goal` are floor. Most are short, so in a labyrinth this removes three forks of four. */
bool prune_dead_ends(struct context *context, const struct grid *grid, struct cell start,
                     struct cell goal, struct grid *pruned);

#endif
