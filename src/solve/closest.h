/* Where no goal can be reached: the cells that come nearest to one, by Manhattan distance. */
#ifndef MAZED_SOLVE_CLOSEST_H
#define MAZED_SOLVE_CLOSEST_H

#include "solve/search.h"

/* `query` is the search that found no goal. The list is in scratch memory. */
bool closest_find(struct context *context, const struct search_query *query, struct cells *closest);

#endif
