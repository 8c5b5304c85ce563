#include "solve/through_walls/trail.h"

bool trail_reserve(struct context *context, struct trail *trail, size_t count)
{
    /* Each of the two kinds passes each visit once at most. */
    const size_t size = (TRAIL_VISIT_BITS + 2) * (trail->visits + count) / 8 + 2;
    if (size <= trail->count)
        return true;
    const size_t more = size - trail->count;
    if (!VEC_RESERVE(&context->scratch, trail, more) ||
        !context_fill(context, trail->items + trail->count, 0, more))
        return false;
    trail->count = size;
    return true;
}

static unsigned bit_at(const struct trail *trail, uint64_t index)
{
    return trail->items[index / 8] >> index % 8 & 1U;
}

bool trail_follow(struct context *context, struct trail trail, uint32_t visit,
                  struct reverse_path *path)
{
    while (visit && context_spend(context, 5)) {
        trail.bits -= TRAIL_VISIT_BITS;
        const unsigned kind = bit_at(&trail, trail.bits + TRAIL_KIND_BIT);
        if (--trail.visits == visit) {
            const unsigned direction = bit_at(&trail, trail.bits) | bit_at(&trail, trail.bits + 1)
                                                                        << 1;
            if (!reverse_path_add(context, path, (enum direction)direction, 1))
                return false;
            visit = trail.last_parent[kind];
        }
        for (; !bit_at(&trail, trail.bits - 1) && context_spend(context, 1); trail.bits--)
            trail.last_parent[kind]--;
    }
    return !context->is_late;
}
