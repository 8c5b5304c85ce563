/* The rules, played one tick and one cell at a time. This shares no logic with the solvers. */
#ifndef MAZED_TESTS_NAIVE_H
#define MAZED_TESTS_NAIVE_H

#include "judge/mistakes.h"
#include "solve/ink.h"

#define NO_MISTAKE MISTAKE_COUNT

bool naive_fits(const struct grid *grid, struct cell cell, int32_t size);

/* The answer that a solution with `mistake` gives. */
int64_t naive_walk(struct context *context, const struct walk_query *walk, enum mistake mistake);

/* When the packed `legs` end, if they are legal and lead from the start to the goal; else NO_ROUTE.
 */
int64_t naive_replay(const struct walk_query *walk, struct slice legs);

/* Each cell's arrival time, or -1. */
int32_t *naive_spread(struct context *context, const struct ink_query *query);

/* Counts cell by cell, so the points must lie close together. */
int64_t naive_plane(const struct points *sources, int32_t time, enum mistake mistake);

#endif
