/* Plays a contestant's route by the rules. */
#ifndef MAZED_RULES_REPLAY_H
#define MAZED_RULES_REPLAY_H

#include "maze/route.h"
#include "rules/board.h"

enum replay_end {
    REPLAY_LEGAL,
    REPLAY_FAULT,
    REPLAY_NOT_NEIGHBOURS, /* it jumps, where all steps are to neighbours */
    REPLAY_ENDLESS,        /* given up while still legal: no fastest route is nearly so long */
};

struct replay {
    enum replay_end end;
    struct route route; /* the legal part, with all its waits, in the context's arena */
    struct cell cell;   /* where that ends */
    struct illegal_move fault;
    const struct rule *refused_by; /* NULL if walls or the edge are at fault */
};

/* If the legs are made from a list of positions, each step waits for as long as it must, and both
 * ends of a transport must be among them. */
bool replay_route(struct context *context, const struct board *board, struct cell start,
                  struct slice legs, bool are_positions, struct replay *replay);

#endif
