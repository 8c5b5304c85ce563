#include "solve/tile_bfs/spread.h"

#include "solve/tile_bfs/leaps.h"

static void note_arrivals(const struct bfs *bfs, int64_t time, int32_t *arrivals)
{
    struct cell cell;
    for (struct frontier_cursor cursor = {0};
         bfs_next_cell(bfs, &cursor, &cell) && context_spend(bfs->context, 5);)
        arrivals[grid_index(bfs->grid, cell)] = (int32_t)time;
}

static bool ink_run(struct context *context, const struct ink_query *query, struct bfs *bfs,
                    struct ink_result *result)
{
    if (!bfs_init(bfs, context, &query->maze->grid, query->diagonal))
        return false;
    for (size_t i = 0; i < query->sources.count; i++)
        if (!bfs_add(bfs, query->sources.items[i]))
            return false;
    bfs_swap(bfs);

    struct leaps leaps = {.bfs = bfs, .goals = ink_goals(query)};
    bool seeks_goal = query->has_goal && grid_is_floor(&query->maze->grid, query->goal);
    int64_t time = 0;
    for (int32_t ticks = 1; bfs->frontier_size; time += ticks) {
        result->cells += (uint64_t)(bfs->frontier_size * ticks);
        result->time = time;
        if (result->arrivals.narrow)
            note_arrivals(bfs, time, result->arrivals.narrow);
        if (seeks_goal && !bfs_is_unvisited(bfs, query->goal)) {
            result->goal_time = time;
            seeks_goal = false;
        }
        if (time == query->time)
            break;
        if (!leaps_advance(&leaps, result->arrivals.narrow ? 1 : query->time - time, &ticks))
            return false;
    }
    return true;
}

bool tile_bfs_spread(struct context *context, const struct ink_query *query,
                     struct ink_result *result)
{
    struct bfs bfs;
    return ink_run(context, query, &bfs, result);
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
    const struct ink_query back = {.maze = query->maze,
                                   .sources = cells_of_one(&goal),
                                   .time = time,
                                   .diagonal = query->diagonal};
    struct bfs bfs;
    if (!ink_run(context, &back, &bfs, &(struct ink_result){0}))
        return false;
    for (size_t i = 1; bfs_is_unvisited(&bfs, *source); i++)
        *source = query->sources.items[i];
    return true;
}
