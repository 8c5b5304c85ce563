#include "solve/reverse_path.h"

/* Consumes the items at the end of `path` that have one direction. */
static inline struct leg take_straight(struct context *context, struct reverse_path *path)
{
    struct leg leg = {.direction = (enum direction)(path->items[path->count - 1] % LEG_CODES)};
    do
        leg.count += path->items[--path->count] / LEG_CODES;
    while (path->count && path->items[path->count - 1] % LEG_CODES == leg.direction &&
           context_spend(context, 1));
    return leg;
}

struct walker_state {
    const struct clearance *clearance;
    enum diagonal diagonal;
    struct cell cell; /* kept up only while it matters */
    int64_t time;
    char *packed; /* the end of the legs so far */
};

/* Packs a leg, split by the waits that it needs. Returns the ticks of its steps. */
static inline int64_t take_leg(struct context *context, struct walker_state *walker, struct leg leg)
{
    const struct maze *maze = walker->clearance->maze;
    const struct schedule *schedule = &walker->clearance->schedule;
    const int64_t last_shrink = schedule_last(schedule).since;
    int64_t ticks = 0;
    int64_t unpacked = 0;
    for (; leg.count && (walker->time < last_shrink || maze->weights) && context_spend(context, 5);
         leg.count--, unpacked++) {
        const int64_t opens_at =
            step_opens_at(walker->clearance, walker->diagonal, walker->cell, leg.direction);
        if (opens_at > walker->time) {
            walker->packed = leg_pack(walker->packed,
                                      (struct leg){.direction = leg.direction, .count = unpacked});
            walker->packed = leg_pack(
                walker->packed, (struct leg){.kind = LEG_WAIT, .count = opens_at - walker->time});
            unpacked = 0;
            walker->time = opens_at;
        }
        walker->cell = cell_move(walker->cell, leg.direction, 1);
        walker->time += maze_weight(maze, walker->cell);
        ticks += maze_weight(maze, walker->cell);
    }

    /* After the last shrink no step waits, and without weights each takes one tick. */
    walker->time += leg.count;
    walker->packed = leg_pack(
        walker->packed, (struct leg){.direction = leg.direction, .count = unpacked + leg.count});
    return ticks + leg.count;
}

bool route_from_reverse_path(struct context *context, const struct clearance *clearance,
                             enum diagonal diagonal, struct cell start,
                             const struct reverse_path *path, struct route *route)
{
    /* An item packs into one byte, or two if its top bit is set, and joining items adds none. Each
     * phase can add a wait, which splits a leg. */
    size_t size = path->count + (size_t)2 * MAX_SIZES * MAX_PACKED_LEG;
    for (size_t i = 0; context_scans(context, i, path->count); i++)
        size += path->items[i] >> 7;
    char *const legs = context->is_late ? NULL : arena_take(&context->arena, size, 1);
    if (!legs)
        return false;

    *route = (struct route){.start = start};
    struct walker_state walker = {clearance, diagonal, start, 0, legs};
    for (struct reverse_path rest = *path; rest.count;) {
        const struct leg leg = take_straight(context, &rest);
        const int64_t ticks = take_leg(context, &walker, leg);
        route->steps += leg.count;
        route->diagonal_ticks += is_diagonal(leg.direction) ? ticks : 0;
        if (!context_spend(context, 5))
            return false;
    }
    route->legs = (struct slice){legs, (size_t)(walker.packed - legs)};
    route->ticks = walker.time;
    return true;
}
