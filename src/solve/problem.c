#include "solve/problem.h"

#include "solve/regions.h"

bool problem_solve(struct context *context, struct problem *problem)
{
    if (problem->counts_regions && !regions_find(context, &problem->ink, &problem->largest_region))
        return false;
    if (problem->is_ink ? !ink_solve(context, &problem->ink, &problem->inked)
                        : !walk_solve(context, &problem->walk, &problem->walked))
        return false;
    if (problem->counts_regions)
        snprintf(problem->answer, sizeof problem->answer, "%zu", problem->ink.sources.count);
    else if (problem->is_ink)
        snprintf(problem->answer, sizeof problem->answer, "%" PRIu64, problem->inked.cells);
    else if (problem_has_cost(problem))
        snprintf(problem->answer, sizeof problem->answer, "%.8f", problem->walked.cost);
    else
        snprintf(problem->answer, sizeof problem->answer, "%" PRId64, problem->walked.time);
    return true;
}

size_t problem_cell_count(const struct problem *problem)
{
    return problem_maze(problem) ? (size_t)grid_area(&problem_maze(problem)->grid) : 0;
}
