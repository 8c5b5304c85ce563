/* One of the two problems with its result, for the layers that judge or show either. */
#ifndef MAZED_SOLVE_PROBLEM_H
#define MAZED_SOLVE_PROBLEM_H

#include "base/numeral.h"
#include "solve/ink.h"
#include "solve/walk.h"

/* In the order of the words of the option. */
enum task { TASK_WALK, TASK_INK };

struct problem {
    enum task task;
    union {
        struct {
            struct walk_query walk;
            struct walk_result walked;
        };
        struct {
            struct ink_query ink;
            struct ink_result inked;
        };
    };
    char answer[32]; /* the number that a judge compares */
};

/* What both kinds of problem have. It may point into the problem. */
struct summary {
    struct maze *maze; /* NULL on the plane */
    struct walker walker;
    struct cells starts;
    struct cells goals;

    /* These need it solved. */
    int64_t time;       /* of the walk, or of the last ink */
    uint64_t cells;     /* on the route, or inked */
    struct route route; /* where there is none to a goal, it may be that to the closest cell */
    const struct arrivals *arrivals; /* of ink; else NULL */
    const struct board *board;       /* under rules; else NULL */
};

struct summary problem_summary(const struct problem *problem);

/* Adds to what the solver has to find. Only ink has arrivals. */
void problem_want(struct problem *problem, bool route, bool arrivals);

/* Fills in the result and the answer. */
bool problem_solve(struct context *context, struct problem *problem);

/* Whether there is no route, or floor stays without ink. */
bool problem_falls_short(struct context *context, const struct problem *problem);

/* NULL on the plane. */
static inline struct maze *problem_maze(const struct problem *problem)
{
    return problem->task == TASK_INK ? problem->ink.maze : problem->walk.maze;
}

/* NULL if none is in force. */
static inline const struct rule_set *problem_rules(const struct problem *problem)
{
    return problem->task == TASK_INK ? problem->ink.rules : problem->walk.rules;
}

static inline bool problem_counts_regions(const struct problem *problem)
{
    return problem->task == TASK_INK && problem->ink.counts_regions;
}

/* Whether the answer is a cost with decimals, and not a time. */
static inline bool problem_has_cost(const struct problem *problem)
{
    return problem->task == TASK_WALK && problem->walk.movement.surcharge > 0 &&
           problem->walked.time != NO_ROUTE;
}

#endif
