/* Where no goal can be reached: the cells that come nearest to one, by Manhattan distance. */
#ifndef MAZED_SOLVE_CLOSEST_H
#define MAZED_SOLVE_CLOSEST_H

#include "rules/board.h"
#include "solve/search.h"

/* `query` is the search that found no goal. The lists are in scratch memory. */

/* The floor that is nearest to the goals, whether or not it can be reached, if they are all walls.
 * It looks only a little way, and else leaves the list empty. */
bool closest_floor(struct context *context, const struct search_query *query,
                   struct cells *closest);

bool closest_find(struct context *context, const struct search_query *query, struct cells *closest);
bool closest_by_rules(struct context *context, const struct board *board,
                      const struct search_query *query, struct cells *closest);

#endif
