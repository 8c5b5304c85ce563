/* Finds the name that a user probably meant. */
#ifndef MAZED_BASE_SPELLING_H
#define MAZED_BASE_SPELLING_H

#include "base/slice.h"

/* Start with only `typed` set, and offer every valid name. */
struct suggestion {
    struct slice typed;
    const char *nearest;
    size_t distance;
};

void suggestion_offer(struct suggestion *suggestion, const char *name);

#endif
