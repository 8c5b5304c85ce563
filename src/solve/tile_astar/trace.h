/* Walking back from the goal, along the directions that a search has left in its tile map. */
#ifndef MAZED_SOLVE_TILE_ASTAR_TRACE_H
#define MAZED_SOLVE_TILE_ASTAR_TRACE_H

#include "solve/corridor.h"
#include "solve/reverse_path.h"
#include "solve/tile_astar/tile_map.h"

/* `corridors` are those that the search has run along, or NULL. */
bool trace_back(struct context *context, struct tile_map *map, const struct corridors *corridors,
                struct cell start, struct reverse_path *path);

#endif
