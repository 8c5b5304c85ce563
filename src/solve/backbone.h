/*
 * For many queries on a labyrinth. With all its dead ends peeled off, what is left of a maze is its
 * backbone. A route needs only that, and the two branches that lead from its ends to it.
 */
#ifndef MAZED_SOLVE_BACKBONE_H
#define MAZED_SOLVE_BACKBONE_H

#include "solve/search.h"

/* The part of the query's maze that holds a fastest route, in scratch memory. *trimmed stays NULL
 * unless the maze is shared, uniform and mostly dead ends, and a body of size 1 starts on floor. */
bool backbone_trim(struct context *context, const struct search_query *query,
                   struct maze **trimmed);

#endif
