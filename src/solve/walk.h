/* The fastest way through a maze for a body that shrinks: the one entry to all searches for it. */
#ifndef MAZED_SOLVE_WALK_H
#define MAZED_SOLVE_WALK_H

#include "maze/clearance.h"
#include "maze/movement.h"
#include "maze/route.h"
#include "rules/prefer.h"

struct walk_query {
    struct maze *maze;
    struct walker walker;
    struct cell start; /* both in the maze */
    struct cell goal;
    struct cells
        goals; /* unless there is just the one. `goal` is then the first, if there is any */
    bool has_goal_list;
    struct movement movement;
    const struct rule_set *rules; /* NULL if none is in force */
    struct preference preference;
    bool wants_route;
    bool wants_closest;
};

struct walk_result {
    int64_t time;     /* or NO_ROUTE */
    double cost;      /* with a surcharge on diagonals */
    struct cell goal; /* the one that is reached, else the first */
    struct route route;
    bool start_blocked;        /* the body overlaps a wall at time 0 */
    bool goal_blocked;         /* even the last size does not fit at any goal */
    const struct board *board; /* only under rules */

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

static inline struct cells walk_goals(const struct walk_query *walk)
{
    return walk->has_goal_list ? walk->goals : cells_of_one(&walk->goal);
}

/* A prepared board, or NULL. It is in the context's arena, but under a shrinking body it may point
 * to scratch memory. */
struct board *walk_board(struct context *context, const struct walk_query *walk);

#endif
