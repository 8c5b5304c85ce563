/* Most mistakes are the true search with another schedule or clearance. The three that change how
 * time passes, or when the walk ends, are played tick by tick with a breadth-first search.
 */
#include "judge/mistakes.h"
#include "judge/mistakes_by_cell.h"
#include "solve/choice.h"
#include "solve/tile_bfs/bfs.h"

/* One change of size is a tick off. If it so passes another, the two trade places. */
static struct schedule with_one_shift(const struct walker *walker, int change, int shift)
{
    int64_t times[MAX_SIZES] = {0};
    for (int i = 1; i < walker->count; i++)
        times[i] = times[i - 1] + walker->durations[i - 1];
    if (change < walker->count) {
        const int64_t time = MAX(times[change] + shift, 0);
        for (; change + shift > 0 && change + shift < walker->count &&
               times[change + shift] == times[change];
             change += shift)
            continue;
        times[change] = time;
    }

    struct schedule schedule = {0};
    for (int i = 0; i < walker->count; i++)
        schedule_add(&schedule, (struct phase){times[i], walker->sizes[i]});
    return schedule;
}

static struct schedule mistaken_schedule(const struct walk_query *walk, enum mistake mistake)
{
    if (mistake == MISTAKE_IGNORES_SIZE || mistake == MISTAKE_NEVER_SHRINKS) {
        const struct walker walker =
            walker_of_size(mistake == MISTAKE_IGNORES_SIZE ? 1 : walk->walker.sizes[0]);
        return schedule_of(&walker);
    }
    if (mistake >= MISTAKE_FIRST_SHRINK_EARLY)
        return with_one_shift(
            &walk->walker, mistake >= MISTAKE_SECOND_SHRINK_EARLY ? 2 : 1,
            mistake == MISTAKE_FIRST_SHRINK_LATE || mistake == MISTAKE_SECOND_SHRINK_LATE ? 1 : -1);

    const int shift = (mistake == MISTAKE_LATE_SHRINK) - (mistake == MISTAKE_SIZE_ON_ARRIVAL);
    const struct schedule right = schedule_of(&walk->walker);
    struct schedule schedule = {0};
    for (int i = 0; i < right.count; i++)
        schedule_add(&schedule,
                     (struct phase){i ? right.phases[i].since + shift : 0, right.phases[i].size});
    return schedule;
}

/* Clears the cells of `to` at which a bar of `size`, lying in `direction`, covers a wall of `from`.
 * The bar may hang over the edge if it `overhangs`. */
static void test_bar(struct context *context, const struct grid *from, int32_t size,
                     enum direction direction, bool overhangs, struct grid *to)
{
    const bool horizontal = direction & HORIZONTAL;
    const int32_t length = horizontal ? from->cols : from->rows;
    const int32_t lines = horizontal ? from->rows : from->cols;
    for (int32_t line = 0; line < lines && !context->is_late; line++) {
        const struct cell first = horizontal ? (struct cell){line, 0} : (struct cell){0, line};
        int32_t last_wall = overhangs ? -MAX_SIZE : -1;
        int32_t tip = 0;
        for (int32_t at = 0; at < length && context_spend(context, 5); at++) {
            for (; tip <= MIN(at + reach_after(size), length - overhangs); tip++)
                if (!grid_is_floor(from, cell_step(first, direction, tip)))
                    last_wall = tip;
            if (last_wall >= at - reach_before(size))
                grid_set(to, cell_step(first, direction, at), false);
        }
    }
}

static bool mistaken_clearance(struct context *context, const struct walk_query *walk,
                               enum mistake mistake, struct clearance *clearance)
{
    const struct schedule schedule = mistaken_schedule(walk, mistake);
    const bool overhangs = mistake == MISTAKE_IGNORES_BORDER;
    if (!overhangs && mistake != MISTAKE_IGNORES_CORNERS)
        return clearance_find(context, walk->maze, &schedule, clearance);

    clearance->maze = walk->maze;
    clearance->schedule = schedule;
    for (int phase = 0; phase < schedule.count; phase++) {
        const int32_t size = schedule.phases[phase].size;
        struct grid across;
        if (!grid_copy(&context->scratch, &walk->maze->grid, &across))
            return false;
        test_bar(context, &walk->maze->grid, size, RIGHT, overhangs, &across);
        if (!grid_copy(&context->scratch, &across, &clearance->fits[phase]))
            return false;
        test_bar(context, overhangs ? &across : &walk->maze->grid, size, DOWN, overhangs,
                 &clearance->fits[phase]);
        if (!context_in_time(context))
            return false;
    }
    return true;
}

struct mistake_sim {
    const struct walk_query *walk;
    const struct clearance *clearance;
    enum mistake mistake;
    struct bfs bfs;
    int phase;
    int64_t time;
};

static int64_t next_shrink(const struct mistake_sim *sim)
{
    const struct schedule *schedule = &sim->clearance->schedule;
    return sim->phase + 1 < schedule->count ? schedule->phases[sim->phase + 1].since : NEVER;
}

static bool frontier_is_at_goal(const struct mistake_sim *sim)
{
    const struct cell goal = sim->walk->goal;
    const int32_t size = sim->mistake == MISTAKE_GOAL_WHEN_COVERED
                             ? schedule_size_at(&sim->clearance->schedule, sim->time)
                             : 1;
    struct cell cell;
    for (struct frontier_cursor cursor = {0}; bfs_next_cell(&sim->bfs, &cursor, &cell);)
        if (goal.row >= cell.row - reach_before(size) && goal.row <= cell.row + reach_after(size) &&
            goal.col >= cell.col - reach_before(size) && goal.col <= cell.col + reach_after(size))
            return true;
    return false;
}

/* Changes to the next size, before the move of the tick that first uses it. */
static bool shrink(struct mistake_sim *sim)
{
    struct bfs *bfs = &sim->bfs;
    const struct grid *wider = &sim->clearance->fits[++sim->phase];
    if (sim->mistake == MISTAKE_WAITS_ONLY_TO_SHRINK)
        return bfs_widen(bfs, wider, REACHED_IS_FORGOTTEN) && bfs_requeue_frontier(bfs);
    if (sim->mistake == MISTAKE_GOAL_WHEN_COVERED) {
        if (!bfs_widen(bfs, wider, REACHED_GOES_ON) || !bfs_add(bfs, sim->walk->start))
            return false;
        bfs_swap(bfs);
    } else if (!bfs_widen(bfs, wider, REACHED_STAYS)) {
        return false;
    }
    bfs_mark(bfs, sim->walk->start);
    return true;
}

static bool simulate(struct context *context, struct mistake_sim *sim, int64_t *answer)
{
    struct bfs *bfs = &sim->bfs;
    if (!bfs_init(bfs, context, &sim->clearance->fits[0], DIAGONAL_NEVER) ||
        !bfs_add(bfs, sim->walk->start))
        return false;
    const int early = sim->mistake == MISTAKE_WAITS_ONLY_TO_SHRINK;
    for (bfs_swap(bfs); !frontier_is_at_goal(sim); bfs_swap(bfs), sim->time++) {
        if (!bfs->frontier_size) {
            if (sim->mistake != MISTAKE_GOAL_WHEN_COVERED || next_shrink(sim) == NEVER) {
                *answer = NO_ROUTE;
                return true;
            }
            sim->time = next_shrink(sim);
        }
        if ((sim->time + early == next_shrink(sim) && !shrink(sim)) || !bfs_expand(bfs))
            return false;
    }
    *answer = sim->time;
    return true;
}

static bool make_mistake(struct context *context, const struct walk_query *walk,
                         enum mistake mistake, int64_t *answer)
{
    if (mistake == MISTAKE_WAITS_ONLY_WHEN_STUCK)
        return simulate_waiting_when_stuck(context, walk,
                                           (const enum direction[]){RIGHT, LEFT, UP, DOWN}, answer);
    if (mistake == MISTAKE_TESTS_CELL_LEFT)
        return simulate_testing_cell_left(context, walk, answer);

    struct clearance clearance;
    if (!mistaken_clearance(context, walk, mistake, &clearance))
        return false;
    if (mistake == MISTAKE_NEVER_WAITS || mistake == MISTAKE_WAITS_ONLY_TO_SHRINK ||
        mistake == MISTAKE_GOAL_WHEN_COVERED)
        return simulate(
            context,
            &(struct mistake_sim){.walk = walk, .clearance = &clearance, .mistake = mistake},
            answer);

    const struct search_query query = {.clearance = &clearance,
                                       .starts = cells_of_one(&walk->start),
                                       .goals = cells_of_one(&walk->goal)};
    struct search_result found;
    if (!search_fastest(context, query, &found))
        return false;
    *answer = found.time;
    if (mistake == MISTAKE_THIN_AT_GOAL && *answer != NO_ROUTE)
        *answer = MAX(*answer, schedule_last(&clearance.schedule).since);
    return true;
}

bool mistakes_of_walk(struct context *context, const struct walk_query *walk,
                      struct mistake_answers *wrong)
{
    *wrong = (struct mistake_answers){0};
    if (grid_area(&walk->maze->grid) > MISTAKES_MAX_CELLS)
        return true;
    for (int mistake = 0; mistake < WALK_MISTAKE_COUNT; mistake++) {
        const struct arena outer = scratch_begin(context);
        const bool made =
            make_mistake(context, walk, (enum mistake)mistake, &wrong->answers[mistake]);
        scratch_end(context, outer);
        if (!made)
            return false;
        wrong->tried |= 1U << mistake;
    }
    return true;
}
