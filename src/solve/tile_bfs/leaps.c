#include "solve/tile_bfs/leaps.h"

enum { MAX_TIPS = 8, MIN_LEAP = 8, MAX_LEAP = 1 << 16, MAX_PAUSE = 1024 /* ticks between tries */ };

struct tip {
    struct cell cell;
    enum direction direction;
};

/* The one straight direction in which `cell` has unvisited floor, for MIN_LEAP cells or more. */
static bool find_way_on(const struct bfs *bfs, struct cell cell, enum direction *way)
{
    int ways = 0;
    for (enum direction direction = UP; direction <= (bfs->diagonal ? DOWN_RIGHT : RIGHT);
         direction++) {
        if (bfs_is_unvisited(bfs, cell_move(cell, direction, 1))) {
            *way = direction;
            ways++;
        }
    }
    if (ways != 1 || is_diagonal(*way))
        return false;
    for (int32_t steps = 2; ways == 1 && steps <= MIN_LEAP; steps++)
        ways = bfs_is_unvisited(bfs, cell_step(cell, *way, steps));
    return ways == 1;
}

/* The shortest of the tips' straight ways. No tip looks more than twice as far, or a long corridor
 * would be run again for each short leap. */
static int32_t shortest_run(const struct leaps *leaps, const struct tip *tips, int count,
                            int64_t ticks_left)
{
    for (int32_t horizon = LOOKAHEAD;; horizon *= 2) {
        int32_t shortest = horizon;
        for (int i = 0; i < count; i++) {
            struct runner runner = {.cell = tips[i].cell, .forward = tips[i].direction & FORWARD};
            corridor_run_for(&leaps->corridors, &runner, tips[i].direction & HORIZONTAL, horizon);
            shortest = MIN(shortest, runner.length);
        }
        if (!context_spend(leaps->bfs->context, (size_t)horizon) || shortest < horizon ||
            horizon > MIN(ticks_left, MAX_LEAP))
            return shortest;
    }
}

/* How far all tips can go before one meets a bend, a fork, a goal or another tip. */
static int32_t clear_distance(const struct leaps *leaps, const struct tip *tips, int count,
                              int64_t ticks_left)
{
    /* The last cell may be a fork, which another tip could enter at the same tick. */
    const int32_t run = shortest_run(leaps, tips, count, ticks_left) - 1;
    int32_t clear = (int32_t)MIN(ticks_left, run);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            const int32_t gap = cell_distance(tips[i].cell, tips[j].cell);
            if (j != i && cell_equal(cell_step(tips[i].cell, tips[i].direction, gap), tips[j].cell))
                clear = MIN(clear, (gap - 1) / 2);
        }
    }
    return clear;
}

static bool find_corridors(struct leaps *leaps)
{
    struct context *context = leaps->bfs->context;
    if (!corridors_prepare(context, leaps->bfs->grid, &leaps->corridors))
        return false;
    for (size_t i = 0; context_scans(context, i, leaps->goals.count); i++)
        corridors_stop_at(&leaps->corridors, leaps->goals.items[i]);
    return true;
}

/* Sets *ticks to how far it moved the frontier, unless it did not. */
static bool try_leap(struct leaps *leaps, int64_t ticks_left, int32_t *ticks)
{
    struct bfs *bfs = leaps->bfs;
    struct tip tips[MAX_TIPS];
    int count = 0;
    struct cell cell;
    for (struct frontier_cursor cursor = {0}; bfs_next_cell(bfs, &cursor, &cell); count++) {
        tips[count].cell = cell;
        if (!find_way_on(bfs, cell, &tips[count].direction))
            return true;
    }
    if (!leaps->corridors.opens[0].bits && !find_corridors(leaps))
        return false;

    const int32_t clear = clear_distance(leaps, tips, count, ticks_left);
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

bool leaps_advance(struct leaps *leaps, int64_t ticks_left, int32_t *ticks)
{
    *ticks = 0;
    if (ticks_left > MIN_LEAP && leaps->bfs->frontier_size <= MAX_TIPS &&
        leaps->ticks_to_try <= 0) {
        if (!try_leap(leaps, ticks_left, ticks))
            return false;
        leaps->pause = *ticks ? 1 : MIN(leaps->pause + leaps->pause / 4 + 1, MAX_PAUSE);
        leaps->ticks_to_try = leaps->pause;
    }
    if (*ticks == 0) {
        *ticks = 1;
        if (!bfs_expand(leaps->bfs))
            return false;
    }
    bfs_swap(leaps->bfs);
    leaps->ticks_to_try -= *ticks;
    return true;
}
