/*
 * Breadth-first search over pairs of a cell and the walls that may still be passed. A later visit
 * to a cell matters only if it has more of them left than all before it.
 *
 * It goes in rounds. Each takes just the visits that could still be at a goal by some time, were
 * there no more walls, and puts the others off. The first allows no detour, and expands a cell once
 * at most. So if the allowance is enough for a direct way, its size does not matter.
 */
#include "solve/through_walls/rounds.h"

#include "base/cpu.h"
#include "solve/through_walls/trail.h"

enum { VISIT_EFFORT = 15 /* nanoseconds */, FAR = INT32_MAX / 4 };

static const char without_route[] =
    "Let the route pass fewer walls, or ask for no route with " CURE("path=none") ".";

/* The maze has a frame of these, with `best` so high that nothing enters it. */
struct place_notes {
    uint32_t best;          /* 1 plus the most walls left to a visit so far, or 0 */
    uint32_t distance : 31; /* to the nearest goal */
    uint32_t toll : 1;
};

struct visit {
    uint32_t place;
    uint32_t left; /* 1 plus the walls that it may still pass */
    uint32_t time;
    uint32_t step; /* the number of its parent, times 4, plus its direction */
};

struct visits {
    VEC_OF(struct visit);
};

struct search {
    struct context *context;
    struct place_notes *places;
    uint32_t pitch;
    const char *option;
    bool keeps_trail;
    struct trail trail; /* of the visits that were expanded */

    uint32_t time;
    uint32_t due;      /* when the visits of this round could all be at a goal */
    struct visits now; /* of that time */
    struct visits next;
    struct visits put_off; /* to the next round, in the order of time */
    struct visits waiting; /* those that the last round put off */
};

static uint32_t place_of(const struct search *search, struct cell cell)
{
    return (uint32_t)(cell.row + 1) * search->pitch + (uint32_t)cell.col + 1;
}

static ptrdiff_t offset_of(const struct search *search, enum direction direction)
{
    const ptrdiff_t length = direction & HORIZONTAL ? 1 : (ptrdiff_t)search->pitch;
    return direction & FORWARD ? length : -length;
}

/* One of the two sweeps of a distance transform: from the top left, or with -1 the other way. */
static void sweep(const struct search *search, const struct grid *grid, ptrdiff_t step)
{
    for (int32_t row = 0; row < grid->rows && context_spend(search->context, (size_t)grid->cols);
         row++) {
        const struct cell first =
            step > 0 ? (struct cell){row, 0} : (struct cell){grid->rows - 1 - row, grid->cols - 1};
        struct place_notes *at = search->places + place_of(search, first);
        uint32_t distance = FAR;
        for (size_t col = 0; context_scans(search->context, col, (size_t)grid->cols);
             col++, at += step) {
            const uint32_t through_last_row = at[-step * search->pitch].distance + 1U;
            const uint32_t otherwise = MIN((uint32_t)at->distance, through_last_row);
            distance = MIN(distance + 1, otherwise);
            at->distance = distance & INT32_MAX;
        }
    }
}

static bool lay_out(struct search *search, const struct grid *grid, struct cells goals)
{
    struct context *context = search->context;
    search->pitch = (uint32_t)grid->cols + 1;
    const size_t count = (size_t)(grid->rows + 2) * search->pitch + 1;
    search->places = arena_take(&context->scratch, count, sizeof *search->places);
    if (!search->places)
        return false;
    for (size_t i = 0; context_scans(context, i, count); i++)
        search->places[i] = (struct place_notes){UINT32_MAX, FAR, 0};
    for (int32_t row = 0; row < grid->rows && context_spend(context, (size_t)grid->cols); row++) {
        struct place_notes *const places = search->places + place_of(search, (struct cell){row, 0});
        for (size_t col = 0; context_scans(context, col, (size_t)grid->cols); col++)
            places[col] = (struct place_notes){
                0, FAR, !grid_is_floor(grid, (struct cell){row, (int32_t)col})};
    }
    for (size_t i = 0; context_scans(context, i, goals.count); i++)
        search->places[place_of(search, goals.items[i])].distance = 0;
    if (context->is_late)
        return false;
    sweep(search, grid, 1);
    sweep(search, grid, -1);
    return !context->is_late;
}

/* Lists the steps that improve on their targets. `search` is a copy, so that the compiler knows
 * that no store changes it. */
KERNEL void expand(struct search search, struct visit from, uint32_t number, struct visit **next,
                   struct visit **put_off)
{
#pragma GCC unroll 4
    for (enum direction direction = UP; direction <= RIGHT; direction++) {
        const uint32_t place = (uint32_t)(from.place + offset_of(&search, direction));
        const struct place_notes notes = search.places[place];
        const struct visit visit = {place, from.left - notes.toll, search.time + 1,
                                    number * DIRECTION_COUNT + direction};
        if (visit.left <= notes.best)
            continue;
        if (visit.time + notes.distance > search.due) {
            *(*put_off)++ = visit;
        } else {
            search.places[place].best = visit.left;
            *(*next)++ = visit;
        }
    }
}

static bool extend_trail(struct search *search)
{
    struct context *context = search->context;
    const struct visits now = search->now;
    if (search->trail.visits + now.count > UINT32_MAX / DIRECTION_COUNT)
        return FAIL(&context->report, CAUSE(TOO_LARGE, .option = search->option),
                    "There are too many ways through these walls for a route to be kept. %s",
                    without_route);
    if (!trail_reserve(context, &search->trail, now.count))
        return false;
    struct trail trail = search->trail;
    for (size_t i = 0; context_scans(context, i, now.count); i++)
        trail_add(&trail, now.items[i].step / DIRECTION_COUNT,
                  (enum direction)(now.items[i].step % DIRECTION_COUNT));
    search->trail = trail;
    return true;
}

/* Moves on by a tick. */
static bool advance(struct search *search)
{
    struct arena *scratch = &search->context->scratch;
    const size_t most = DIRECTION_COUNT * search->now.count + 1;
    const uint32_t first = search->trail.visits;
    if (!VEC_RESERVE(scratch, &search->next, most) ||
        !VEC_RESERVE(scratch, &search->put_off, most) ||
        (search->keeps_trail && !extend_trail(search)))
        return false;
    const struct search fixed = *search;
    struct visit *next = fixed.next.items;
    struct visit *put_off = fixed.put_off.items + fixed.put_off.count;
    for (size_t i = 0; context_scans(fixed.context, i, fixed.now.count); i++)
        expand(fixed, fixed.now.items[i], first + (uint32_t)i, &next, &put_off);
    search->put_off.count = (size_t)(put_off - fixed.put_off.items);
    search->now =
        (struct visits){fixed.next.items, (size_t)(next - fixed.next.items), fixed.next.capacity};
    search->next = (struct visits){fixed.now.items, 0, fixed.now.capacity};
    search->time++;
    return context_spend(fixed.context, VISIT_EFFORT * (fixed.now.count + 1));
}

/* Takes the visits of this time from the head of `waiting`, and notes those that still gain. */
static bool admit(struct search *search, struct visits *waiting)
{
    for (; waiting->count && waiting->items->time == search->time;
         waiting->items++, waiting->count--) {
        uint32_t *const best = &search->places[waiting->items->place].best;
        if (!context_spend(search->context, 3) ||
            (waiting->items->left > *best &&
             !VEC_PUSH(&search->context->scratch, &search->now, *waiting->items)))
            return false;
        *best = MAX(*best, waiting->items->left);
    }
    return true;
}

/* Keeps just the best visit to each place. If one is to a goal, it keeps only that, and is true. */
static bool sift(struct search *search)
{
    struct visit *const visits = search->now.items;
    size_t kept = 0;
    for (size_t i = 0, count = search->now.count; context_scans(search->context, i, count); i++) {
        const struct place_notes notes = search->places[visits[i].place];
        if (notes.distance == 0) {
            visits[0] = visits[i];
            return true;
        }
        __builtin_prefetch(&search->places[visits[i].place - search->pitch]);
        __builtin_prefetch(&search->places[visits[i].place + search->pitch]);
        if (visits[i].left == notes.best)
            visits[kept++] = visits[i];
    }
    search->now.count = kept;
    return false;
}

/* It leaves visits in `now` only if the first of them is to a goal. */
static bool play_round(struct search *search)
{
    struct visits waiting = search->put_off;
    search->put_off = (struct visits){search->waiting.items, 0, search->waiting.capacity};
    search->waiting = waiting;
    search->trail.first_of_round = search->trail.visits;
    while (search->now.count || waiting.count) {
        search->time = search->now.count ? search->time : waiting.items->time;
        if (!admit(search, &waiting))
            return false;
        if (sift(search))
            break;
        if (!advance(search))
            return false;
    }
    return true;
}

static bool trace(const struct search *search, const struct search_query *query,
                  struct search_result *result)
{
    struct reverse_path path = {0};
    const uint32_t step = search->now.items->step;
    return (!result->time ||
            (reverse_path_add(search->context, &path, (enum direction)(step % DIRECTION_COUNT),
                              1) &&
             trail_follow(search->context, search->trail, step / DIRECTION_COUNT, &path))) &&
           route_from_reverse_path(search->context, query->clearance, DIAGONAL_NEVER,
                                   query->starts.items[0], &path, &result->route);
}

bool search_through_walls(struct context *context, const struct search_query *query,
                          const struct rule_setting *setting, struct search_result *result)
{
    struct search search = {
        .context = context, .option = setting->rule->option, .keeps_trail = query->wants_route};
    *result = (struct search_result){.time = NO_ROUTE};
    if (!query->goals.count)
        return true;
    if (!lay_out(&search, &query->clearance->maze->grid, query->goals))
        return false;
    context->memory_cure = query->wants_route ? without_route : NULL;
    const uint32_t start = place_of(&search, query->starts.items[0]);
    const uint32_t direct = search.places[start].distance;
    if (!VEC_PUSH(&context->scratch, &search.put_off,
                  (struct visit){start, (uint32_t)setting->number + setting->slips + 1, 0, 0}))
        return false;
    for (uint32_t detour = 0; search.put_off.count && !search.now.count; detour += 2 + detour / 2) {
        search.due = direct + MIN(detour, (uint32_t)INT32_MAX);
        if (!play_round(&search))
            return false;
    }
    if (!search.now.count)
        return true;

    const uint32_t goal = search.now.items->place - 1;
    result->goal =
        (struct cell){(int32_t)(goal / search.pitch) - 1, (int32_t)(goal % search.pitch)};
    result->time = search.time;
    return !query->wants_route || trace(&search, query, result);
}
