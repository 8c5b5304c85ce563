/* A problem as a check reads and solves it, before any output is looked at. Packs use it too. */
#ifndef MAZED_API_JUDGED_PROBLEM_H
#define MAZED_API_JUDGED_PROBLEM_H

#include "api/operation.h"
#include "judge/verdict.h"

/* Its state is a struct judged_problem, and it renders nothing. */
extern const struct operation judged_problem_operation;

/* Always false. */
bool refuse_route_for_ink(struct context *context);

#endif
