/* Walking back from the goal, along the directions that a search has left in its quilt. */
#ifndef MAZED_MAZE_TRACE_H
#define MAZED_MAZE_TRACE_H

#include "maze/corridor.h"
#include "maze/patch.h"
#include "maze/route.h"

/* `corridors` are those that the search has run along, or NULL. */
bool trace_back(struct work *work, struct quilt *quilt, const struct corridors *corridors,
                struct cell start, struct trail *trail);

#endif
