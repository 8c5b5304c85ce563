/* An ordered set of numbers below 2^24: a tree of words, 64 children to a node. */
#ifndef MAZED_SOLVE_PLANE_RANKSET_H
#define MAZED_SOLVE_PLANE_RANKSET_H

#include <stdint.h>

#include "base/arena.h"

enum { RANKSET_LEVELS = 4 };

/* Level 0 has a bit for each number, and every other f cost one for each word below that is not 0.
 */
struct rankset {
    uint64_t *levels[RANKSET_LEVELS];
};

/* An empty set for the numbers below `bound`. */
bool rankset_init(struct rankset *set, struct arena *arena, size_t bound);

/* Adds `rank`, or removes it if it is there. */
void rankset_toggle(struct rankset *set, uint32_t rank);

/* The nearest member below, or above, `rank`. False if there is none. */
bool rankset_before(const struct rankset *set, uint32_t rank, uint32_t *found);
bool rankset_after(const struct rankset *set, uint32_t rank, uint32_t *found);

#endif
