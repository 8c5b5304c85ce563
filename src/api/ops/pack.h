/* The pack operation. The commands that print one file of a package read the same options. */
#ifndef MAZED_API_OPS_PACK_H
#define MAZED_API_OPS_PACK_H

#include "api/input.h"

/* `state` is a struct package. It gets no seed and no tests. */
bool package_decode(struct context *context, struct input *input, void *state);

#endif
