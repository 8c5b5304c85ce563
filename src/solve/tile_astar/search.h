/* The fastest way through a maze for a body that shrinks. */
#ifndef MAZED_SOLVE_TILE_ASTAR_SEARCH_H
#define MAZED_SOLVE_TILE_ASTAR_SEARCH_H

#include "solve/search.h"

/* For plain steps and one goal. It takes O(cells) time and scratch memory, however long the phases
 * are, and never gives up. */
route_search tile_astar;

#endif
