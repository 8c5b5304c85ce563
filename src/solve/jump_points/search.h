/* The cheapest route with diagonal steps that cut no corner, for one size and no weights. */
#ifndef MAZED_SOLVE_JUMP_POINTS_SEARCH_H
#define MAZED_SOLVE_JUMP_POINTS_SEARCH_H

#include "solve/search.h"

/* For one goal, and a start at which the body fits. */
route_search jump_point_search;

#endif
