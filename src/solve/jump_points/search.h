/* The cheapest route with diagonal steps that cut no corner, for one size and no weights. */
#ifndef MAZED_SOLVE_JUMP_POINTS_SEARCH_H
#define MAZED_SOLVE_JUMP_POINTS_SEARCH_H

#include "maze/movement.h"
#include "maze/route.h"

/* The body must fit at both ends. The route is in the context's arena, and absent if there is none.
 */
bool jump_point_search(struct context *context, const struct clearance *clearance, double surcharge,
                       struct cell start, struct cell goal, struct route *route);

#endif
