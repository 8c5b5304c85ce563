/* The fastest way through a maze for a body that shrinks: the one entry to all searches for it. */
#ifndef MAZED_SOLVE_WALK_H
#define MAZED_SOLVE_WALK_H

#include "maze/clearance.h"
#include "maze/route.h"

struct walk_query {
    struct maze *maze;
    struct walker walker;
    struct cell start; /* both in the maze */
    struct cell goal;
    bool wants_route;
};

struct walk_result {
    int64_t time; /* or NO_ROUTE */
    struct route route;
    bool start_blocked; /* the body overlaps a wall at time 0 */
    bool goal_blocked;  /* even the last size does not fit at the goal */
};

/* Corner to corner, with sizes 5, 3 and 1. */
struct walk_query walk_of_contest(struct maze *maze, int64_t k);

/* The route is in the context's arena. */
bool walk_solve(struct context *context, const struct walk_query *walk, struct walk_result *result);

#endif
