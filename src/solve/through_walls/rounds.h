/* A short cut where the one rule in force lets a route pass through some walls. */
#ifndef MAZED_SOLVE_THROUGH_WALLS_ROUNDS_H
#define MAZED_SOLVE_THROUGH_WALLS_ROUNDS_H

#include "rules/rule.h"
#include "solve/search.h"

/* For plain steps, and a body of size 1. */
bool search_through_walls(struct context *context, const struct search_query *query,
                          const struct rule_setting *setting, struct search_result *result);

#endif
