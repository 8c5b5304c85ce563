/* A* on sets of cells.
 *
 * The body only shrinks and waiting is free, so arriving earlier is never worse, and a cell needs
 * one label: its *level*, the earliest arrival plus its Manhattan distance from the goal. Levels
 * are worked off in order, so the first move that is aimed at a cell is a best one. It can be:
 *
 *   - a step toward the goal, which keeps the level. A level is thus a flood in two directions,
 *     which fills a tile in a few word operations and needs no time for any single cell;
 *   - a step away from the goal, which adds 2;
 *   - a step into a cell that the body does not fit yet. The cell is parked, and the agenda brings
 *     the search back when it opens, skipping the levels in between;
 *   - in a labyrinth, where a flood would gain one cell at a time, a run along a whole corridor,
 *     with the short dead ends walled up. Only the fork at its end is marked. The cells inside need
 *     no label: entered from the other end, they lead only to where the run began.
 *
 * The newest work of a level is done first, so on an easy maze the search heads straight for the
 * goal and touches only the tiles along the way. On a hard one it stops once to ask the soak
 * whether there is any way at all, and once to pull wide corridors tight, so that it can run.
 */
#include "solve/tile_astar/search.h"

#include "solve/corridor.h"
#include "solve/tile_astar/dead_ends.h"
#include "solve/tile_astar/event_heap.h"
#include "solve/tile_astar/reachability.h"
#include "solve/tile_astar/tile_map.h"
#include "solve/tile_astar/trace.h"

enum {
    VISIT_EFFORT = 30, /* nanoseconds */

    /* Corridors and the soak each begin with work on the whole maze. They wait until floods have
     * made one visit for this many tiles, which costs about as much, so easy mazes never pay. */
    TILES_PER_WINDING_VISIT = 32,
    TILES_PER_VISIT = 4,

    /* The same for pulling corridors tight, which pays where there are many levels. */
    TILES_PER_LEVEL = 8,
    FEWEST_LEVELS = 16,

    /* With more forks than this in a tile, flooding it is cheaper than running between them. */
    MOST_FORKS_TO_RUN = 5,
};

struct patches {
    LIST_OF(struct patch *);
};

/* Cells that have been reached, and have yet to step away from the goal. */
struct fringe {
    struct patch *patch;
    uint64_t cells;
};

struct fringes {
    LIST_OF(struct fringe);
};

struct search {
    struct work *work;
    struct quilt quilt;
    struct cell start;
    int64_t level;
    struct patches pending;    /* to be visited in this level */
    struct patches ripening;   /* to be visited in the next; too many for the agenda */
    struct fringes fringes[2]; /* by the parity of their level */
    struct agenda agenda;
    int64_t visits_to_soak;    /* counts down */
    int64_t visits_to_run;     /* the same, for winding tiles */
    int64_t levels_to_tighten; /* the same, once no move can be early enough to wait */
    int64_t waits_end;         /* that level */
    bool runs_corridors;
    struct grid pruned; /* the floor that corridors run on */
    struct corridors corridors;
    bool failed; /* remembered here so that the inner steps need not pass it on */
};

#define PUSH(search, list, ...)                                                                    \
    ((search)->failed |= !LIST_PUSH(&(search)->work->scratch, list, __VA_ARGS__))

static inline void put_off(struct search *search, struct event event)
{
    search->failed |= !agenda_add(&search->work->scratch, &search->agenda, event);
}

static void visit_when_ripe(struct search *search, struct patch *patch)
{
    if (patch->ripens_at == search->level + 1)
        PUSH(search, &search->ripening, patch);
    else
        put_off(search, (struct event){.level = patch->ripens_at, .patch = patch});
}

/* Makes a move in `direction` into those of `cells` that are unseen. */
KERNEL void aim(struct search *search, struct patch *patch, uint64_t cells,
                enum direction direction)
{
    cells = patch_aim(patch, cells, direction);
    if (cells && !patch->aimed)
        PUSH(search, &search->pending, patch);
    patch->aimed |= cells;
}

/* Lets those of `cells` that are on the edge of the patch step into the next one. */
KERNEL void step_across(struct search *search, const struct patch *patch, uint64_t cells,
                        enum direction direction)
{
    const uint64_t leaving = tile_exit(cells, direction);
    if (leaving)
        aim(search, quilt_beside(&search->quilt, patch, direction), leaving, direction);
}

/* Calls a kernel with the patch's two directions toward the goal, as constants. */
#define WITH_DIRECTIONS(kernel, search, patch, cells)                                              \
    (toward_goal_row(&(search)->quilt, patch) == DOWN                                              \
         ? toward_goal_col(&(search)->quilt, patch) == RIGHT                                       \
               ? kernel(search, patch, cells, DOWN, RIGHT)                                         \
               : kernel(search, patch, cells, DOWN, LEFT)                                          \
     : toward_goal_col(&(search)->quilt, patch) == RIGHT ? kernel(search, patch, cells, UP, RIGHT) \
                                                         : kernel(search, patch, cells, UP, LEFT))

static void park(struct search *search, struct patch *patch, uint64_t cells)
{
    if (cells && !patch->parked)
        visit_when_ripe(search, patch);
    patch->parked |= cells;
}

/* Takes every step toward the goal that can follow on arriving at `cells`. */
KERNEL void flood(struct search *search, struct patch *patch, uint64_t cells,
                  enum direction vertical, enum direction horizontal)
{
    uint64_t unseen = patch->unseen;
    uint64_t by_row = 0;
    for (uint64_t tips = cells & patch->ready; tips; tips &= patch->ready) {
        const uint64_t sideways = tile_step(tips, horizontal) & unseen;
        tips = sideways | (tile_step(tips, vertical) & unseen);
        by_row |= sideways;
        unseen ^= tips;
    }
    cells |= patch_aim(patch, by_row, horizontal);
    cells |= patch_aim(patch, ~unseen, vertical);
    park(search, patch, cells & ~patch->ready);

    const uint64_t reached = cells & patch->ready;
    if (reached && !patch->fresh)
        PUSH(search, &search->fringes[search->level & 1], (struct fringe){.patch = patch});
    patch->fresh |= reached;

    /* The axis with farther to go comes last, and so is tried first. That keeps the search near
     * the diagonal, where it has the most ways round an obstacle. */
    const struct cell goal = search->quilt.goal;
    const bool wide = abs(goal.col - patch->corner.col) > abs(goal.row - patch->corner.row);
    const uint64_t to_row = ends_on_goal_row(&search->quilt, patch) ? 0 : reached;
    const uint64_t to_col = ends_on_goal_col(&search->quilt, patch) ? 0 : reached;
    if (wide)
        step_across(search, patch, to_row, vertical);
    step_across(search, patch, to_col, horizontal);
    if (!wide)
        step_across(search, patch, to_row, vertical);
}

/* Takes every step away from the goal, for cells that were reached two levels ago. */
KERNEL void step_away(struct search *search, struct patch *patch, uint64_t cells,
                      enum direction vertical, enum direction horizontal)
{
    aim(search, patch, tile_step(cells, opposite(vertical)), opposite(vertical));
    aim(search, patch, tile_step(cells, opposite(horizontal)), opposite(horizontal));
    step_across(search, patch, cells, opposite(vertical));
    step_across(search, patch, cells, opposite(horizontal));
    if (ends_on_goal_row(&search->quilt, patch))
        step_across(search, patch, cells, DOWN);
    if (ends_on_goal_col(&search->quilt, patch))
        step_across(search, patch, cells, RIGHT);
}

/* A bit for each direction in which `cell` has floor beside it. */
KERNEL unsigned ways_from(const struct grid *grid, struct cell cell)
{
    return (unsigned)(grid_is_floor(grid, cell_step(cell, UP, 1)) << UP |
                      grid_is_floor(grid, cell_step(cell, DOWN, 1)) << DOWN |
                      grid_is_floor(grid, cell_step(cell, LEFT, 1)) << LEFT |
                      grid_is_floor(grid, cell_step(cell, RIGHT, 1)) << RIGHT);
}

/* Follows one corridor from `from`, and books the arrival at the fork where it ends. */
static void run_corridor(struct search *search, struct cell from, enum direction direction)
{
    const struct cell goal = search->quilt.goal;
    struct runner runner = {.cell = from, .forward = direction & FORWARD};
    const enum direction last =
        corridor_follow(&search->corridors, &runner, direction & HORIZONTAL);
    const struct cell fork = runner.cell;
    search->work->effort += runner.length;
    if (ways_from(&search->pruned, fork) == 1U << opposite(last) && !cell_equal(fork, goal))
        return;

    struct patch *patch = quilt_patch(&search->quilt, fork);
    const uint64_t cell = tile_bit(patch->corner, fork) & patch->unseen;
    const int32_t detour = runner.length + cell_distance(fork, goal) - cell_distance(from, goal);
    if (cell && detour)
        put_off(search, (struct event){search->level + detour, patch, cell, last});
    else
        aim(search, patch, cell, last);
}

static void run_corridors(struct search *search, const struct patch *patch, uint64_t cells)
{
    for (; cells; cells &= cells - 1) {
        const struct cell cell = tile_first(patch->corner, cells);
        unsigned ways = ways_from(&search->pruned, cell);
        if (!cell_equal(cell, search->start))
            ways &= ~(1U << opposite(patch_direction(patch, cells & -cells)));
        for (; ways; ways &= ways - 1)
            run_corridor(search, cell, (enum direction)lowest_bit(ways));
    }
}

/* Whether a tile looks like corridors with few forks. Only speed depends on the answer. */
static bool is_winding(uint64_t floor)
{
    const uint64_t pairs = floor & tile_step(floor, LEFT);
    if (pairs & tile_step(pairs, UP))
        return false;
    const uint64_t up = tile_step(floor, UP);
    const uint64_t down = tile_step(floor, DOWN);
    const uint64_t left = tile_step(floor, LEFT);
    const uint64_t right = tile_step(floor, RIGHT);
    const uint64_t forks = floor & ((up & down & (left | right)) | (left & right & (up | down)));
    return count_bits(forks) <= MOST_FORKS_TO_RUN;
}

static bool prepare_corridors(struct search *search)
{
    const struct cell goal = search->quilt.goal;
    search->runs_corridors = prune_dead_ends(search->work, clearance_last(search->quilt.clearance),
                                             search->start, goal, &search->pruned) &&
                             corridors_prepare(search->work, &search->pruned, &search->corridors);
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

    search->failed |= !soak(search->work, clearance_last(search->quilt.clearance),
                            search->quilt.goal, search->start, &cut_off);
    return cut_off;
}

/* False if it finds that there is no route. */
static bool visit(struct search *search, struct patch *patch)
{
    uint64_t cells = patch->aimed;
    patch->aimed = 0;
    if (search->level >= patch->ripens_at) {
        cells |= patch_ripen(&search->quilt, patch, search->level);
        if (patch->parked)
            visit_when_ripe(search, patch);
    }
    if (!cells)
        return true;

    /* A run does not wait, so it needs the last shrink behind it. */
    if (patch->ripens_at == NEVER && is_winding(patch->ready) && search->visits_to_run-- <= 0) {
        if (search->runs_corridors || prepare_corridors(search))
            run_corridors(search, patch, cells);
        return true;
    }
    WITH_DIRECTIONS(flood, search, patch, cells);
    return search->visits_to_soak-- != 0 || !is_cut_off(search);
}

static void step_all_away(struct search *search, struct fringes *fringes)
{
    for (size_t i = 0; i < fringes->count; i++)
        WITH_DIRECTIONS(step_away, search, fringes->items[i].patch, fringes->items[i].cells);
    fringes->count = 0;
}

/* Moves on to the next level that has work, and makes it pending. False if there is none. */
static bool next_level(struct search *search)
{
    struct fringes *fringes = &search->fringes[search->level & 1];
    for (size_t i = 0; i < fringes->count; i++) {
        fringes->items[i].cells = fringes->items[i].patch->fresh;
        fringes->items[i].patch->fresh = 0;
    }

    const int64_t booked = agenda_next_level(&search->agenda);
    if (search->fringes[~search->level & 1].count || search->ripening.count)
        search->level++;
    else
        search->level = fringes->count ? MIN(search->level + 2, booked) : booked;
    if (search->level == NEVER)
        return false;

    if (search->level > search->waits_end && search->levels_to_tighten-- == 0 &&
        !search->runs_corridors)
        search->failed |= !quilt_tighten(&search->quilt, search->work, search->start);

    if (search->ripening.count) {
        const struct patches emptied = search->pending;
        search->pending = search->ripening;
        search->ripening = emptied;
    }
    step_all_away(search, &search->fringes[search->level & 1]);

    while (agenda_next_level(&search->agenda) == search->level) {
        const struct event event = agenda_take(&search->agenda);
        if (event.cells)
            aim(search, event.patch, event.cells, event.direction);
        else
            PUSH(search, &search->pending, event.patch);
    }
    return true;
}

/* Searches until a move is aimed at the goal, or until the level is NEVER. */
static bool explore(struct search *search)
{
    struct quilt *quilt = &search->quilt;
    const struct patch *last = quilt_patch(quilt, quilt->goal);
    struct patch *first = quilt_patch(quilt, search->start);
    if (quilt->refused)
        return false;
    const uint64_t goal = tile_bit(last->corner, quilt->goal);
    const uint64_t start = tile_bit(first->corner, search->start);
    first->unseen &= ~start;
    first->ready |= start;
    first->aimed = start;
    PUSH(search, &search->pending, first);

    for (bool hopeful = true;
         !search->failed && !quilt->refused && work_spend(search->work, VISIT_EFFORT);) {
        if (!hopeful)
            search->level = NEVER;
        if (!hopeful || !(last->unseen & goal))
            return true;
        hopeful = search->pending.count
                      ? visit(search, search->pending.items[--search->pending.count])
                      : next_level(search);
    }
    return false;
}

static bool begin(struct search *search, struct work *work, const struct clearance *clearance,
                  struct cell start, struct cell goal)
{
    *search = (struct search){.work = work, .start = start, .level = cell_distance(start, goal)};
    if (!quilt_init(&search->quilt, &work->scratch, clearance, goal))
        return false;
    const uint32_t tiles = search->quilt.tile_count;
    search->visits_to_soak = tiles / TILES_PER_VISIT;
    search->visits_to_run = tiles / TILES_PER_WINDING_VISIT;
    search->levels_to_tighten = FEWEST_LEVELS + tiles / TILES_PER_LEVEL;

    const struct grid *grid = clearance_last(clearance);
    const int64_t last_shrink = clearance->schedule.phases[clearance->schedule.count - 1].since;
    search->waits_end = last_shrink ? last_shrink + grid->rows + grid->cols : 0;
    return true;
}

bool search_fastest(struct work *work, const struct clearance *clearance, struct cell start,
                    struct cell goal, int64_t *time, struct route *route)
{
    struct trail trail = {0};
    const int64_t goal_opens_at = clearance_opens_at(clearance, goal);
    *time = cell_equal(start, goal) ? 0 : NO_ROUTE;
    if (route)
        *route = (struct route){.start = start};

    if (*time == NO_ROUTE && goal_opens_at != NEVER) {
        struct search search;
        if (!begin(&search, work, clearance, start, goal) || !explore(&search))
            return false;
        if (search.level == NEVER)
            return true;
        *time = MAX(search.level, goal_opens_at + 1);
        const struct corridors *corridors = search.runs_corridors ? &search.corridors : NULL;
        if (route && !trace_back(work, &search.quilt, corridors, start, &trail))
            return false;
    }
    return !route || *time == NO_ROUTE || route_from_trail(work, clearance, start, &trail, route);
}
