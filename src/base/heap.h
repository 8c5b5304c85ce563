/* A binary heap, least key first, in a vec of any struct whose first member is its int64_t key. */
#ifndef MAZED_BASE_HEAP_H
#define MAZED_BASE_HEAP_H

#include <string.h>

#include "base/cpu.h"
#include "base/vec.h"

/* Adds a copy of *item. Of equal keys, the newest tends to come first. False if the arena refuses.
 */
#define HEAP_PUSH(arena, heap, item)                                                               \
    (VEC_RESERVE(arena, heap, 1) &&                                                                \
     (heap_rise((char *)(heap)->items, VEC_ITEM_SIZE(heap), (heap)->count++, item), true))

/* Moves the first item, which must be there, to *item. */
#define HEAP_POP(heap, item)                                                                       \
    heap_take((char *)(heap)->items, VEC_ITEM_SIZE(heap), --(heap)->count, item)

KERNEL int64_t heap_key(const void *item)
{
    return *(const int64_t *)item;
}

/* Puts `item` in the hole at `at`, or above it. */
KERNEL void heap_rise(char *items, size_t size, size_t at, const void *item)
{
    for (; at && heap_key(item) <= heap_key(items + (at - 1) / 2 * size); at = (at - 1) / 2)
        memcpy(items + at * size, items + (at - 1) / 2 * size, size);
    memcpy(items + at * size, item, size);
}

/* The hole sinks to a leaf without a branch to mispredict, and the last item rises from there. */
KERNEL void heap_take(char *items, size_t size, size_t last, void *first)
{
    memcpy(first, items, size);
    size_t at = 0;
    for (size_t child = 1; child < last; at = child, child = 2 * at + 1) {
        child += heap_key(items + (child + 1) * size) < heap_key(items + child * size);
        memcpy(items + at * size, items + child * size, size);
    }
    if (at < last)
        heap_rise(items, size, at, items + last * size);
}

#endif
