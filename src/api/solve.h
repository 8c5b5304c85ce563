/* The state of the solve operation. The check operation builds on it. */
#ifndef MAZED_API_SOLVE_H
#define MAZED_API_SOLVE_H

#include "api/directions.h"
#include "api/operation.h"
#include "maze/walk.h"

struct solve {
    struct walk walk;
    struct directions directions;
    bool echoes;
    struct solution solution;
};

#endif
