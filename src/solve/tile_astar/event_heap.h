/* What the search has put off to a later level: a binary heap, earliest first. */
#ifndef MAZED_SOLVE_TILE_ASTAR_EVENT_HEAP_H
#define MAZED_SOLVE_TILE_ASTAR_EVENT_HEAP_H

#include "base/clock.h"
#include "maze/grid.h"

struct event {
    int64_t level;
    struct patch *patch;
    uint64_t cells; /* that are reached then; none if the patch only needs another look */
    enum direction direction;
};

struct agenda {
    LIST_OF(struct event);
};

static inline int64_t agenda_next_level(const struct agenda *agenda)
{
    return agenda->count ? agenda->items[0].level : NEVER;
}

static inline bool agenda_add(struct arena *arena, struct agenda *agenda, struct event event)
{
    if (!LIST_RESERVE(arena, agenda, 1))
        return false;
    size_t hole = agenda->count++;
    for (; hole && agenda->items[(hole - 1) / 2].level > event.level; hole = (hole - 1) / 2)
        agenda->items[hole] = agenda->items[(hole - 1) / 2];
    agenda->items[hole] = event;
    return true;
}

/* The agenda must not be empty. */
static inline struct event agenda_take(struct agenda *agenda)
{
    struct event *const items = agenda->items;
    const struct event first = items[0];
    const struct event last = items[--agenda->count];
    size_t hole = 0;
    for (size_t child = 1; child < agenda->count; child = 2 * hole + 1) {
        child += items[child + 1].level < items[child].level;
        if (items[child].level >= last.level)
            break;
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = last;
    return first;
}

#endif
