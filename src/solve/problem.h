/* One of the two problems with its result, for the layers that judge or show either. */
#ifndef MAZED_SOLVE_PROBLEM_H
#define MAZED_SOLVE_PROBLEM_H

#include "base/numeral.h"
#include "solve/ink.h"
#include "solve/walk.h"

struct problem {
    bool is_ink;
    struct walk_query walk; /* these two unless it is ink */
    struct walk_result walked;
    struct ink_query ink;
    struct ink_result inked;
    bool counts_regions; /* the ink's sources are then found, one in each region */
    int64_t largest_region;
    char answer[32]; /* the number that a judge compares */
};

/* Fills in the result and the answer. */
bool problem_solve(struct context *context, struct problem *problem);

/* 0 on the plane. */
size_t problem_cell_count(const struct problem *problem);

/* NULL on the plane. */
static inline struct maze *problem_maze(const struct problem *problem)
{
    return problem->is_ink ? problem->ink.maze : problem->walk.maze;
}

/* The route to show: where there is none to a goal, it may be that to the closest cell. */
static inline const struct route *problem_route(const struct problem *problem)
{
    return problem->is_ink               ? &problem->inked.route
           : problem->walked.has_closest ? &problem->walked.closest_route
                                         : &problem->walked.route;
}

/* Whether the answer is a cost with decimals, and not a time. */
static inline bool problem_has_cost(const struct problem *problem)
{
    return !problem->is_ink && problem->walk.movement.surcharge > 0 &&
           problem->walked.time != NO_ROUTE;
}

#endif
