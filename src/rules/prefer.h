/* A choice among the fastest routes: the first in an alphabet, or one with the fewest turns. It is
 * no rule, as it makes no step illegal. */
#ifndef MAZED_RULES_PREFER_H
#define MAZED_RULES_PREFER_H

#include "maze/route.h"
#include "rules/board.h"

enum preference_kind { PREFER_ANY, PREFER_ORDER, PREFER_STRAIGHT };

struct preference {
    enum preference_kind kind;
    enum direction order[DIRECTION_COUNT]; /* the alphabet in which the route comes first */
};

/* Replaces a fastest route, which has a step or more, and its goal. `arrivals` are from its start,
 * up to its time. For four directions, one size and no rules. It takes scratch memory. */
bool prefer_route(struct context *context, const struct board *board, struct preference preference,
                  struct arrivals arrivals, struct cells goals, struct route *route,
                  struct cell *goal);

#endif
