/* The fastest route that may pass through some walls. */
#ifndef MAZED_SOLVE_TWISTS_BREAKS_H
#define MAZED_SOLVE_TWISTS_BREAKS_H

#include "solve/search.h"

/* For plain steps in the `directions` that have a bit, and a body of size 1. */
bool breaks_search(struct context *context, const struct search_query *query, uint32_t breaks,
                   unsigned directions, struct search_result *result);

#endif
