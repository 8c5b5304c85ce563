#include "solve/walk.h"

#include "solve/closest.h"
#include "solve/jump_points/search.h"
#include "solve/tile_astar/search.h"

struct walk_query walk_of_contest(struct maze *maze, int64_t k)
{
    const struct walker walker = walker_of_contest(k);
    return (struct walk_query){.maze = maze,
                               .walker = walker,
                               .start = corner_start(walker.sizes[0]),
                               .goal = corner_goal(&maze->grid, walker.sizes[0])};
}

static struct cells goals_of(const struct walk_query *walk)
{
    return walk->has_goal_list ? walk->goals : (struct cells){(struct cell *)&walk->goal, 1, 1};
}

bool walk_is_goal(struct context *context, const struct walk_query *walk, struct cell cell)
{
    const struct cells goals = goals_of(walk);
    for (size_t i = 0; context_scans(context, i, goals.count); i++)
        if (cell_equal(goals.items[i], cell))
            return true;
    return false;
}

static struct dijkstra_query general_query(const struct walk_query *walk,
                                           const struct clearance *clearance)
{
    return (struct dijkstra_query){
        .clearance = clearance,
        .movement = walk->movement,
        .starts = {(struct cell *)&walk->start, 1, 1},
        .goals = goals_of(walk),
        .until = NEVER,
        .stops_at_goal = true,
        .wants_route = walk->wants_route,
    };
}

/* Picks the fastest search that the rules allow. */
static bool find_route(struct context *context, const struct walk_query *walk,
                       const struct clearance *clearance, struct walk_result *result)
{
    const bool has_one_goal = goals_of(walk).count == 1;
    if (has_one_goal && movement_is_plain(walk->movement, walk->maze))
        return tile_astar(context, clearance, walk->start, walk->goal, &result->time,
                          walk->wants_route ? &result->route : NULL);

    if (has_one_goal && walk->movement.diagonal == DIAGONAL_NO_CORNERS && !walk->maze->weights &&
        clearance->schedule.count == 1 && !result->start_blocked && !result->goal_blocked) {
        const bool searched = jump_point_search(context, clearance, walk->movement.surcharge,
                                                walk->start, walk->goal, &result->route);
        result->time = result->route.legs.data ? result->route.ticks : NO_ROUTE;
        return searched;
    }

    const struct dijkstra_query query = general_query(walk, clearance);
    struct dijkstra_result found = {0};
    if ((!result->goal_blocked || walk_is_goal(context, walk, walk->start)) &&
        !dijkstra(context, &query, &found))
        return false;
    result->time = found.found ? found.time : NO_ROUTE;
    result->goal = found.found ? found.end : walk->goal;
    result->route = found.route;
    result->route.start = walk->start;
    return true;
}

static bool search(struct context *context, const struct walk_query *walk,
                   struct walk_result *result)
{
    const struct schedule schedule = schedule_of(&walk->walker);
    struct clearance clearance;
    if (!clearance_find(context, walk->maze, &schedule, &clearance))
        return false;

    const struct cells goals = goals_of(walk);
    *result = (struct walk_result){
        .goal = walk->goal,
        .start_blocked = !grid_is_floor(&clearance.fits[0], walk->start),
        .goal_blocked = goals.count > 0,
    };
    for (size_t i = 0; context_scans(context, i, goals.count); i++)
        result->goal_blocked &= !grid_is_floor(clearance_last(&clearance), goals.items[i]);
    if (context->is_late || !find_route(context, walk, &clearance, result))
        return false;
    result->cost = route_cost(&result->route, walk->movement.surcharge);

    struct dijkstra_result closest;
    if (result->time != NO_ROUTE || !walk->wants_closest || !goals.count)
        return true;
    if (!closest_find(context, general_query(walk, &clearance), &closest))
        return false;
    result->has_closest = true;
    result->closest = closest.end;
    result->closest_time = closest.time;
    result->closest_route = closest.route;
    return true;
}

bool walk_solve(struct context *context, const struct walk_query *walk, struct walk_result *result)
{
    const struct arena outer = scratch_begin(context);
    const bool solved = search(context, walk, result);
    scratch_end(context, outer);
    return solved;
}
