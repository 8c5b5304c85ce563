#include "solve/walk.h"

#include "solve/tile_astar/search.h"

struct walk walk_of_contest(const struct grid *grid, int64_t k)
{
    const struct body body = body_of_contest(k);
    return (struct walk){*grid, body, corner_start(body.sizes[0]),
                         corner_goal(grid, body.sizes[0])};
}

bool walk_solve(struct work *work, const struct walk *walk, bool wants_route,
                struct solution *solution)
{
    const struct schedule schedule = schedule_of(&walk->body);
    struct clearance clearance;
    if (!clearance_find(work, &walk->grid, &schedule, &clearance))
        return false;
    *solution = (struct solution){
        .start_blocked = !grid_is_floor(&clearance.fits[0], walk->start),
        .goal_blocked = !grid_is_floor(clearance_last(&clearance), walk->goal),
    };
    return search_fastest(work, &clearance, walk->start, walk->goal, &solution->time,
                          wants_route ? &solution->route : NULL);
}
