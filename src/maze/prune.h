/* Walling up dead ends. No fastest route enters one, as the walker can wait anywhere. */
#ifndef MAZED_MAZE_PRUNE_H
#define MAZED_MAZE_PRUNE_H

#include "base/work.h"
#include "maze/grid.h"

/* A copy of `grid` in scratch memory, in which dead ends are shorter or gone, and `start` and
 * `goal` are floor. Most are short, so in a labyrinth this removes three forks of four. */
bool prune_dead_ends(struct work *work, const struct grid *grid, struct cell start,
                     struct cell goal, struct grid *pruned);

#endif
