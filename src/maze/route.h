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
    int64_t steps;      /* the moves that are not waits */
};

/* One letter and its count. */
struct leg {
    bool waits;
    enum direction direction; /* unless it waits */
    int64_t ticks;
};

/* Consumes one leg. A letter without a count means one tick. False at anything else, or the end. */
static inline bool route_take_leg(struct slice *rest, struct leg *leg)
{
    /* One more than the direction, so that other bytes give 0. */
    enum { WAIT = DIRECTION_COUNT + 1 };
    static const uint8_t meanings[UINT8_MAX + 1] = {
        ['U'] = UP + 1, ['D'] = DOWN + 1, ['L'] = LEFT + 1, ['R'] = RIGHT + 1, ['W'] = WAIT};
    const unsigned meaning = rest->size ? meanings[(uint8_t)rest->data[0]] : 0;
    if (!meaning)
        return false;
    leg->waits = meaning == WAIT;
    leg->direction = (enum direction)((meaning - 1) % DIRECTION_COUNT);

    struct slice after = slice_skip(*rest, 1);
    if (!slice_take_digits(&after, &leg->ticks))
        leg->ticks = 1;
    if (leg->ticks == 0)
        return false;
    *rest = after;
    return true;
}

/* A route as a search finds it: the straight stretches from the last to the first, without waits.
 * Each item is its length times DIRECTION_COUNT plus its direction. */
struct reverse_path {
    VEC_OF(uint32_t);
};

/* Adds the stretch that comes before all others so far. */
static inline bool reverse_path_add(struct context *context, struct reverse_path *path,
                                    enum direction direction, int32_t steps)
{
    const uint32_t length = (uint32_t)steps * DIRECTION_COUNT;
    if (path->count && path->items[path->count - 1] % DIRECTION_COUNT == direction) {
        path->items[path->count - 1] += length;
        return true;
    }
    return VEC_PUSH(&context->scratch, path, length + direction);
}

/* Makes the route that follows `path` and takes each step as soon as it is legal. */
bool route_from_reverse_path(struct context *context, const struct clearance *clearance,
                             struct cell start, const struct reverse_path *path,
                             struct route *route);

#endif
