/* A choice among the fastest routes: the first in an alphabet, or one with the fewest turns. */
#ifndef MAZED_SOLVE_TWISTS_PREFER_H
#define MAZED_SOLVE_TWISTS_PREFER_H

#include "maze/twist.h"
#include "solve/search.h"

/* Replaces the route that was found, which has a step or more. For four directions and one size. */
bool prefer_route(struct context *context, const struct search_query *query,
                  const struct twist *twist, struct search_result *found);

#endif
