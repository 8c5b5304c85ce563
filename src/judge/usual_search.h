/* The solution of the walker that most contestants write. It is right, but it queues every reached
 * cell again at each tick. */
#ifndef MAZED_JUDGE_USUAL_SEARCH_H
#define MAZED_JUDGE_USUAL_SEARCH_H

#include "solve/walk.h"

/* The contest accepted that solution, so a fair test costs it no more than this, which takes under
 * a second in C++. An open maze of the largest size needs 26 million. */
enum { MAX_FAIR_POPS = 30000000 };

/* How often it takes a cell from its queue. The walk must have a route. It takes scratch memory. */
bool usual_search_count_pops(struct context *context, const struct walk_query *walk, int64_t *pops);

#endif
