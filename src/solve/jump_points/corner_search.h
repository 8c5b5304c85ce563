/* A* on the graph of corners. */
#ifndef MAZED_SOLVE_JUMP_POINTS_CORNER_SEARCH_H
#define MAZED_SOLVE_JUMP_POINTS_CORNER_SEARCH_H

#include "solve/jump_points/corner_graph.h"
#include "solve/reverse_path.h"

/* Both ends must be floor. */
bool corner_search(struct context *context, struct corner_graph *graph, struct cell start,
                   struct cell goal, struct reverse_path *path, bool *found);

#endif
