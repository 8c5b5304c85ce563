#include "solve/walk.h"

#include "solve/tile_astar/search.h"

struct walk_query walk_of_contest(struct maze *maze, int64_t k)
{
    const struct walker walker = walker_of_contest(k);
    return (struct walk_query){.maze = maze,
                               .walker = walker,
                               .start = corner_start(walker.sizes[0]),
                               .goal = corner_goal(&maze->grid, walker.sizes[0])};
}

static bool search(struct context *context, const struct walk_query *walk,
                   struct walk_result *result)
{
    const struct schedule schedule = schedule_of(&walk->walker);
    struct clearance clearance;
    if (!clearance_find(context, walk->maze, &schedule, &clearance))
        return false;
    *result = (struct walk_result){
        .start_blocked = !grid_is_floor(&clearance.fits[0], walk->start),
        .goal_blocked = !grid_is_floor(clearance_last(&clearance), walk->goal),
    };
    return tile_astar(context, &clearance, walk->start, walk->goal, &result->time,
                      walk->wants_route ? &result->route : NULL);
}

bool walk_solve(struct context *context, const struct walk_query *walk, struct walk_result *result)
{
    const struct arena outer = scratch_begin(context);
    const bool solved = search(context, walk, result);
    scratch_end(context, outer);
    return solved;
}
