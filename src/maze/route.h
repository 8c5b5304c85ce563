/* Routes, in the run-length code that users see: "R1W4D1" is right, wait four ticks, down. */
#ifndef MAZED_MAZE_ROUTE_H
#define MAZED_MAZE_ROUTE_H

#include "base/slice.h"
#include "maze/clearance.h"

/* The time of a walk that cannot be made. */
#define NO_ROUTE INT64_C(-1)

struct route {
    struct cell start;
    struct slice moves; /* absent if there is no route, or none was asked for */
};

/* One letter and its count. */
struct leg {
    bool waits;
    enum direction direction; /* unless it waits */
    int64_t ticks;
};

/* Consumes one leg. A letter without a count means one tick. False at anything else, or the end. */
bool route_take_leg(struct slice *rest, struct leg *leg);

/* The number of moves that are not waits, in a route that the search made. */
int64_t route_count_steps(const struct route *route);

/* A route as a search finds it: the straight stretches from the last to the first, without waits.
 * Each item is its length times DIRECTION_COUNT plus its direction. */
struct trail {
    LIST_OF(uint32_t);
};

/* Adds the stretch that comes before all others so far. */
bool trail_prepend(struct work *work, struct trail *trail, enum direction direction, int32_t steps);

/* Makes the route that follows `trail` and takes each step as soon as it is legal. */
bool route_from_trail(struct work *work, const struct clearance *clearance, struct cell start,
                      const struct trail *trail, struct route *route);

#endif
