/* Two wrong searches from published solutions, whose results depend on single cells and their
 * order. */
#ifndef MAZED_JUDGE_MISTAKES_BY_CELL_H
#define MAZED_JUDGE_MISTAKES_BY_CELL_H

#include "solve/walk.h"

/* Both set *answer, perhaps to NO_ROUTE, and take scratch memory. */

/* `order` is that in which the neighbours are tried. */
bool simulate_waiting_when_stuck(struct context *context, const struct walk_query *walk,
                                 const enum direction order[DIRECTION_COUNT], int64_t *answer);

bool simulate_testing_cell_left(struct context *context, const struct walk_query *walk,
                                int64_t *answer);

#endif
