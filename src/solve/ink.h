/* How far ink spreads, in a maze or on the endless plane: the one entry to all methods for it. */
#ifndef MAZED_SOLVE_INK_H
#define MAZED_SOLVE_INK_H

#include "base/context.h"
#include "maze/maze.h"
#include "maze/movement.h"
#include "maze/point.h"
#include "maze/route.h"
#include "rules/search.h"

struct ink_query {
    struct maze *maze; /* NULL on the plane, where only the points and the time count */
    struct points points;
    struct cells sources; /* on floor; they may repeat */
    int64_t time;         /* NEVER: until nothing changes */
    enum diagonal diagonal;
    const struct rule_set *rules; /* NULL if none is in force */
    bool has_goal;
    struct cell goal;
    bool counts_regions; /* the sources are then found, one in each region */
    bool wants_route;
    bool wants_arrivals;
    bool wants_areas;
};

static inline struct cells ink_goals(const struct ink_query *ink)
{
    return cells_of_one(ink->has_goal ? &ink->goal : NULL);
}

struct ink_result {
    uint64_t cells;
    int64_t time;       /* when the last of them turned black */
    int64_t goal_time;  /* NO_ROUTE if the ink has not got there */
    struct route route; /* from a nearest source to the goal */
    struct arrivals arrivals;
    int64_t largest_region;    /* if they are counted */
    struct areas areas;        /* if they are wanted, the smallest first */
    const struct board *board; /* only under rules */
};

/* A prepared board in the context's arena, or NULL. */
struct board *ink_board(struct context *context, const struct ink_query *query);

/* The route and the arrivals are in the context's arena. */
bool ink_solve(struct context *context, const struct ink_query *query, struct ink_result *result);

#endif
