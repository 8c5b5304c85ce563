/* The parts of a maze's floor that ink cannot pass between. */
#ifndef MAZED_SOLVE_REGIONS_H
#define MAZED_SOLVE_REGIONS_H

#include "solve/ink.h"

/* Gives the ink one source in each region, in the context's arena, and measures them. */
bool regions_find(struct context *context, struct ink_query *ink, struct areas *areas,
                  int64_t *largest);

#endif
