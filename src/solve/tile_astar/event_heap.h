/* What the search has deferred to a later f cost: a binary heap, earliest first. */
#ifndef MAZED_SOLVE_TILE_ASTAR_EVENT_HEAP_H
#define MAZED_SOLVE_TILE_ASTAR_EVENT_HEAP_H

#include "base/clock.h"
#include "maze/grid.h"

struct event {
    int64_t f_cost;
    struct tile_state *tile;
    uint64_t cells; /* that are reached then; none if the tile only needs another look */
    enum direction direction;
};

struct event_heap {
    VEC_OF(struct event);
};

static inline int64_t event_heap_min(const struct event_heap *events)
{
    return events->count ? events->items[0].f_cost : NEVER;
}

static inline bool event_heap_push(struct arena *arena, struct event_heap *events,
                                   struct event event)
{
    if (!VEC_RESERVE(arena, events, 1))
        return false;
    size_t hole = events->count++;
    for (; hole && events->items[(hole - 1) / 2].f_cost > event.f_cost; hole = (hole - 1) / 2)
        events->items[hole] = events->items[(hole - 1) / 2];
    events->items[hole] = event;
    return true;
}

/* The heap must not be empty. */
static inline struct event event_heap_pop(struct event_heap *events)
{
    struct event *const items = events->items;
    const struct event first = items[0];
    const struct event last = items[--events->count];
    size_t hole = 0;
    for (size_t child = 1; child < events->count; child = 2 * hole + 1) {
        child += items[child + 1].f_cost < items[child].f_cost;
        if (items[child].f_cost >= last.f_cost)
            break;
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = last;
    return first;
}

#endif
