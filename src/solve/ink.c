#include "solve/ink.h"

#include "rules/search.h"
#include "solve/by_cell/dijkstra.h"
#include "solve/plane/sweep.h"
#include "solve/tile_bfs/spread.h"
#include "solve/walk.h"

static bool spread(struct context *context, const struct ink_query *query,
                   struct ink_result *result)
{
    if (!query->maze) {
        result->time = query->points.count ? query->time : 0;
        return plane_count_ink(context, &query->points, query->time, query->diagonal,
                               &result->cells);
    }
    return tile_bfs_spread(context, query, result);
}

/* Ink goes where a walker of one cell does. */
static struct walk_query walk_of_ink(const struct ink_query *query)
{
    return (struct walk_query){.maze = query->maze,
                               .walker = walker_of_size(1),
                               .goal = query->goal,
                               .movement.diagonal = query->diagonal,
                               .rules = query->rules,
                               .wants_route = true};
}

struct board *ink_board(struct context *context, const struct ink_query *query)
{
    const struct walk_query walk = walk_of_ink(query);
    return walk_board(context, &walk);
}

/* Spreading keeps no directions. A search finds one route faster than it could note all. */
static bool find_route(struct context *context, const struct ink_query *query,
                       struct ink_result *result)
{
    struct walk_query walk = walk_of_ink(query);
    const struct arena outer = scratch_begin(context);
    const bool found = tile_bfs_nearest_source(context, query, result->goal_time, &walk.start);
    scratch_end(context, outer);

    struct walk_result walked;
    if (!found || !walk_solve(context, &walk, &walked))
        return false;
    result->route = walked.route;
    return true;
}

static bool spread_by_dijkstra(struct context *context, const struct ink_query *query,
                               struct ink_result *result)
{
    const struct clearance clearance = clearance_of_cell(query->maze);
    const struct search_query general = {
        .clearance = &clearance,
        .movement.diagonal = query->diagonal,
        .starts = query->sources,
        .goals = ink_goals(query),
        .wants_route = query->wants_route,
    };
    struct coverage coverage = {.until = query->time, .arrivals = result->arrivals.wide};
    struct search_result found = {.time = NO_ROUTE};
    if (!dijkstra_cover(context, &general, &coverage, &found))
        return false;
    result->cells = coverage.cells;
    result->time = coverage.last_time;
    result->goal_time = found.time;
    result->route = found.route;
    return true;
}

static bool spread_by_rules(struct context *context, const struct ink_query *query,
                            struct ink_result *result)
{
    const struct board_query general = {.starts = query->sources,
                                        .goals = ink_goals(query),
                                        .until = query->time,
                                        .goes_on = true,
                                        .wants_route = query->wants_route,
                                        .arrivals = result->arrivals};
    struct board_result found;
    result->board = ink_board(context, query);
    if (!result->board || !board_search(context, result->board, &general, &found))
        return false;
    result->cells = found.visits;
    result->time = found.last_time;
    result->goal_time = found.time;
    result->route = found.route;
    return true;
}

/* The tiles are much faster, but laying them out is work on the whole maze. */
static bool needs_dijkstra(const struct ink_query *query)
{
    enum { CELLS_PER_VISIT = 256, SHORT_TIME = 1000 };
    const struct maze *maze = query->maze;
    if (!maze_is_uniform(maze))
        return true;
    return maze->is_shared && query->time < SHORT_TIME &&
           (int64_t)query->sources.count * query->time * query->time * CELLS_PER_VISIT <
               grid_area(&maze->grid);
}

bool ink_solve(struct context *context, const struct ink_query *query, struct ink_result *result)
{
    *result = (struct ink_result){.goal_time = NO_ROUTE};
    const bool is_general = query->maze && needs_dijkstra(query);
    if (query->maze && query->wants_arrivals &&
        !arrivals_create(&context->arena, (size_t)grid_area(&query->maze->grid), is_general,
                         &result->arrivals))
        return false;
    if (query->rules)
        return spread_by_rules(context, query, result);
    const struct arena outer = scratch_begin(context);
    const bool done =
        is_general ? spread_by_dijkstra(context, query, result) : spread(context, query, result);
    scratch_end(context, outer);
    return done && (is_general || !query->wants_route || result->goal_time == NO_ROUTE ||
                    find_route(context, query, result));
}
