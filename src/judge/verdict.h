/* Rules on a contestant's output, for either problem. */
#ifndef MAZED_JUDGE_VERDICT_H
#define MAZED_JUDGE_VERDICT_H

#include "judge/mistakes.h"
#include "judge/walk_verdict.h"
#include "solve/problem.h"

struct judged_problem {
    struct problem problem;
    struct judging judging;
};

/* Sets what the solver has to find for judge_output. */
void judging_prepare(const struct judging *judging, struct problem *problem);

/* The problem must be solved. Any bytes get a verdict: false means that memory or time ran out. */
bool judge_output(struct context *context, const struct problem *problem, struct judging judging,
                  struct slice output, struct ruling *ruling);

#endif
