#include "solve/problem.h"

bool problem_solve(struct context *context, struct problem *problem)
{
    if (problem->is_ink ? !ink_solve(context, &problem->ink, &problem->inked)
                        : !walk_solve(context, &problem->walk, &problem->walked))
        return false;
    if (problem->is_ink)
        snprintf(problem->answer, sizeof problem->answer, "%" PRIu64, problem->inked.cells);
    else if (problem_has_cost(problem))
        snprintf(problem->answer, sizeof problem->answer, "%.8f", problem->walked.cost);
    else
        snprintf(problem->answer, sizeof problem->answer, "%" PRId64, problem->walked.time);
    return true;
}
