/* Ink that spreads through a maze. */
#ifndef MAZED_SOLVE_INK_H
#define MAZED_SOLVE_INK_H

#include "maze/route.h"

struct ink_problem {
    const struct grid *grid;
    struct cells sources; /* on floor; they may repeat */
    int64_t time;         /* NEVER: until nothing changes */
    bool has_goal;
    struct cell goal;
    bool wants_route;
    bool wants_arrivals;
};

struct ink_result {
    int64_t cells;
    int64_t time;       /* when the last of them turned black */
    int64_t goal_time;  /* NO_ROUTE if the ink has not got there */
    struct route route; /* from a nearest source to the goal */
    int32_t *arrivals;  /* row by row; -1 for walls and for cells not reached */
};

/* The route and the arrivals are in the context's arena. It may release all scratch memory. */
bool ink_solve(struct context *context, const struct ink_problem *problem, struct ink_result *ink);

#endif
