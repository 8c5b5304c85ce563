/* Whether outputs can be judged by a template. */
#ifndef MAZED_JUDGE_TEMPLATE_VETTING_H
#define MAZED_JUDGE_TEMPLATE_VETTING_H

#include "render/template.h"
#include "solve/problem.h"

/* Refuses a form by which no output could be judged for certain. The problem need not be solved. */
bool print_form_check_readable(struct context *context, const struct print_form *form,
                               const struct problem *problem);

#endif
