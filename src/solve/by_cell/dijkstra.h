/* Dijkstra's search, for any rules. It has no aim, but takes much less time for a
 * cell than A* does. */
#ifndef MAZED_SOLVE_BY_CELL_DIJKSTRA_H
#define MAZED_SOLVE_BY_CELL_DIJKSTRA_H

#include "solve/search.h"

route_search dijkstra;

struct coverage {
    int64_t until;     /* no later arrival counts; NEVER for no limit */
    int64_t *arrivals; /* if not NULL, it gets the time of each cell that is reached */
    uint64_t cells;    /* that were reached */
    int64_t last_time; /* of the last of them */
};

/* The same search, which goes on past the goals. For one size, and no surcharge. */
bool dijkstra_cover(struct context *context, const struct search_query *query,
                    struct coverage *coverage, struct search_result *result);

#endif
