/* A frontier of a few cells, each in a straight corridor, leaps ahead instead of creeping. */
#ifndef MAZED_SOLVE_TILE_BFS_LEAPS_H
#define MAZED_SOLVE_TILE_BFS_LEAPS_H

#include "solve/corridor.h"
#include "solve/tile_bfs/bfs.h"

/* Ready for use once the first two are set and the rest is zero. */
struct leaps {
    struct bfs *bfs;
    struct cells goals;         /* no leap passes one */
    struct corridors corridors; /* prepared when first needed */
    int64_t ticks_to_try;
    int64_t pause;
};

/* Moves the frontier on by one tick or more, up to `ticks_left`, and tells how many. That may be
 * more than 1 only once the grid is final. The cells leapt over are not marked, but the one behind
 * each tip is, which seals them off. */
bool leaps_advance(struct leaps *leaps, int64_t ticks_left, int32_t *ticks);

#endif
