/* The whole problem of the shrinking walker, and its solution. */
#ifndef MAZED_SOLVE_WALK_H
#define MAZED_SOLVE_WALK_H

#include "maze/route.h"

/* The bounds of the contest's tests. */
enum { CONTEST_MIN_N = 5, CONTEST_MAX_N = 300, CONTEST_MIN_K = 1, CONTEST_MAX_K = 1000 };

struct walk_problem {
    struct grid grid;
    struct walker walker;
    struct cell start; /* both in the maze */
    struct cell goal;
};

struct walk_result {
    int64_t time; /* or NO_ROUTE */
    struct route route;
    bool start_blocked; /* the body overlaps a wall at time 0 */
    bool goal_blocked;  /* even the last size does not fit at the goal */
};

/* Corner to corner, with sizes 5, 3 and 1. */
struct walk_problem walk_of_contest(const struct grid *grid, int64_t k);

bool walk_solve(struct context *context, const struct walk_problem *walk, bool wants_route,
                struct walk_result *result);

#endif
