#include "solve/reverse_path.h"

/* Consumes the items at the end of `path` that have one direction. */
static inline struct leg take_straight(struct reverse_path *path)
{
    struct leg leg = {.direction = (enum direction)(path->items[path->count - 1] % LEG_KINDS)};
    do
        leg.count += path->items[--path->count] / LEG_KINDS;
    while (path->count && path->items[path->count - 1] % LEG_KINDS == leg.direction);
    return leg;
}

bool route_from_reverse_path(struct context *context, const struct clearance *clearance,
                             struct cell start, const struct reverse_path *path,
                             struct route *route)
{
    /* An item packs into one byte, or two if its top bit is set, and joining items adds none. Each
     * phase can add a wait, which splits a leg. */
    size_t size = path->count + (size_t)2 * MAX_SIZES * MAX_PACKED_LEG;
    for (size_t i = 0; context_scans(context, i, path->count); i++)
        size += path->items[i] >> 7;
    char *const legs = context->is_late ? NULL : arena_take(&context->arena, size, 1);
    if (!legs)
        return false;

    const int64_t last_shrink = clearance->schedule.phases[clearance->schedule.count - 1].since;
    char *to = legs;
    struct cell cell = start;
    int64_t time = 0;
    int64_t steps = 0;
    for (struct reverse_path rest = *path; rest.count;) {
        const struct leg leg = take_straight(&rest);
        int64_t packed = 0;
        steps += leg.count;
        if (!context_spend(context, (size_t)leg.count))
            return false;

        /* After the last shrink no step waits, so `cell` and `time` need not be kept up. */
        for (int64_t step = 0; step < leg.count && time < last_shrink; step++, time++) {
            cell = cell_step(cell, leg.direction, 1);
            const int64_t opens_at = clearance_opens_at(clearance, cell);
            if (opens_at > time) {
                to = leg_pack(to, (struct leg){.direction = leg.direction, .count = step - packed});
                to = leg_pack(to, (struct leg){.waits = true, .count = opens_at - time});
                packed = step;
                time = opens_at;
            }
        }
        to = leg_pack(to, (struct leg){.direction = leg.direction, .count = leg.count - packed});
    }
    *route = (struct route){start, {legs, (size_t)(to - legs)}, steps};
    return true;
}
