/* Plays a contestant's route by the rules. */
#ifndef MAZED_JUDGE_REPLAY_H
#define MAZED_JUDGE_REPLAY_H

#include "solve/walk.h"

/* The first move that breaks the rules. */
struct illegal_move {
    int64_t time;     /* of its departure */
    struct cell cell; /* that it leads to, which may be one step outside the maze */
    int32_t size;
    int64_t opens_at; /* when it would have been legal, or NEVER */
};

struct replay {
    enum {
        REPLAY_LEGAL,
        REPLAY_FAULT,
        REPLAY_ENDLESS, /* given up while still legal: no fastest route is nearly so long */
    } end;
    struct cell cell; /* where the legal part ends, and when */
    int64_t time;
    struct illegal_move fault;
};

/* `moves` must consist of legs. */
bool replay_route(struct context *context, const struct walk_problem *walk, struct slice moves,
                  struct replay *replay);

#endif
