/* Thinning wide corridors to the width of one cell.
 *
 *      # # #      A cell in a corner is never needed: a route through it may as well take the
 *      # v .      diagonal cell d. Walling it up makes its neighbours corners in turn, so a wide
 *      # . d      corridor peels down to one cell, and no distance between the other cells changes.
 */
#ifndef MAZED_SOLVE_TILE_ASTAR_THIN_CORRIDORS_H
#define MAZED_SOLVE_TILE_ASTAR_THIN_CORRIDORS_H

#include "base/context.h"
#include "maze/grid.h"

/* Walls up only cells that are floor in `removable`, a grid of the same shape. */
bool thin_corridors(struct context *context, struct grid *grid, const struct grid *removable);

#endif
