/* The heap of an A* search. */
#ifndef MAZED_SOLVE_JUMP_POINTS_CANDIDATES_H
#define MAZED_SOLVE_JUMP_POINTS_CANDIDATES_H

#include "base/vec.h"

struct candidate {
    int64_t estimate; /* of the whole route through it */
    int64_t cost;     /* it is out of date if its point has got cheaper since */
    uint32_t point;
};

struct candidates {
    VEC_OF(struct candidate);
};

/* Puts a candidate in the hole at `at`, or above it. Of equal ones, the newest comes first. */
static inline void candidates_sift_up(struct candidate *heap, size_t at, struct candidate candidate)
{
    for (; at && candidate.estimate <= heap[(at - 1) / 2].estimate; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = candidate;
}

static inline bool candidates_push(struct arena *arena, struct candidates *heap,
                                   struct candidate candidate)
{
    if (!VEC_RESERVE(arena, heap, 1))
        return false;
    candidates_sift_up(heap->items, heap->count++, candidate);
    return true;
}

/* Takes the one with the least estimate. There must be one. */
static inline struct candidate candidates_pop(struct candidates *candidates)
{
    struct candidate *heap = candidates->items;
    const struct candidate best = heap[0];
    const size_t count = --candidates->count;

    /* The hole sinks to a leaf without a branch to mispredict, and the last item rises from there.
     */
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += heap[child + 1].estimate < heap[child].estimate;
        heap[at] = heap[child];
    }
    if (at < count)
        candidates_sift_up(heap, at, heap[count]);
    return best;
}

#endif
