/* A scenario of the Moving AI Lab: queries on one map, each with its published length. */
#ifndef MAZED_READ_FORMATS_SCENARIO_H
#define MAZED_READ_FORMATS_SCENARIO_H

#include "base/context.h"
#include "maze/grid.h"

struct scenario_query {
    struct cell start;
    struct cell goal;
    double length;
};

struct scenario {
    VEC_OF(struct scenario_query);
};

/* Refuses a broken line, and one that is for a map of another size. */
bool scenario_read(struct context *context, struct slice text, const struct grid *map,
                   struct scenario *scenario);

#endif
