/* Dijkstra's search: the plain one, which is right for every mix of rules. */
#ifndef MAZED_SOLVE_DIJKSTRA_DIJKSTRA_H
#define MAZED_SOLVE_DIJKSTRA_DIJKSTRA_H

#include "maze/movement.h"
#include "maze/route.h"

struct dijkstra_query {
    const struct clearance *clearance;
    struct movement movement;
    struct cells starts;
    struct cells goals;
    int64_t until; /* no later arrival counts; NEVER for no limit. Without a surcharge only */
    bool stops_at_goal;
    bool wants_route;
    int64_t *arrivals; /* if not NULL, it gets the time of each cell that is reached */

    /* If not NULL, the route leads to the first reached of the cells that rank lowest. */
    int32_t (*rank)(const void *ranking, struct cell cell);
    const void *ranking;
};

struct dijkstra_result {
    uint64_t cells;    /* that were reached, unless it stopped at a goal */
    int64_t last_time; /* of the last of them */
    bool found;
    struct cell end;    /* the goal that was reached first */
    int64_t time;       /* of getting there */
    struct route route; /* in the context's arena; always there with a surcharge */
};

bool dijkstra(struct context *context, const struct dijkstra_query *query,
              struct dijkstra_result *result);

#endif
