/* Whether outputs can be judged by a template. */
#ifndef MAZED_JUDGE_TEMPLATE_VETTING_H
#define MAZED_JUDGE_TEMPLATE_VETTING_H

#include "judge/walk_verdict.h"
#include "solve/problem.h"

/* Refuses a form by which no output could be judged for certain. The problem need not be solved. */
bool judging_check_form(struct context *context, const struct judging *judging,
                        const struct problem *problem);

#endif
