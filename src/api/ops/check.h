/* The check operation. The checker command reads its problem in the same way. */
#ifndef MAZED_API_OPS_CHECK_H
#define MAZED_API_OPS_CHECK_H

#include "api/input.h"
#include "judge/feedback.h"

/* Reads the problem that the task option names, and how it is judged. */
bool check_decode_problem(struct context *context, struct input *input, struct problem *problem,
                          struct judging *judging);

struct audience check_audience(const struct options *options);

/* Always false. */
bool refuse_route_for_ink(struct context *context);

/* Of a check that has run. */
const struct ruling *check_ruling(const void *state);

/* `mistakes` has a bit for each. */
void json_put_mistakes(struct buffer *out, const char *name, unsigned mistakes,
                       enum language language);

#endif
