#include "solve/problem.h"

#include "solve/regions.h"

static struct summary summary_of_walk(const struct walk_query *walk,
                                      const struct walk_result *walked)
{
    return (struct summary){.maze = walk->maze,
                            .walker = walk->walker,
                            .starts = cells_of_one(&walk->start),
                            .goals = walk_goals(walk),
                            .time = walked->time,
                            .cells = (uint64_t)walked->route.steps + 1,
                            .route = walked->has_closest ? walked->closest_route : walked->route,
                            .board = walked->board};
}

static struct summary summary_of_ink(const struct ink_query *ink, const struct ink_result *inked)
{
    return (struct summary){.maze = ink->maze,
                            .walker = walker_of_size(1),
                            .starts = ink->sources,
                            .goals = ink_goals(ink),
                            .time = inked->time,
                            .cells = inked->cells,
                            .route = inked->route,
                            .arrivals = &inked->arrivals,
                            .board = inked->board};
}

struct summary problem_summary(const struct problem *problem)
{
    return problem->task == TASK_INK ? summary_of_ink(&problem->ink, &problem->inked)
                                     : summary_of_walk(&problem->walk, &problem->walked);
}

void problem_want(struct problem *problem, bool route, bool arrivals)
{
    if (problem->task == TASK_WALK) {
        problem->walk.wants_route |= route;
    } else {
        problem->ink.wants_route |= route;
        problem->ink.wants_arrivals |= arrivals;
    }
}

static bool solve_walk(struct context *context, struct problem *problem)
{
    if (!walk_solve(context, &problem->walk, &problem->walked))
        return false;
    if (problem_has_cost(problem))
        snprintf(problem->answer, sizeof problem->answer, "%.8f", problem->walked.cost);
    else
        snprintf(problem->answer, sizeof problem->answer, "%" PRId64, problem->walked.time);
    return true;
}

static bool solve_ink(struct context *context, struct problem *problem)
{
    struct ink_query *ink = &problem->ink;
    int64_t largest_region = 0;
    struct areas areas = {0};
    if ((ink->counts_regions && !regions_find(context, ink, &areas, &largest_region)) ||
        !ink_solve(context, ink, &problem->inked))
        return false;
    problem->inked.largest_region = largest_region;
    problem->inked.areas = areas;
    snprintf(problem->answer, sizeof problem->answer, "%" PRIu64,
             ink->counts_regions ? ink->sources.count : problem->inked.cells);
    return true;
}

bool problem_solve(struct context *context, struct problem *problem)
{
    return problem->task == TASK_INK ? solve_ink(context, problem) : solve_walk(context, problem);
}

bool problem_falls_short(struct context *context, const struct problem *problem)
{
    if (problem->task == TASK_WALK)
        return problem->walked.time == NO_ROUTE;
    return problem->ink.maze &&
           problem->inked.cells < (uint64_t)maze_count_floor(context, problem->ink.maze);
}
