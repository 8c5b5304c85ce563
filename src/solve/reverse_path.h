/* A route as a search finds it: from its last step to its first, and without waits. */
#ifndef MAZED_SOLVE_REVERSE_PATH_H
#define MAZED_SOLVE_REVERSE_PATH_H

#include "maze/clearance.h"
#include "maze/movement.h"
#include "maze/route.h"

/* All zeros is an empty path. */
struct reverse_path {
    VEC_OF(uint8_t); /* each is a count of steps times LEG_CODES, plus their direction */
};

/* Adds the steps that come before all others so far, in scratch memory. */
static inline bool reverse_path_add(struct context *context, struct reverse_path *path,
                                    enum direction direction, int32_t steps)
{
    enum { MAX_STEPS = UINT8_MAX / LEG_CODES };
    for (; steps > 0; steps -= MAX_STEPS)
        if ((steps > MAX_STEPS && !context_spend(context, 2)) ||
            !VEC_PUSH(&context->scratch, path,
                      (uint8_t)((uint32_t)MIN(steps, MAX_STEPS) * LEG_CODES + direction)))
            return false;
    return true;
}

/* Makes the route that follows `path` and takes each step as soon as it is legal. */
bool route_from_reverse_path(struct context *context, const struct clearance *clearance,
                             enum diagonal diagonal, struct cell start,
                             const struct reverse_path *path, struct route *route);

#endif
