/* How a search came to each of its visits, in six bits a visit at most.
 *
 * Visits are numbered as they are added. A visit's parent is of the same round or of the round
 * before, and within each of these two kinds the parents never decrease. So a visit is written as
 * a 0 for each parent that is passed, and then its direction, its kind and a 1.
 */
#ifndef MAZED_SOLVE_THROUGH_WALLS_TRAIL_H
#define MAZED_SOLVE_THROUGH_WALLS_TRAIL_H

#include "solve/reverse_path.h"

enum { TRAIL_VISIT_BITS = 4, TRAIL_KIND_BIT = 2, TRAIL_END_BIT = 3 };

/* All zeros is an empty one. It takes scratch memory. */
struct trail {
    VEC_OF(uint8_t); /* zeros from `bits` on */
    uint64_t bits;
    uint32_t visits;
    uint32_t first_of_round;
    uint32_t last_parent[2]; /* of each kind */
};

/* Makes room for `count` more visits. */
bool trail_reserve(struct context *context, struct trail *trail, size_t count);

static inline void trail_add(struct trail *trail, uint32_t parent, enum direction direction)
{
    const unsigned kind = parent < trail->first_of_round;
    const uint64_t code = 1U << TRAIL_END_BIT | kind << TRAIL_KIND_BIT | direction;
    trail->bits += parent - trail->last_parent[kind];
    trail->last_parent[kind] = parent;
    uint8_t *const at = trail->items + trail->bits / 8;
    at[0] |= (uint8_t)(code << trail->bits % 8);
    at[1] = (uint8_t)(code << trail->bits % 8 >> 8);
    trail->bits += TRAIL_VISIT_BITS;
    trail->visits++;
}

/* Adds the steps from visit 0 to `visit`. */
bool trail_follow(struct context *context, struct trail trail, uint32_t visit,
                  struct reverse_path *path);

#endif
