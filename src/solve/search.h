/* What is asked of any search for a route, and what it answers. */
#ifndef MAZED_SOLVE_SEARCH_H
#define MAZED_SOLVE_SEARCH_H

#include "maze/movement.h"
#include "maze/route.h"

struct search_query {
    const struct clearance *clearance;
    struct movement movement;
    struct cells starts; /* just one, but for ink */
    struct cells goals;
    bool wants_route;
    int64_t patience; /* the effort, besides preparing, after which a search that aims gives up */
};

struct search_result {
    bool gave_up;
    int64_t time;       /* or NO_ROUTE */
    struct cell goal;   /* the one that is reached */
    struct route route; /* in the context's arena; always there with a surcharge */
};

/* The last size fits at some goal, and the start is none. The result begins as NO_ROUTE and zeros.
 */
typedef bool route_search(struct context *context, const struct search_query *query,
                          struct search_result *result);

#endif
