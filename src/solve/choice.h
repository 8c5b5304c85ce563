/* Which search finds a route, from the rules and from how the first try goes. */
#ifndef MAZED_SOLVE_CHOICE_H
#define MAZED_SOLVE_CHOICE_H

#include "solve/search.h"

/* For any rules, and one start. It sets the patience itself, and does not give up. */
bool search_fastest(struct context *context, struct search_query query,
                    struct search_result *result);

#endif
