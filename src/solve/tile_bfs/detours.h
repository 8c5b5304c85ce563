/* The rest of a search for one goal, by straight steps of one tick, from the frontier of a wave. */
#ifndef MAZED_SOLVE_TILE_BFS_DETOURS_H
#define MAZED_SOLVE_TILE_BFS_DETOURS_H

#include "solve/reverse_path.h"
#include "solve/tile_bfs/bfs.h"

/* It takes its memory in blocks of 64 x 8 cells, which a narrow maze would leave empty. */
static inline bool detours_pay(const struct grid *grid)
{
    enum { LEAST_SIDE = 64 };
    return MIN(grid->rows, grid->cols) >= LEAST_SIDE;
}

struct detour_result {
    int64_t ticks;    /* from the frontier, or NO_ROUTE */
    struct cell from; /* where `path` leaves it */
    struct reverse_path path;
};

/* The goal must be unvisited. It works in scratch memory, and leaves `bfs` as it is. */
bool detours_search(const struct bfs *bfs, struct cell goal, bool wants_path,
                    struct detour_result *result);

#endif
