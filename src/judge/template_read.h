/* Reads a contestant's output by the template that writes the answer. */
#ifndef MAZED_JUDGE_TEMPLATE_READ_H
#define MAZED_JUDGE_TEMPLATE_READ_H

#include "judge/contestant_output.h"
#include "render/template.h"
#include "solve/problem.h"

/* Refuses a form by which no output could be judged for certain. The problem need not be solved. */
bool print_form_check_readable(struct context *context, const struct print_form *form,
                               const struct problem *problem);

/* False only if memory or time runs out. The result points into `output` and into the context's
 * arena. */
bool template_read(struct context *context, const struct template *template, int base,
                   const struct problem *problem, struct slice output,
                   struct contestant_output *printed);

#endif
