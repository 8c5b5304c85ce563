/*
 * If the fire gets to a cell on a fastest route before the walker, it follows that route and gets
 * to all later cells first too. So a cell is safe just if the walker's plain time beats the fire's,
 * and on the safe cells alone any search finds the right route.
 */
#ifndef MAZED_SOLVE_TWISTS_FIRE_H
#define MAZED_SOLVE_TWISTS_FIRE_H

#include "maze/clearance.h"

/* Replaces the clearance of a body of size 1 by that of the safe cells, in scratch memory. The
 * times at which the cells burn are in the context's arena. */
bool fire_narrow(struct context *context, struct cells fires, struct cell start,
                 struct clearance *clearance, const int32_t **burns_at);

#endif
