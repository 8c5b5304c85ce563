/*
 * A* over pairs of a cell and the breaks that are left. A later visit to a cell matters only if it
 * has more breaks left than all before it.
 *
 * The estimate is the distance to the nearest goal through all walls, and a *round* holds the
 * visits that have lost the same time against it. Each round goes in the order of time, and so
 * expands a cell once at most. With breaks enough for a direct way, the first round is the only
 * one.
 */
#include "solve/twists/breaks.h"

#include "base/cpu.h"
#include "maze/twist.h"
#include "solve/reverse_path.h"

enum {
    VISIT_EFFORT = 15, /* nanoseconds */
    MOST_LOSS = 2,     /* of one step */
    ROUNDS = MOST_LOSS + 1,
    FAR = INT32_MAX / 4,
};

/* The maze has a frame of these, with `best` so high that nothing enters it. */
struct place_notes {
    uint32_t best;          /* 1 plus the most breaks left of a visit so far, or 0 */
    uint32_t distance : 31; /* to the nearest goal */
    uint32_t toll : 1;
};

struct visit {
    uint32_t place;
    uint32_t left;     /* 1 plus its breaks */
    uint32_t distance; /* that of its place */
    uint32_t trail; /* the index of the trail before it, times 4, plus the direction of its step */
};

struct visits {
    VEC_OF(struct visit);
};

struct search {
    struct context *context;
    struct place_notes *places;
    uint32_t pitch;
    unsigned directions;
    bool keeps_trails;
    struct {
        VEC_OF(uint32_t);
    } trails;            /* of the visits that were expanded */
    struct visits now;   /* all at one distance */
    struct visits ahead; /* one nearer, in the same round */

    /* For a round, modulo ROUNDS: the visits that got there by a step that lost 1, and 2. Each list
     * is in the order of time, which is that of falling distance. */
    struct visits later[ROUNDS][MOST_LOSS];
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
    for (int32_t row = 0; row < grid->rows && context_spend(search->context, 2); row++) {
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
    for (int32_t row = 0; row < grid->rows && context_spend(context, 2); row++) {
        struct place_notes *const places = search->places + place_of(search, (struct cell){row, 0});
        for (size_t col = 0; context_scans(context, col, (size_t)grid->cols); col++)
            places[col] = (struct place_notes){
                0, FAR, breaks_to_enter(grid, (struct cell){row, (int32_t)col}) & 1};
    }
    for (size_t i = 0; context_scans(context, i, goals.count); i++)
        search->places[place_of(search, goals.items[i])].distance = 0;
    if (context->is_late)
        return false;
    sweep(search, grid, 1);
    sweep(search, grid, -1);
    return !context->is_late;
}

/* Lists each step that would improve a place, in the list for the time that it loses. Whether one
 * would is a coin toss, so there is no branch. */
KERNEL void expand(const struct search *search, struct visit from, uint32_t trail,
                   struct visit *ends[ROUNDS])
{
#pragma GCC unroll 4
    for (enum direction direction = UP; direction <= RIGHT; direction++) {
        const uint32_t place = (uint32_t)(from.place + offset_of(search, direction));
        const struct place_notes notes = search->places[place];
        const struct visit next = {place, from.left - notes.toll, notes.distance,
                                   trail * DIRECTION_COUNT + direction};
        const uint32_t loss = MIN(next.distance + 1 - from.distance, (uint32_t)MOST_LOSS);
        *ends[loss] = next;
        ends[loss] += (next.left > notes.best) & search->directions >> direction;
    }
}

/* Keeps just the best of the visits to each place, if it improves on that place. */
static void keep_best(struct search *search)
{
    struct visits *now = &search->now;
    for (size_t i = 0; context_scans(search->context, i, now->count); i++) {
        struct place_notes *notes = &search->places[now->items[i].place];
        notes->best = MAX(notes->best, now->items[i].left - 1);
    }
    size_t kept = 0;
    for (size_t i = 0; context_scans(search->context, i, now->count); i++) {
        const struct visit visit = now->items[i];
        struct place_notes *notes = &search->places[visit.place];
        now->items[kept] = visit;
        kept += visit.left > notes->best;
        notes->best = MAX(notes->best, visit.left);
    }
    now->count = kept;
}

/* Expands the visits of one distance, and moves on to the next. */
static bool advance(struct search *search, int64_t round)
{
    struct context *context = search->context;
    const struct visits now = search->now;
    struct visits *const lists[ROUNDS] = {&search->ahead, &search->later[(round + 1) % ROUNDS][0],
                                          &search->later[(round + 2) % ROUNDS][1]};
    struct visit *ends[ROUNDS];
    for (int loss = 0; loss < ROUNDS; loss++) {
        if (!VEC_RESERVE(&context->scratch, lists[loss], DIRECTION_COUNT * now.count + 1))
            return false;
        ends[loss] = lists[loss]->items + lists[loss]->count;
    }
    if (search->trails.count + now.count > UINT32_MAX / DIRECTION_COUNT)
        return FAIL(&context->report, CAUSE(TOO_LARGE, .option = "breaks"),
                    "There are too many ways to spend these breaks for a route to be kept. Give "
                    "`path=none`.");
    if (search->keeps_trails && !VEC_RESERVE(&context->scratch, &search->trails, now.count))
        return false;

    for (size_t i = 0; i < now.count && context_spend(context, VISIT_EFFORT); i++) {
        expand(search, now.items[i], (uint32_t)search->trails.count, ends);
        if (search->keeps_trails)
            search->trails.items[search->trails.count++] = now.items[i].trail;
    }
    for (int loss = 0; loss < ROUNDS; loss++)
        lists[loss]->count = (size_t)(ends[loss] - lists[loss]->items);
    search->now = search->ahead;
    search->ahead = (struct visits){now.items, 0, now.capacity};
    return context_spend(context, VISIT_EFFORT);
}

/* Adds the visits at the head of `waiting` that have this distance to those of now. */
static bool admit(struct search *search, struct visits *waiting, uint32_t distance)
{
    for (; waiting->count && waiting->items->distance == distance;
         waiting->items++, waiting->count--)
        if (!VEC_PUSH(&search->context->scratch, &search->now, *waiting->items) ||
            !context_spend(search->context, 2))
            return false;
    return true;
}

/* It leaves visits in `now` only if they are on goals. */
static bool play_round(struct search *search, int64_t round)
{
    struct visits *const lists = search->later[round % ROUNDS];
    struct visits waiting[MOST_LOSS] = {lists[0], lists[1]};
    lists[0].count = lists[1].count = 0;
    while (search->now.count || waiting[0].count || waiting[1].count) {
        uint32_t distance = search->now.count ? search->now.items->distance : 0;
        for (int i = 0; i < MOST_LOSS; i++)
            if (waiting[i].count)
                distance = MAX(distance, waiting[i].items->distance);
        if (!admit(search, &waiting[0], distance) || !admit(search, &waiting[1], distance))
            return false;
        keep_best(search);
        if (distance == 0)
            break;
        if (!advance(search, round))
            return false;
    }
    return !search->context->is_late;
}

static bool has_later(const struct search *search)
{
    size_t count = 0;
    for (int round = 0; round < ROUNDS; round++)
        count += search->later[round][0].count + search->later[round][1].count;
    return count > 0;
}

static bool trace(const struct search *search, const struct search_query *query,
                  struct search_result *result)
{
    struct reverse_path path = {0};
    uint32_t trail = search->now.items->trail;
    for (int64_t step = 0; step < result->time;
         step++, trail = search->trails.items[trail / DIRECTION_COUNT])
        if (!reverse_path_add(search->context, &path, (enum direction)(trail % DIRECTION_COUNT),
                              1) ||
            !context_spend(search->context, VISIT_EFFORT))
            return false;
    return route_from_reverse_path(search->context, query->clearance, DIAGONAL_NEVER,
                                   query->starts.items[0], &path, &result->route);
}

bool breaks_search(struct context *context, const struct search_query *query, uint32_t breaks,
                   unsigned directions, struct search_result *result)
{
    struct search search = {
        .context = context, .directions = directions, .keeps_trails = query->wants_route};
    *result = (struct search_result){.time = NO_ROUTE};
    if (!query->goals.count)
        return true;
    if (!lay_out(&search, &query->clearance->maze->grid, query->goals))
        return false;
    const uint32_t start = place_of(&search, query->starts.items[0]);
    const uint32_t direct = search.places[start].distance;
    if (!VEC_PUSH(&context->scratch, &search.now, (struct visit){start, breaks + 1, direct, 0}))
        return false;

    for (int64_t round = 0; round == 0 || has_later(&search); round++) {
        if (!play_round(&search, round))
            return false;
        if (search.now.count) {
            const uint32_t goal = search.now.items->place - 1;
            result->goal =
                (struct cell){(int32_t)(goal / search.pitch) - 1, (int32_t)(goal % search.pitch)};
            result->time = direct + round;
            return !query->wants_route || trace(&search, query, result);
        }
    }
    return true;
}
