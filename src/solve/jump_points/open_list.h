/* The jump points that a search has met, by cell, and a heap of those that it has yet to expand. */
#ifndef MAZED_SOLVE_JUMP_POINTS_OPEN_LIST_H
#define MAZED_SOLVE_JUMP_POINTS_OPEN_LIST_H

#include "base/context.h"
#include "maze/grid.h"

/* An item of the heap of an A* search. */
struct candidate {
    int64_t estimate; /* of the whole route through it */
    int64_t cost;     /* it is out of date if its point has got cheaper since */
    uint32_t point;
};

struct candidates {
    VEC_OF(struct candidate);
};

struct jump_point {
    struct cell cell;
    int64_t cost; /* from the start */
    uint32_t parent;
    enum direction direction; /* of the last step */
};

/* Ready for use once `arena` is set and the rest is zero. Its size follows the search, not the
 * maze. */
struct open_list {
    struct arena *arena;
    bool refused;
    struct {
        VEC_OF(struct jump_point);
    } points;
    struct candidates heap;
    uint32_t *slots; /* a hash table of 1 plus the index of a point, or 0 */
    int slot_bits;
};

/* Adds the point, unless its cell has been reached as cheaply. */
void open_list_offer(struct open_list *list, struct jump_point point, int64_t estimate);

/* Takes the point with the least estimate. False if none is left. */
bool open_list_take(struct open_list *list, struct candidate *best);

#endif
