/* A* a cell at a time: the general search, which is right for every mix of rules. */
#ifndef MAZED_SOLVE_BY_CELL_ASTAR_H
#define MAZED_SOLVE_BY_CELL_ASTAR_H

#include "solve/search.h"

route_search astar;

#endif
