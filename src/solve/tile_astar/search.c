/* A* on sets of cells.
 *
 * The body only shrinks and waiting is free, so arriving earlier is never worse, and a cell needs
 * one label: its *f cost*, the earliest arrival plus its Manhattan distance from the goal. F costs
 * are worked off in order, so the first move that relaxes a cell is a best one. It can be:
 *
 *   - a step toward the goal, which keeps the f cost. One f cost is thus a flood in two directions,
 *     which fills a tile in a few word operations and needs no time for any single cell;
 *   - a step away from the goal, which adds 2;
 *   - a step into a cell that the body does not fit yet. The cell waits, and the event heap brings
 *     the search back when it opens, skipping the f costs in between;
 *   - in a labyrinth, where a flood would gain one cell at a time, a run along a whole corridor,
 *     with the short dead ends walled up. Only the fork at its end is marked. The cells inside need
 *     no label: entered from the other end, they lead only to where the run began.
 *
 * The newest work of an f cost is done first, so on an easy maze the search heads straight for the
 * goal and touches only the tiles along the way. On a hard one it stops once to ask a flood fill
 * whether there is any way at all, and once to thin wide corridors, so that it can run. Where it
 * floods the same tiles again and again, it gives up: tile_bfs/detours.c is several times faster.
 */
#include "solve/tile_astar/search.h"

#include "base/heap.h"
#include "solve/corridor.h"
#include "solve/tile_astar/dead_ends.h"
#include "solve/tile_astar/tile_map.h"
#include "solve/tile_astar/trace.h"
#include "solve/tile_bfs/detours.h"
#include "solve/tile_fill.h"

enum {
    VISIT_EFFORT = 30, /* nanoseconds */

    /* Corridors and the flood fill each begin with work on the whole maze. They wait until floods
     * have made one visit for this many tiles, which costs about as much, so easy mazes never pay.
     */
    TILES_PER_CORRIDOR_VISIT = 32,
    TILES_PER_VISIT = 4,
    LEAST_VISITS = 256,

    /* The same for thinning corridors, which pays where there are many f costs. */
    TILES_PER_ROUND = 8,
    MIN_ROUNDS = 16,

    /* It gives up when floods have used up its credit, which is about what a search by detours
     * takes to begin. Work costs more where neither thinning nor running is going to replace it.
     */
    LEAST_CREDIT = 4096,
    CREDIT_PER_TILE = 2,
    CREDIT_PER_RUN = 12,
    FLOOD_AMONG_ROCKS = 8,
    FLOOD_AMONG_CORRIDORS = 48,
    ROUND_AMONG_ROCKS = 160,

    /* With more forks than this in a tile, flooding it is cheaper than running between them. */
    MAX_FORKS_TO_RUN = 5,
};

struct tile_list {
    VEC_OF(struct tile_state *);
};

/* Cells that have been reached, and have yet to step away from the goal. */
struct fringe {
    struct tile_state *tile;
    uint64_t cells;
};

struct fringes {
    VEC_OF(struct fringe);
};

/* What the search has deferred to a later f cost. */
struct event {
    int64_t f_cost;
    struct tile_state *tile;
    uint64_t cells; /* that are reached then; none if the tile only needs another look */
    enum direction direction;
};

struct event_heap {
    VEC_OF(struct event);
};

struct search {
    struct context *context;
    struct tile_map map;
    struct cell start;
    int64_t f_cost;
    struct tile_list pending;      /* to be visited at this f cost */
    struct tile_list opening_next; /* to be visited in the next; too many for the event heap */
    struct fringes fringes[2];     /* by the parity of their f cost */
    struct event_heap events;
    int64_t visits_to_flood_fill; /* counts down */
    int64_t visits_to_run;        /* the same, for corridor tiles */
    int64_t rounds_to_thinning;   /* the same, once no move can be early enough to wait */
    int64_t credit;               /* counts down once the body has its last size */
    int64_t waits_end;            /* that f cost */
    bool is_among_rocks;          /* in its last flood */
    bool gave_up;
    bool runs_corridors;
    struct grid pruned; /* the floor that corridors run on */
    struct corridors corridors;
    bool failed; /* remembered here so that the inner steps need not pass it on */
};

#define PUSH(search, list, ...)                                                                    \
    ((search)->failed |= !VEC_PUSH(&(search)->context->scratch, list, __VA_ARGS__))

static inline void defer(struct search *search, struct event event)
{
    search->failed |= !HEAP_PUSH(&search->context->scratch, &search->events, &event);
}

static inline int64_t next_event_at(const struct search *search)
{
    return search->events.count ? search->events.items[0].f_cost : NEVER;
}

static void visit_when_open(struct search *search, struct tile_state *tile)
{
    if (tile->next_opening == search->f_cost + 1)
        PUSH(search, &search->opening_next, tile);
    else
        defer(search, (struct event){.f_cost = tile->next_opening, .tile = tile});
}

/* Makes a move in `direction` into those of `cells` that are unseen. */
KERNEL void relax(struct search *search, struct tile_state *tile, uint64_t cells,
                  enum direction direction)
{
    cells = tile_relax(tile, cells, direction);
    if (cells && !tile->queued)
        PUSH(search, &search->pending, tile);
    tile->queued |= cells;
}

/* Lets those of `cells` that are on the edge of the tile step into the next one. */
KERNEL void step_across(struct search *search, const struct tile_state *tile, uint64_t cells,
                        enum direction direction)
{
    const uint64_t leaving = tile_exit(cells, direction);
    if (leaving)
        relax(search, tile_map_beside(&search->map, tile, direction), leaving, direction);
}

/* Calls a kernel with the tile's two directions toward the goal, as constants. */
#define WITH_DIRECTIONS(kernel, search, tile, cells)                                               \
    (toward_goal_row(&(search)->map, tile) == DOWN                                                 \
         ? toward_goal_col(&(search)->map, tile) == RIGHT                                          \
               ? kernel(search, tile, cells, DOWN, RIGHT)                                          \
               : kernel(search, tile, cells, DOWN, LEFT)                                           \
     : toward_goal_col(&(search)->map, tile) == RIGHT ? kernel(search, tile, cells, UP, RIGHT)     \
                                                      : kernel(search, tile, cells, UP, LEFT))

static void wait_for(struct search *search, struct tile_state *tile, uint64_t cells)
{
    if (cells && !tile->waiting)
        visit_when_open(search, tile);
    tile->waiting |= cells;
}

/* Takes every step toward the goal that can follow on arriving at `cells`. */
KERNEL void flood(struct search *search, struct tile_state *tile, uint64_t cells,
                  enum direction vertical, enum direction horizontal)
{
    uint64_t unseen = tile->unseen;
    uint64_t by_row = 0;
    for (uint64_t tips = cells & tile->open; tips; tips &= tile->open) {
        const uint64_t sideways = tile_step(tips, horizontal) & unseen;
        tips = sideways | (tile_step(tips, vertical) & unseen);
        by_row |= sideways;
        unseen ^= tips;
    }
    cells |= tile_relax(tile, by_row, horizontal);
    cells |= tile_relax(tile, ~unseen, vertical);
    wait_for(search, tile, cells & ~tile->open);

    const uint64_t reached = cells & tile->open;
    if (reached && !tile->reached_now)
        PUSH(search, &search->fringes[search->f_cost & 1], (struct fringe){.tile = tile});
    tile->reached_now |= reached;

    /* The axis with farther to go comes last, and so is tried first. That keeps the search near
     * the diagonal, where it has the most ways round an obstacle. */
    const struct cell goal = search->map.goal;
    const bool wide = abs(goal.col - tile->corner.col) > abs(goal.row - tile->corner.row);
    const uint64_t to_row = ends_on_goal_row(&search->map, tile) ? 0 : reached;
    const uint64_t to_col = ends_on_goal_col(&search->map, tile) ? 0 : reached;
    if (wide)
        step_across(search, tile, to_row, vertical);
    step_across(search, tile, to_col, horizontal);
    if (!wide)
        step_across(search, tile, to_row, vertical);
}

/* Takes every step away from the goal, for cells that were reached at an f cost two lower. */
KERNEL void step_away(struct search *search, struct tile_state *tile, uint64_t cells,
                      enum direction vertical, enum direction horizontal)
{
    relax(search, tile, tile_step(cells, opposite(vertical)), opposite(vertical));
    relax(search, tile, tile_step(cells, opposite(horizontal)), opposite(horizontal));
    step_across(search, tile, cells, opposite(vertical));
    step_across(search, tile, cells, opposite(horizontal));
    if (ends_on_goal_row(&search->map, tile))
        step_across(search, tile, cells, DOWN);
    if (ends_on_goal_col(&search->map, tile))
        step_across(search, tile, cells, RIGHT);
}

/* Follows one corridor from `from`, and books the arrival at the fork where it ends. */
static void run_corridor(struct search *search, struct cell from, enum direction direction)
{
    const struct cell goal = search->map.goal;
    struct runner runner = {.cell = from, .forward = direction & FORWARD};
    const enum direction last =
        corridor_follow(search->context, &search->corridors, &runner, direction & HORIZONTAL);
    const struct cell fork = runner.cell;
    context_spend(search->context, (size_t)MIN(runner.length, LONG_RUN));
    if (steps_within(&search->pruned, DIAGONAL_NEVER, fork) == 1U << opposite(last) &&
        !cell_equal(fork, goal))
        return;

    struct tile_state *tile = tile_map_find(&search->map, fork);
    const uint64_t cell = tile_bit(tile->corner, fork) & tile->unseen;
    const int32_t detour = runner.length + cell_distance(fork, goal) - cell_distance(from, goal);
    if (cell && detour)
        defer(search, (struct event){search->f_cost + detour, tile, cell, last});
    else
        relax(search, tile, cell, last);
}

static void run_corridors(struct search *search, const struct tile_state *tile, uint64_t cells)
{
    for (; cells; cells &= cells - 1) {
        const struct cell cell = tile_first(tile->corner, cells);
        unsigned ways = steps_within(&search->pruned, DIAGONAL_NEVER, cell);
        if (!cell_equal(cell, search->start))
            ways &= ~(1U << opposite(tile_direction(tile, cells & -cells)));
        for (; ways; ways &= ways - 1)
            run_corridor(search, cell, (enum direction)lowest_bit(ways));
    }
}

/* Whether a tile looks like corridors with few forks. Only speed depends on the answer. */
static bool is_corridor_tile(uint64_t floor)
{
    const uint64_t pairs = floor & tile_step(floor, LEFT);
    if (pairs & tile_step(pairs, UP))
        return false;
    const uint64_t up = tile_step(floor, UP);
    const uint64_t down = tile_step(floor, DOWN);
    const uint64_t left = tile_step(floor, LEFT);
    const uint64_t right = tile_step(floor, RIGHT);
    const uint64_t forks = floor & ((up & down & (left | right)) | (left & right & (up | down)));
    return count_bits(forks) <= MAX_FORKS_TO_RUN;
}

static bool has_rock(uint64_t floor)
{
    return ~floor & tile_step(floor, UP) & tile_step(floor, DOWN) & tile_step(floor, LEFT) &
           tile_step(floor, RIGHT);
}

static bool prepare_corridors(struct search *search)
{
    const struct cell goal = search->map.goal;
    search->runs_corridors =
        prune_dead_ends(search->context, clearance_last(search->map.clearance), search->start, goal,
                        &search->pruned) &&
        corridors_prepare(search->context, &search->pruned, &search->corridors);
    search->failed |= !search->runs_corridors;
    if (search->failed)
        return false;
    corridors_stop_at(&search->corridors, search->start);
    corridors_stop_at(&search->corridors, goal);
    return true;
}

/* Whether a way for the last size is ruled out by a quick fill from the goal, in any order. */
static bool is_cut_off(struct search *search)
{
    bool cut_off = false;
    search->failed |=
        !prove_cut_off(search->context, clearance_last(search->map.clearance), DIAGONAL_NEVER,
                       search->start, cells_of_one(&search->map.goal), &cut_off);
    return cut_off;
}

/* False if it gives up, or finds that there is no route. */
static bool visit(struct search *search, struct tile_state *tile)
{
    uint64_t cells = tile->queued;
    tile->queued = 0;
    if (search->f_cost >= tile->next_opening) {
        cells |= tile_open_cells(&search->map, tile, search->f_cost);
        if (tile->waiting)
            visit_when_open(search, tile);
    }
    if (!cells)
        return true;

    /* A run does not wait, so it needs the last shrink behind it. */
    if (tile->next_opening == NEVER && is_corridor_tile(tile->open) &&
        search->visits_to_run-- <= 0) {
        if (search->runs_corridors || prepare_corridors(search))
            run_corridors(search, tile, cells);
        search->credit += CREDIT_PER_RUN;
        return true;
    }
    WITH_DIRECTIONS(flood, search, tile, cells);
    search->is_among_rocks = tile->next_opening == NEVER && has_rock(tile->open);
    if (tile->next_opening == NEVER)
        search->credit -= search->runs_corridors   ? FLOOD_AMONG_CORRIDORS
                          : search->is_among_rocks ? FLOOD_AMONG_ROCKS
                                                   : 1;

    /* Among corridors a fill is cheap, as it gives up unless the goal is shut in. */
    const bool gives_up = search->credit < 0;
    const bool asks = search->visits_to_flood_fill-- == 0 || (gives_up && search->runs_corridors);
    if (asks && is_cut_off(search))
        return false;
    search->gave_up = gives_up;
    return !gives_up;
}

static void step_all_away(struct search *search, struct fringes *fringes)
{
    for (size_t i = 0; i < fringes->count; i++)
        WITH_DIRECTIONS(step_away, search, fringes->items[i].tile, fringes->items[i].cells);
    fringes->count = 0;
}

/* Moves on to the next f cost that has work, and makes it pending. False if there is none. */
static bool next_f_cost(struct search *search)
{
    struct fringes *fringes = &search->fringes[search->f_cost & 1];
    for (size_t i = 0; i < fringes->count; i++) {
        fringes->items[i].cells = fringes->items[i].tile->reached_now;
        fringes->items[i].tile->reached_now = 0;
    }

    search->credit -= search->is_among_rocks && !search->runs_corridors ? ROUND_AMONG_ROCKS : 0;
    const int64_t next_event = next_event_at(search);
    if (search->fringes[~search->f_cost & 1].count || search->opening_next.count)
        search->f_cost++;
    else
        search->f_cost = fringes->count ? MIN(search->f_cost + 2, next_event) : next_event;
    if (search->f_cost == NEVER)
        return false;

    if (search->f_cost > search->waits_end && search->rounds_to_thinning-- == 0 &&
        !search->runs_corridors)
        search->failed |= !tile_map_thin_corridors(&search->map, search->context, search->start);

    if (search->opening_next.count) {
        const struct tile_list emptied = search->pending;
        search->pending = search->opening_next;
        search->opening_next = emptied;
    }
    step_all_away(search, &search->fringes[search->f_cost & 1]);

    while (next_event_at(search) == search->f_cost) {
        struct event event;
        HEAP_POP(&search->events, &event);
        if (event.cells)
            relax(search, event.tile, event.cells, event.direction);
        else
            PUSH(search, &search->pending, event.tile);
    }
    return true;
}

/* Searches until a move relaxes the goal, or until the f cost is NEVER. */
static bool explore(struct search *search)
{
    struct tile_map *map = &search->map;
    const struct tile_state *last = tile_map_find(map, map->goal);
    struct tile_state *first = tile_map_find(map, search->start);
    if (map->refused)
        return false;
    const uint64_t goal = tile_bit(last->corner, map->goal);
    const uint64_t start = tile_bit(first->corner, search->start);
    first->unseen &= ~start;
    first->open |= start;
    first->queued = start;
    PUSH(search, &search->pending, first);

    for (bool may_reach = true;
         !search->failed && !map->refused && context_spend(search->context, VISIT_EFFORT);) {
        if (!may_reach)
            search->f_cost = NEVER;
        if (!may_reach || !(last->unseen & goal))
            return true;
        may_reach = search->pending.count
                        ? visit(search, search->pending.items[--search->pending.count])
                        : next_f_cost(search);
    }
    return false;
}

static bool begin(struct search *search, struct context *context, const struct clearance *clearance,
                  struct cell start, struct cell goal)
{
    *search =
        (struct search){.context = context, .start = start, .f_cost = cell_distance(start, goal)};
    if (!tile_map_init(&search->map, &context->scratch, clearance, goal))
        return false;
    const uint32_t tiles = search->map.tile_count;
    search->visits_to_flood_fill = LEAST_VISITS + tiles / TILES_PER_VISIT;
    search->visits_to_run = tiles / TILES_PER_CORRIDOR_VISIT;
    search->rounds_to_thinning = MIN_ROUNDS + tiles / TILES_PER_ROUND;

    const struct grid *grid = clearance_last(clearance);
    search->credit =
        detours_pay(grid) ? LEAST_CREDIT + CREDIT_PER_TILE * (int64_t)tiles : NEVER / 2;
    const int64_t last_shrink = schedule_last(&clearance->schedule).since;
    search->waits_end = last_shrink ? last_shrink + grid->rows + grid->cols : 0;
    return true;
}

bool tile_astar(struct context *context, const struct search_query *query,
                struct search_result *result)
{
    const struct clearance *clearance = query->clearance;
    const struct cell start = query->starts.items[0];
    const struct cell goal = query->goals.items[0];
    struct search search;
    if (!begin(&search, context, clearance, start, goal))
        return false;

    struct reverse_path path = {0};
    const bool searched =
        explore(&search) &&
        (search.f_cost == NEVER || !query->wants_route ||
         trace_back(context, &search.map, search.runs_corridors ? &search.corridors : NULL, start,
                    &path));
    tile_map_end(&search.map);
    result->gave_up = search.gave_up;
    if (!searched || search.f_cost == NEVER)
        return searched;
    result->goal = goal;
    result->time = MAX(search.f_cost, clearance_opens_at(clearance, goal) + 1);
    return !query->wants_route || route_from_reverse_path(context, clearance, DIAGONAL_NEVER, start,
                                                          &path, &result->route);
}
