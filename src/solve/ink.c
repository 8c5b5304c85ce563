#include "solve/ink.h"

#include "solve/plane/sweep.h"
#include "solve/tile_bfs/spread.h"
#include "solve/walk.h"

static bool spread(struct context *context, const struct ink_query *query,
                   struct ink_result *result)
{
    if (!query->maze) {
        result->time = query->points.count ? query->time : 0;
        return plane_count_ink(context, &query->points, query->time, &result->cells);
    }
    if (query->wants_arrivals) {
        const size_t area = (size_t)grid_area(&query->maze->grid);
        result->arrivals = arena_take(&context->arena, area, sizeof *result->arrivals);
        if (!result->arrivals)
            return false;
        memset(result->arrivals, -1, area * sizeof *result->arrivals);
    }
    return tile_bfs_spread(context, query, result);
}

/* Spreading keeps no directions. A search finds one route faster than it could note all. */
static bool find_route(struct context *context, const struct ink_query *query,
                       struct ink_result *result)
{
    struct walk_query walk = {
        .maze = query->maze, .walker = walker_of_size(1), .goal = query->goal, .wants_route = true};
    const struct arena outer = scratch_begin(context);
    const bool found = tile_bfs_nearest_source(context, query, result->goal_time, &walk.start);
    scratch_end(context, outer);

    struct walk_result walked;
    if (!found || !walk_solve(context, &walk, &walked))
        return false;
    result->route = walked.route;
    return true;
}

bool ink_solve(struct context *context, const struct ink_query *query, struct ink_result *result)
{
    *result = (struct ink_result){.goal_time = NO_ROUTE};
    const struct arena outer = scratch_begin(context);
    const bool done = spread(context, query, result);
    scratch_end(context, outer);
    return done && (!query->wants_route || result->goal_time == NO_ROUTE ||
                    find_route(context, query, result));
}
