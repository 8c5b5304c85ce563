#include "solve/ink.h"

#include "solve/corridor.h"
#include "solve/tile_astar/search.h"
#include "solve/tile_bfs/bfs.h"

/* A frontier of a few cells, each in a straight corridor, leaps ahead instead of creeping. */
enum { MAX_TIPS = 8, MIN_LEAP = 8, MAX_PAUSE = 1024 /* ticks between tries */ };

struct tip {
    struct cell cell;
    enum direction direction;
};

struct ink_state {
    const struct ink_problem *problem;
    struct bfs bfs;
    struct corridors corridors; /* prepared when first needed */
    int64_t time;
    int64_t next_try;
    int64_t pause;
};

/* The one direction in which `cell` has unvisited floor, for MIN_LEAP cells or more. */
static bool find_way_on(const struct bfs *bfs, struct cell cell, enum direction *way)
{
    int ways = 0;
    for (enum direction direction = UP; direction <= RIGHT; direction++) {
        if (bfs_is_unvisited(bfs, cell_step(cell, direction, 1))) {
            *way = direction;
            ways++;
        }
    }
    for (int32_t steps = 2; ways == 1 && steps <= MIN_LEAP; steps++)
        ways = bfs_is_unvisited(bfs, cell_step(cell, *way, steps));
    return ways == 1;
}

/* The shortest of the tips' straight ways. No tip looks more than twice as far, or a long corridor
 * would be run again for each short leap. */
static int32_t shortest_run(const struct ink_state *state, const struct tip *tips, int count)
{
    for (int32_t horizon = LOOKAHEAD;; horizon *= 2) {
        int32_t shortest = horizon;
        for (int i = 0; i < count; i++) {
            struct runner runner = {.cell = tips[i].cell, .forward = tips[i].direction & FORWARD};
            corridor_run_for(&state->corridors, &runner, tips[i].direction & HORIZONTAL, horizon);
            shortest = MIN(shortest, runner.length);
        }
        state->bfs.context->ns_since_check += horizon;
        if (shortest < horizon || horizon > state->problem->time - state->time)
            return shortest;
    }
}

/* How far all tips can go before one meets a bend, a fork, the goal or another tip. */
static int32_t clear_distance(const struct ink_state *state, const struct tip *tips, int count)
{
    /* The last cell may be a fork, which another tip could enter at the same tick. */
    const int32_t run = shortest_run(state, tips, count) - 1;
    int32_t clear = (int32_t)MIN(state->problem->time - state->time, run);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            const int32_t gap = cell_distance(tips[i].cell, tips[j].cell);
            if (j != i && cell_equal(cell_step(tips[i].cell, tips[i].direction, gap), tips[j].cell))
                clear = MIN(clear, (gap - 1) / 2);
        }
    }
    return clear;
}

/* Sets *ticks to how far it moved the frontier, or 0. The cells leapt over are not marked, but the
 * one behind each tip is, which seals them off. */
static bool try_leap(struct ink_state *state, int32_t *ticks)
{
    struct bfs *bfs = &state->bfs;
    struct tip tips[MAX_TIPS];
    int count = 0;
    *ticks = 0;
    struct cell cell;
    for (struct frontier_cursor cursor = {0}; bfs_next_cell(bfs, &cursor, &cell); count++) {
        tips[count].cell = cell;
        if (!find_way_on(bfs, cell, &tips[count].direction))
            return true;
    }
    if (!state->corridors.opens[0].bits &&
        !corridors_prepare(bfs->context, bfs->grid, &state->corridors))
        return false;
    if (state->problem->has_goal)
        corridors_stop_at(&state->corridors, state->problem->goal);

    const int32_t clear = clear_distance(state, tips, count);
    if (clear < MIN_LEAP)
        return true;
    for (int i = 0; i < count; i++) {
        bfs_mark(bfs, cell_step(tips[i].cell, tips[i].direction, clear - 1));
        if (!bfs_add(bfs, cell_step(tips[i].cell, tips[i].direction, clear)))
            return false;
    }
    *ticks = clear;
    return true;
}

/* Moves the frontier on by one tick or more, and tells how many. */
static bool advance(struct ink_state *state, int32_t *ticks)
{
    *ticks = 0;
    if (state->bfs.frontier_size <= MAX_TIPS && state->time >= state->next_try) {
        if (!try_leap(state, ticks))
            return false;
        state->pause = *ticks ? 1 : MIN(state->pause + state->pause / 4 + 1, MAX_PAUSE);
        state->next_try = state->time + state->pause;
    }
    if (*ticks == 0) {
        *ticks = 1;
        if (!bfs_expand(&state->bfs))
            return false;
    }
    bfs_swap(&state->bfs);
    state->time += *ticks;
    return true;
}

static void note_arrivals(const struct ink_state *state, int32_t *arrivals)
{
    struct cell cell;
    for (struct frontier_cursor cursor = {0}; bfs_next_cell(&state->bfs, &cursor, &cell);)
        arrivals[cell.row * state->problem->grid->cols + cell.col] = (int32_t)state->time;
}

/* Fills in all of the result but its route. */
static bool ink_run(struct context *context, const struct ink_problem *problem,
                    struct ink_state *state, struct ink_result *ink)
{
    *state = (struct ink_state){.problem = problem, .next_try = ink->arrivals ? NEVER : 0};
    struct bfs *bfs = &state->bfs;
    if (!bfs_init(bfs, context, problem->grid))
        return false;
    for (size_t i = 0; i < problem->sources.count; i++)
        if (!bfs_add(bfs, problem->sources.items[i]))
            return false;
    bfs_swap(bfs);

    bool seeks_goal = problem->has_goal && grid_is_floor(problem->grid, problem->goal);
    for (int32_t ticks = 1; bfs->frontier_size;) {
        ink->cells += bfs->frontier_size * ticks;
        ink->time = state->time;
        if (ink->arrivals)
            note_arrivals(state, ink->arrivals);
        if (seeks_goal && !bfs_is_unvisited(bfs, problem->goal)) {
            ink->goal_time = state->time;
            seeks_goal = false;
        }
        if (state->time == problem->time)
            break;
        if (!advance(state, &ticks))
            return false;
    }
    return true;
}

/* Ink that spreads from the goal for `time` ticks gets to the nearest sources with its last
 * frontier. */
static bool find_nearest_source(struct context *context, const struct ink_problem *problem,
                                int64_t time, struct cell *source)
{
    *source = problem->sources.items[0];
    if (problem->sources.count == 1)
        return true;
    struct cell goal = problem->goal;
    const struct ink_problem back = {.grid = problem->grid, .sources = {&goal, 1, 1}, .time = time};
    struct ink_state state;
    if (!ink_run(context, &back, &state, &(struct ink_result){0}))
        return false;
    for (size_t i = 1; bfs_is_unvisited(&state.bfs, *source); i++)
        *source = problem->sources.items[i];
    return true;
}

bool ink_solve(struct context *context, const struct ink_problem *problem, struct ink_result *ink)
{
    *ink = (struct ink_result){.goal_time = NO_ROUTE};
    if (problem->wants_arrivals) {
        const size_t area = (size_t)grid_area(problem->grid);
        ink->arrivals = arena_take(&context->arena, area, sizeof *ink->arrivals);
        if (!ink->arrivals)
            return false;
        memset(ink->arrivals, -1, area * sizeof *ink->arrivals);
    }
    struct ink_state state;
    if (!ink_run(context, problem, &state, ink))
        return false;
    if (!problem->wants_route || ink->goal_time == NO_ROUTE)
        return true;

    /* Breadth-first search keeps no directions. The search finds one route faster than it could
     * note all. */
    const struct clearance floor = {.schedule = {1, {{.size = 1}}}, .fits = {*problem->grid}};
    struct cell source;
    int64_t time = 0;
    arena_release(&context->scratch);
    if (!find_nearest_source(context, problem, ink->goal_time, &source))
        return false;
    arena_release(&context->scratch);
    return search_fastest(context, &floor, source, problem->goal, &time, &ink->route);
}
