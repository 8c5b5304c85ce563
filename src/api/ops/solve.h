/* The state of the solve operation. The check operation builds on it. */
#ifndef MAZED_API_OPS_SOLVE_H
#define MAZED_API_OPS_SOLVE_H

#include "api/operation.h"
#include "api/route_output.h"
#include "solve/walk.h"

struct solve {
    struct walk_problem walk;
    struct route_output route_output;
    bool echoes;
    struct walk_result result;
};

#endif
