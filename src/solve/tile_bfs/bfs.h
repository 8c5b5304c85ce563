/* Breadth-first search a tick at a time, on tiles: the work is in proportion to the frontier. */
#ifndef MAZED_SOLVE_TILE_BFS_BFS_H
#define MAZED_SOLVE_TILE_BFS_BFS_H

#include "maze/movement.h"
#include "solve/tile.h"

/* The part of the frontier that lies in one tile. */
struct frontier_tile {
    uint32_t tile;
    uint64_t cells;
};

struct frontier {
    VEC_OF(struct frontier_tile);
};

struct bfs {
    struct context *context;
    const struct grid *grid;
    enum diagonal diagonal;
    struct tiling tiling;
    struct bfs_tile {
        uint64_t unvisited; /* floor that the search has not reached */
        uint64_t next;      /* cells of the next frontier */
    } * tiles;              /* with one more, all wall, that stands for everything off the maze */
    uint64_t *floors;       /* of the same tiles, if there are diagonal steps */
    struct frontier frontier;
    struct frontier next_frontier; /* their cells are still in `next` */
    int64_t frontier_size;         /* in cells */
};

/* A search with no frontier yet, in scratch memory. */
bool bfs_init(struct bfs *bfs, struct context *context, const struct grid *grid,
              enum diagonal diagonal);

/* The next three add to the next frontier, and bfs_swap makes that the frontier. */

/* One cell, whether it is unvisited or not. */
bool bfs_add(struct bfs *bfs, struct cell cell);

/* The unvisited neighbours of the frontier. */
bool bfs_expand(struct bfs *bfs);

/* The frontier itself. */
bool bfs_requeue_frontier(struct bfs *bfs);

void bfs_swap(struct bfs *bfs);

/* What becomes of the floor that the search has reached. To go on, it joins the next frontier. */
enum reached_floor { REACHED_STAYS, REACHED_GOES_ON, REACHED_IS_FORGOTTEN };

/* Changes to a grid with more floor. */
bool bfs_widen(struct bfs *bfs, const struct grid *wider, enum reached_floor fate);

static inline bool bfs_is_unvisited(const struct bfs *bfs, struct cell cell)
{
    return grid_contains(bfs->grid, cell) &&
           bfs->tiles[tiling_tile(bfs->tiling, cell)].unvisited & tiling_bit(cell);
}

/* Counts a cell of the maze as reached, without putting it in any frontier. */
static inline void bfs_mark(struct bfs *bfs, struct cell cell)
{
    bfs->tiles[tiling_tile(bfs->tiling, cell)].unvisited &= ~tiling_bit(cell);
}

/* Goes through the cells of the frontier. Start with `cursor` all zero. */
struct frontier_cursor {
    size_t frontier_tile;
    uint64_t left;
    struct cell corner;
};

bool bfs_next_cell(const struct bfs *bfs, struct frontier_cursor *cursor, struct cell *cell);

#endif
