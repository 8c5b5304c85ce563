/* The parts of a maze's floor that ink cannot pass between. */
#ifndef MAZED_SOLVE_REGIONS_H
#define MAZED_SOLVE_REGIONS_H

#include "solve/ink.h"

/* Gives the ink one source in each region, in the context's arena, and measures the largest. */
bool regions_find(struct context *context, struct ink_query *ink, int64_t *largest);

#endif
