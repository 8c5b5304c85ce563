/* Numbers that are kept for each cell, row by row, in as few bytes as will do. */
#ifndef MAZED_MAZE_TABLES_H
#define MAZED_MAZE_TABLES_H

#include "base/context.h"

/* The ticks of a step onto a cell, from weights of `size` bytes each. Without any it is 1. */
static inline uint32_t weight_at(const void *weights, size_t size, size_t index)
{
    if (!weights)
        return 1;
    if (size == 1)
        return ((const uint8_t *)weights)[index];
    return size == 2 ? ((const uint16_t *)weights)[index] : ((const uint32_t *)weights)[index];
}

/* When each cell is first reached, or -1. One of the two is there, or none. */
struct arrivals {
    int32_t *narrow;
    int64_t *wide;
};

/* Of `count` cells, none of which is reached. */
static inline bool arrivals_create(struct arena *arena, size_t count, bool are_wide,
                                   struct arrivals *arrivals)
{
    const size_t size = are_wide ? sizeof *arrivals->wide : sizeof *arrivals->narrow;
    void *const times = arena_take(arena, count, size);
    arrivals->narrow = are_wide ? NULL : (int32_t *)times;
    arrivals->wide = are_wide ? (int64_t *)times : NULL;
    return times && context_fill(arena->context, times, -1, count * size);
}

static inline int64_t arrival_at(const struct arrivals *arrivals, size_t index)
{
    return arrivals->narrow ? arrivals->narrow[index] : arrivals->wide[index];
}

#endif
