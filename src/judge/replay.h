/* Plays a contestant's route by the rules. */
#ifndef MAZED_JUDGE_REPLAY_H
#define MAZED_JUDGE_REPLAY_H

#include "solve/problem.h"

struct replay {
    enum {
        REPLAY_LEGAL,
        REPLAY_FAULT,
        REPLAY_ENDLESS, /* given up while still legal: no fastest route is nearly so long */
    } end;
    struct cell cell; /* where the legal part ends, and when */
    int64_t time;
    int64_t diagonal_ticks;
    struct illegal_move fault;
    enum obstacle { OBSTACLE_WALL, OBSTACLE_FIRE, OBSTACLE_NO_BREAKS } obstacle; /* of that move */
    int64_t steps;
};

/* The problem must be solved. If the route `omits_waits`, each step waits for as long as it must.
 */
bool replay_route(struct context *context, const struct problem *problem, struct slice legs,
                  bool omits_waits, struct replay *replay);

static inline double replay_cost(const struct replay *replay, struct movement movement)
{
    return (double)replay->time + movement.surcharge * (double)replay->diagonal_ticks;
}

#endif
