#include "solve/tile_bfs/spread.h"

#include "solve/corridor.h"
#include "solve/tile_bfs/bfs.h"

/* A frontier of a few cells, each in a straight corridor, leaps ahead instead of creeping. */
enum { MAX_TIPS = 8, MIN_LEAP = 8, MAX_LEAP = 1 << 16, MAX_PAUSE = 1024 /* ticks between tries */ };

struct tip {
    struct cell cell;
    enum direction direction;
};

struct ink_state {
    const struct ink_query *query;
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
        if (!context_spend(state->bfs.context, (size_t)horizon) || shortest < horizon ||
            horizon > MIN(state->query->time - state->time, MAX_LEAP))
            return shortest;
    }
}

/* How far all tips can go before one meets a bend, a fork, the goal or another tip. */
static int32_t clear_distance(const struct ink_state *state, const struct tip *tips, int count)
{
    /* The last cell may be a fork, which another tip could enter at the same tick. */
    const int32_t run = shortest_run(state, tips, count) - 1;
    int32_t clear = (int32_t)MIN(state->query->time - state->time, run);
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
    if (state->query->has_goal)
        corridors_stop_at(&state->corridors, state->query->goal);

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
    for (struct frontier_cursor cursor = {0};
         bfs_next_cell(&state->bfs, &cursor, &cell) && context_spend(state->bfs.context, 5);)
        arrivals[cell.row * state->query->maze->grid.cols + cell.col] = (int32_t)state->time;
}

static bool ink_run(struct context *context, const struct ink_query *query, struct ink_state *state,
                    struct ink_result *result)
{
    *state = (struct ink_state){.query = query, .next_try = result->arrivals ? NEVER : 0};
    struct bfs *bfs = &state->bfs;
    if (!bfs_init(bfs, context, &query->maze->grid))
        return false;
    for (size_t i = 0; i < query->sources.count; i++)
        if (!bfs_add(bfs, query->sources.items[i]))
            return false;
    bfs_swap(bfs);

    bool seeks_goal = query->has_goal && grid_is_floor(&query->maze->grid, query->goal);
    for (int32_t ticks = 1; bfs->frontier_size;) {
        result->cells += (uint64_t)(bfs->frontier_size * ticks);
        result->time = state->time;
        if (result->arrivals)
            note_arrivals(state, result->arrivals);
        if (seeks_goal && !bfs_is_unvisited(bfs, query->goal)) {
            result->goal_time = state->time;
            seeks_goal = false;
        }
        if (state->time == query->time)
            break;
        if (!advance(state, &ticks))
            return false;
    }
    return true;
}

bool tile_bfs_spread(struct context *context, const struct ink_query *query,
                     struct ink_result *result)
{
    struct ink_state state;
    return ink_run(context, query, &state, result);
}

/* Ink that spreads from the goal for `time` ticks gets to the nearest sources with its last tick.
 */
bool tile_bfs_nearest_source(struct context *context, const struct ink_query *query, int64_t time,
                             struct cell *source)
{
    *source = query->sources.items[0];
    if (query->sources.count == 1)
        return true;
    struct cell goal = query->goal;
    const struct ink_query back = {.maze = query->maze, .sources = {&goal, 1, 1}, .time = time};
    struct ink_state state;
    if (!ink_run(context, &back, &state, &(struct ink_result){0}))
        return false;
    for (size_t i = 1; bfs_is_unvisited(&state.bfs, *source); i++)
        *source = query->sources.items[i];
    return true;
}
