/* Where no goal can be reached: the cell that comes nearest to one, by Manhattan distance. */
#ifndef MAZED_SOLVE_CLOSEST_H
#define MAZED_SOLVE_CLOSEST_H

#include "solve/dijkstra/dijkstra.h"

/* `query` is the search that found no goal. Of equally near cells it finds the cheapest. */
bool closest_find(struct context *context, struct dijkstra_query query,
                  struct dijkstra_result *result);

#endif
