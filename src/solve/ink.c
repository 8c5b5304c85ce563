#include "solve/ink.h"

#include "solve/corridor.h"
#include "solve/tile_astar/search.h"
#include "solve/tile_bfs/bfs.h"

/* A front of a few cells, each in a straight corridor, leaps ahead instead of creeping. */
enum { MOST_TIPS = 8, SHORTEST_LEAP = 8, LONGEST_PAUSE = 1024 /* ticks between tries */ };

struct tip {
    struct cell cell;
    enum direction direction;
};

struct flow {
    const struct spill *spill;
    struct wave wave;
    struct corridors corridors; /* prepared when first needed */
    int64_t time;
    int64_t next_try;
    int64_t pause;
};

/* The one direction in which `cell` has dry floor, for SHORTEST_LEAP cells or more. */
static bool find_way_on(const struct wave *wave, struct cell cell, enum direction *way)
{
    int ways = 0;
    for (enum direction direction = UP; direction <= RIGHT; direction++) {
        if (wave_is_dry(wave, cell_step(cell, direction, 1))) {
            *way = direction;
            ways++;
        }
    }
    for (int32_t steps = 2; ways == 1 && steps <= SHORTEST_LEAP; steps++)
        ways = wave_is_dry(wave, cell_step(cell, *way, steps));
    return ways == 1;
}

/* The shortest of the tips' straight ways. No tip looks more than twice as far, or a long corridor
 * would be run again for each short leap. */
static int32_t shortest_run(const struct flow *flow, const struct tip *tips, int count)
{
    for (int32_t horizon = SIGHT;; horizon *= 2) {
        int32_t shortest = horizon;
        for (int i = 0; i < count; i++) {
            struct runner runner = {.cell = tips[i].cell, .forward = tips[i].direction & FORWARD};
            corridor_run_for(&flow->corridors, &runner, tips[i].direction & HORIZONTAL, horizon);
            shortest = MIN(shortest, runner.length);
        }
        flow->wave.work->effort += horizon;
        if (shortest < horizon || horizon > flow->spill->time - flow->time)
            return shortest;
    }
}

/* How far all tips can go before one meets a bend, a fork, the goal or another tip. */
static int32_t clear_distance(const struct flow *flow, const struct tip *tips, int count)
{
    /* The last cell may be a fork, which another tip could enter at the same tick. */
    const int32_t run = shortest_run(flow, tips, count) - 1;
    int32_t clear = (int32_t)MIN(flow->spill->time - flow->time, run);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            const int32_t gap = cell_distance(tips[i].cell, tips[j].cell);
            if (j != i && cell_equal(cell_step(tips[i].cell, tips[i].direction, gap), tips[j].cell))
                clear = MIN(clear, (gap - 1) / 2);
        }
    }
    return clear;
}

/* Sets *ticks to how far it moved the front, or 0. The cells leapt over are not marked, but the
 * one behind each tip is, which seals them off. */
static bool try_leap(struct flow *flow, int32_t *ticks)
{
    struct wave *wave = &flow->wave;
    struct tip tips[MOST_TIPS];
    int count = 0;
    *ticks = 0;
    struct cell cell;
    for (struct front_cursor cursor = {0}; wave_next_cell(wave, &cursor, &cell); count++) {
        tips[count].cell = cell;
        if (!find_way_on(wave, cell, &tips[count].direction))
            return true;
    }
    if (!flow->corridors.opens[0].bits &&
        !corridors_prepare(wave->work, wave->grid, &flow->corridors))
        return false;
    if (flow->spill->has_goal)
        corridors_stop_at(&flow->corridors, flow->spill->goal);

    const int32_t clear = clear_distance(flow, tips, count);
    if (clear < SHORTEST_LEAP)
        return true;
    for (int i = 0; i < count; i++) {
        wave_wet(wave, cell_step(tips[i].cell, tips[i].direction, clear - 1));
        if (!wave_add(wave, cell_step(tips[i].cell, tips[i].direction, clear)))
            return false;
    }
    *ticks = clear;
    return true;
}

/* Moves the front on by one tick or more, and tells how many. */
static bool advance(struct flow *flow, int32_t *ticks)
{
    *ticks = 0;
    if (flow->wave.front_size <= MOST_TIPS && flow->time >= flow->next_try) {
        if (!try_leap(flow, ticks))
            return false;
        flow->pause = *ticks ? 1 : MIN(flow->pause + flow->pause / 4 + 1, LONGEST_PAUSE);
        flow->next_try = flow->time + flow->pause;
    }
    if (*ticks == 0) {
        *ticks = 1;
        if (!wave_spread(&flow->wave))
            return false;
    }
    wave_turn(&flow->wave);
    flow->time += *ticks;
    return true;
}

static void note_arrivals(const struct flow *flow, int32_t *arrivals)
{
    struct cell cell;
    for (struct front_cursor cursor = {0}; wave_next_cell(&flow->wave, &cursor, &cell);)
        arrivals[cell.row * flow->spill->grid->cols + cell.col] = (int32_t)flow->time;
}

/* Fills in all of the stain but its route. */
static bool pour(struct work *work, const struct spill *spill, struct flow *flow,
                 struct stain *stain)
{
    *flow = (struct flow){.spill = spill, .next_try = stain->arrivals ? NEVER : 0};
    struct wave *wave = &flow->wave;
    if (!wave_init(wave, work, spill->grid))
        return false;
    for (size_t i = 0; i < spill->sources.count; i++)
        if (!wave_add(wave, spill->sources.items[i]))
            return false;
    wave_turn(wave);

    bool seeks_goal = spill->has_goal && grid_is_floor(spill->grid, spill->goal);
    for (int32_t ticks = 1; wave->front_size;) {
        stain->cells += wave->front_size * ticks;
        stain->time = flow->time;
        if (stain->arrivals)
            note_arrivals(flow, stain->arrivals);
        if (seeks_goal && !wave_is_dry(wave, spill->goal)) {
            stain->goal_time = flow->time;
            seeks_goal = false;
        }
        if (flow->time == spill->time)
            break;
        if (!advance(flow, &ticks))
            return false;
    }
    return true;
}

/* Ink poured at the goal for `time` ticks gets to the nearest sources with its last front. */
static bool find_nearest_source(struct work *work, const struct spill *spill, int64_t time,
                                struct cell *source)
{
    *source = spill->sources.items[0];
    if (spill->sources.count == 1)
        return true;
    struct cell goal = spill->goal;
    const struct spill back = {.grid = spill->grid, .sources = {&goal, 1, 1}, .time = time};
    struct flow flow;
    if (!pour(work, &back, &flow, &(struct stain){0}))
        return false;
    for (size_t i = 1; wave_is_dry(&flow.wave, *source); i++)
        *source = spill->sources.items[i];
    return true;
}

bool spread_in_maze(struct work *work, const struct spill *spill, struct stain *stain)
{
    *stain = (struct stain){.goal_time = NO_ROUTE};
    if (spill->wants_arrivals) {
        const size_t area = (size_t)grid_area(spill->grid);
        stain->arrivals = arena_take(&work->arena, area, sizeof *stain->arrivals);
        if (!stain->arrivals)
            return false;
        memset(stain->arrivals, -1, area * sizeof *stain->arrivals);
    }
    struct flow flow;
    if (!pour(work, spill, &flow, stain))
        return false;
    if (!spill->wants_route || stain->goal_time == NO_ROUTE)
        return true;

    /* The wave keeps no directions. The search finds one route faster than it could note all. */
    const struct clearance floor = {.schedule = {1, {{.size = 1}}}, .fits = {*spill->grid}};
    struct cell source;
    int64_t time = 0;
    arena_release(&work->scratch);
    if (!find_nearest_source(work, spill, stain->goal_time, &source))
        return false;
    arena_release(&work->scratch);
    return search_fastest(work, &floor, source, spill->goal, &time, &stain->route);
}
