/* Plays a contestant's route by the rules. */
#ifndef MAZED_JUDGE_REPLAY_H
#define MAZED_JUDGE_REPLAY_H

#include "solve/walk.h"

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
};

bool replay_route(struct context *context, const struct walk_query *walk, struct slice legs,
                  struct replay *replay);

#endif
