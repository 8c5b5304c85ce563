#include "solve/walk.h"

#include "solve/choice.h"
#include "solve/closest.h"
#include "solve/twists/breaks.h"
#include "solve/twists/fire.h"
#include "solve/twists/prefer.h"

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
    return walk->has_goal_list ? walk->goals : cells_of_one(&walk->goal);
}

bool walk_is_goal(struct context *context, const struct walk_query *walk, struct cell cell)
{
    const struct cells goals = goals_of(walk);
    for (size_t i = 0; context_scans(context, i, goals.count); i++)
        if (cell_equal(goals.items[i], cell))
            return true;
    return false;
}

static bool find_route(struct context *context, const struct search_query *query,
                       const struct twist *twist, struct search_result *found)
{
    if (twist->kind == TWIST_BREAKS)
        return breaks_search(context, query, twist->breaks, ALL_DIRECTIONS, found);
    return search_fastest(context, *query, found) &&
           (!twist_is_preference(twist) || !query->wants_route || found->time <= 0 ||
            prefer_route(context, query, twist, found));
}

/* Of equally near cells, it takes the cheapest. Only the second try works on the whole maze. */
static bool find_closest(struct context *context, const struct search_query *query,
                         const struct twist *twist, struct walk_result *result)
{
    struct search_result found = {.time = NO_ROUTE};
    for (int try = 0; try < 2 && found.time == NO_ROUTE; try++) {
        struct search_query nearer = *query;
        nearer.goals = (struct cells){0};
        if (!(try ? closest_find : closest_floor)(context, query, &nearer.goals) ||
            (nearer.goals.count && !find_route(context, &nearer, twist, &found)))
            return false;
    }
    result->has_closest = true;
    result->closest = found.goal;
    result->closest_time = found.time;
    result->closest_route = found.route;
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
        .goal_blocked = goals.count > 0 && walk->twist.kind != TWIST_BREAKS,
    };
    for (size_t i = 0; context_scans(context, i, goals.count); i++)
        result->goal_blocked &= !grid_is_floor(clearance_last(&clearance), goals.items[i]);
    if (walk->twist.kind == TWIST_FIRE &&
        !fire_narrow(context, walk->twist.fires, walk->start, &clearance, &result->burns_at))
        return false;

    const struct search_query query = {.clearance = &clearance,
                                       .movement = walk->movement,
                                       .starts = cells_of_one(&walk->start),
                                       .goals = goals,
                                       .wants_route = walk->wants_route};
    struct search_result found;
    if (!find_route(context, &query, &walk->twist, &found))
        return false;
    result->time = found.time;
    result->goal = found.time == NO_ROUTE ? walk->goal : found.goal;
    result->route = found.route;
    result->route.start = walk->start;
    result->cost = route_cost(&result->route, walk->movement.surcharge);
    return found.time != NO_ROUTE || !walk->wants_closest || !goals.count ||
           find_closest(context, &query, &walk->twist, result);
}

bool walk_solve(struct context *context, const struct walk_query *walk, struct walk_result *result)
{
    const struct arena outer = scratch_begin(context);
    const bool solved = search(context, walk, result);
    scratch_end(context, outer);
    return solved;
}
