#include "solve/problem.h"

bool problem_solve(struct context *context, struct problem *problem)
{
    if (problem->is_ink ? !ink_solve(context, &problem->ink, &problem->inked)
                        : !walk_solve(context, &problem->walk, &problem->walked))
        return false;
    problem->answer = problem->is_ink ? numeral_of_unsigned(problem->inked.cells)
                                      : numeral_of_integer(problem->walked.time);
    return true;
}
