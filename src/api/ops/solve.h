/* The solve operation. The check operation reads its problem in the same way. */
#ifndef MAZED_API_OPS_SOLVE_H
#define MAZED_API_OPS_SOLVE_H

#include "api/input.h"

bool walk_decode(struct context *context, const struct input *input, struct walk_query *walk);

#endif
