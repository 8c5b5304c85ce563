/* Breadth-first search a tick at a time, on tiles: the work is in proportion to the frontier. */
#ifndef MAZED_SOLVE_TILE_BFS_BFS_H
#define MAZED_SOLVE_TILE_BFS_BFS_H

#include "base/context.h"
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
    uint32_t tile_cols;
    uint32_t tile_count;
    struct bfs_tile {
        uint64_t unvisited; /* floor that the search has not reached */
        uint64_t next;      /* cells of the next frontier */
    } * tiles;              /* with one more, all wall, that stands for everything off the maze */
    struct frontier frontier;
    struct frontier next_frontier; /* their cells are still in `next` */
    int64_t frontier_size;         /* in cells */
};

/* A search with no frontier yet, in scratch memory. */
bool bfs_init(struct bfs *bfs, struct context *context, const struct grid *grid);

/* The next four add to the next frontier, and bfs_swap makes that the frontier. */

/* One cell, whether it is unvisited or not. */
bool bfs_add(struct bfs *bfs, struct cell cell);

/* The unvisited neighbours of the frontier. */
bool bfs_expand(struct bfs *bfs);

/* The frontier itself. */
bool bfs_requeue_frontier(struct bfs *bfs);

/* All floor that the search has reached. */
bool bfs_requeue_all(struct bfs *bfs);

void bfs_swap(struct bfs *bfs);

/* Changes to a grid with more floor. If it `forgets`, floor that was reached is unvisited again. */
void bfs_widen(struct bfs *bfs, const struct grid *wider, bool forgets);

static inline struct cell bfs_corner(const struct bfs *bfs, uint32_t tile)
{
    return (struct cell){(int32_t)(tile / bfs->tile_cols) * TILE_SIDE,
                         (int32_t)(tile % bfs->tile_cols) * TILE_SIDE};
}

static inline uint32_t bfs_tile_of(const struct bfs *bfs, struct cell cell)
{
    return (uint32_t)cell.row / TILE_SIDE * bfs->tile_cols + (uint32_t)cell.col / TILE_SIDE;
}

static inline uint64_t bfs_bit_of(struct cell cell)
{
    return tile_bit((struct cell){cell.row & -TILE_SIDE, cell.col & -TILE_SIDE}, cell);
}

static inline bool bfs_is_unvisited(const struct bfs *bfs, struct cell cell)
{
    return grid_contains(bfs->grid, cell) &&
           bfs->tiles[bfs_tile_of(bfs, cell)].unvisited & bfs_bit_of(cell);
}

/* Counts a cell of the maze as reached, without putting it in any frontier. */
static inline void bfs_mark(struct bfs *bfs, struct cell cell)
{
    bfs->tiles[bfs_tile_of(bfs, cell)].unvisited &= ~bfs_bit_of(cell);
}

/* Adds `cells` of tile `index` to the next frontier, whose list ends at `end` and has room for one
 * more. Returns the new end. It has no branch, as whether a tile gains cells is a coin toss. */
static inline struct frontier_tile *bfs_enqueue(struct bfs_tile *tile, struct frontier_tile *end,
                                                uint32_t index, uint64_t cells)
{
    const uint64_t before = tile->next;
    tile->unvisited &= ~cells;
    tile->next = before | cells;
    end->tile = index;
    return end + ((before == 0) & (cells != 0));
}

/* The same for the unvisited cells that `cells` of tile `from` can step to in the next tile. */
static inline struct frontier_tile *bfs_cross_tile(const struct bfs *bfs, struct frontier_tile *end,
                                                   uint32_t from, uint64_t cells,
                                                   enum direction direction)
{
    /* An index off either end is past the last tile, or wraps round to that. */
    const uint32_t distance = direction & HORIZONTAL ? 1 : bfs->tile_cols;
    const uint32_t index =
        MIN(direction & FORWARD ? from + distance : from - distance, bfs->tile_count);
    return bfs_enqueue(&bfs->tiles[index], end, index,
                       tile_exit(cells, direction) & bfs->tiles[index].unvisited);
}

/* Goes through the cells of the frontier. Start with `cursor` all zero. */
struct frontier_cursor {
    size_t frontier_tile;
    uint64_t left;
    struct cell corner;
};

bool bfs_next_cell(const struct bfs *bfs, struct frontier_cursor *cursor, struct cell *cell);

#endif
