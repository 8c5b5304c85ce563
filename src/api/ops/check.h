/* The check operation. The checker command reads its problem in the same way. */
#ifndef MAZED_API_OPS_CHECK_H
#define MAZED_API_OPS_CHECK_H

#include "api/input.h"

/* Reads the problem that the task option names. */
bool check_decode_problem(struct context *context, struct input *input, struct problem *problem);

#endif
