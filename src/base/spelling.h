/* Finds the name that a user probably meant. */
#ifndef MAZED_BASE_SPELLING_H
#define MAZED_BASE_SPELLING_H

#include "base/slice.h"

/* Start with only `typed` set, and offer every valid name. */
struct nearest_name {
    struct slice typed;
    const char *name;
    size_t distance;
};

void nearest_name_offer(struct nearest_name *nearest, const char *name);

#endif
