/* A maze, apart from any question about it. It is made once, and any number of queries run on it.
 * What one of them prepares from the grid is kept for the next. */
#ifndef MAZED_MAZE_MAZE_H
#define MAZED_MAZE_MAZE_H

#include "maze/grid.h"

struct maze {
    struct arena *arena; /* holds the maze, and all that is prepared from it */
    struct grid grid;

    /* Where a body fits, for the first sizes that were asked for. See clearance.h. */
    int eroded_count;
    struct eroded {
        int32_t size;
        struct grid fits;
    } eroded[MAX_SIZES];
};

/* A maze of walls only, or NULL. The caller keeps rows x cols within MAX_CELLS. */
struct maze *maze_create(struct arena *arena, int32_t rows, int32_t cols);

#endif
