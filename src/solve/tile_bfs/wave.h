/* A route by breadth-first search on tiles, where every step takes one tick: with any diagonals,
 * any number of goals, and a body that shrinks. */
#ifndef MAZED_SOLVE_TILE_BFS_WAVE_H
#define MAZED_SOLVE_TILE_BFS_WAVE_H

#include "solve/search.h"

route_search tile_wave;

#endif
