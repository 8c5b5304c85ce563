#include "solve/walk.h"

#include "solve/tile_astar/search.h"

struct walk_problem walk_of_contest(const struct grid *grid, int64_t k)
{
    const struct walker walker = walker_of_contest(k);
    return (struct walk_problem){*grid, walker, corner_start(walker.sizes[0]),
                                 corner_goal(grid, walker.sizes[0])};
}

bool walk_solve(struct context *context, const struct walk_problem *walk, bool wants_route,
                struct walk_result *result)
{
    const struct schedule schedule = schedule_of(&walk->walker);
    struct clearance clearance;
    if (!clearance_find(context, &walk->grid, &schedule, &clearance))
        return false;
    *result = (struct walk_result){
        .start_blocked = !grid_is_floor(&clearance.fits[0], walk->start),
        .goal_blocked = !grid_is_floor(clearance_last(&clearance), walk->goal),
    };
    return search_fastest(context, &clearance, walk->start, walk->goal, &result->time,
                          wants_route ? &result->route : NULL);
}
