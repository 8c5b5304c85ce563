/* The fastest way through a maze for a body that shrinks: the one entry to all searches for it. */
#ifndef MAZED_SOLVE_WALK_H
#define MAZED_SOLVE_WALK_H

#include "maze/clearance.h"
#include "maze/movement.h"
#include "maze/route.h"
#include "maze/twist.h"

struct walk_query {
    struct maze *maze;
    struct walker walker;
    struct cell start; /* both in the maze */
    struct cell goal;
    struct cells
        goals; /* unless there is just the one. `goal` is then the first, if there is any */
    bool has_goal_list;
    struct movement movement;
    struct twist twist;
    bool wants_route;
    bool wants_closest;
};

struct walk_result {
    int64_t time;     /* or NO_ROUTE */
    double cost;      /* with a surcharge on diagonals */
    struct cell goal; /* the one that is reached, else the first */
    struct route route;
    bool start_blocked;      /* the body overlaps a wall at time 0 */
    bool goal_blocked;       /* even the last size does not fit at any goal */
    const int32_t *burns_at; /* with fire: for each cell, row by row, or -1 */

    /* If there is no route, and it is wanted. */
    bool has_closest;
    struct cell closest;
    int64_t closest_time;
    struct route closest_route;
};

/* Corner to corner, with sizes 5, 3 and 1. */
struct walk_query walk_of_contest(struct maze *maze, int64_t k);

/* The result is in the context's arena. */
bool walk_solve(struct context *context, const struct walk_query *walk, struct walk_result *result);

bool walk_is_goal(struct context *context, const struct walk_query *walk, struct cell cell);

#endif
