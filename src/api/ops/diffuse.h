/* The diffuse operation. The check operation reads its problem in the same way. */
#ifndef MAZED_API_OPS_DIFFUSE_H
#define MAZED_API_OPS_DIFFUSE_H

#include "api/input.h"

bool ink_decode(struct context *context, const struct input *input, struct problem *problem);

#endif
