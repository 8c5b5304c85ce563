/*
 * A simple subgoal graph (Uras, Koenig and Hernandez, 2013), for many queries on one map.
 *
 * A cheapest route bends only at corners: the cells that lie diagonally beyond the tip of a wall.
 * Two corners are joined if all the straightest routes between them are clear, and pass no third
 * corner.
 */
#ifndef MAZED_SOLVE_JUMP_POINTS_CORNER_GRAPH_H
#define MAZED_SOLVE_JUMP_POINTS_CORNER_GRAPH_H

#include "base/context.h"
#include "maze/grid.h"

enum { LANDMARKS = 8 };

struct corner_list {
    VEC_OF(uint32_t);
};

struct corner {
    struct cell cell;
    uint32_t first_link; /* its links end where those of the next corner begin */

    uint32_t parent;    /* in the search that is under way */
    uint32_t sees_goal; /* the number of the last search whose goal it was joined to */
};

struct corner_graph {
    struct arena *arena;
    struct grid floor;
    int64_t diagonal_tick;
    struct grid stops[2]; /* walls and corners: transposed, and as they lie */
    uint32_t count;
    struct corner *corners; /* in reading order, with one more that ends the links */
    uint32_t *first_of_row;
    struct corner_list links;
    int64_t *link_costs;
    int64_t *costs;    /* of each corner from the start. NEVER, but during a search */
    uint32_t *touched; /* room to list those that are not */
    uint32_t searches;
    int64_t (*landmark_costs)[LANDMARKS]; /* of each corner; NULL until they are measured */
};

/* In `arena`. Leaves *graph alone if the map has too many corners or links for it to pay. */
bool corner_graph_create(struct context *context, struct arena *arena, const struct grid *floor,
                         int64_t diagonal_tick, struct corner_graph **graph);

/* Adds the corners that a cell of floor would be joined to. If it is one, it comes first. */
bool corners_in_sight(struct context *context, struct arena *arena,
                      const struct corner_graph *graph, struct cell cell, struct corner_list *list);

#endif
