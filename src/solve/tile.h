/* Sets of cells within a tile of 8 x 8, each set in one word. The bits are numbered so:
 *
 *       0  1  2 ..  7
 *       8  9 10 .. 15
 *      ..
 *      56 57 58 .. 63
 *
 * A frontier crosses a tile in any direction with several cells abreast, so one shift and one AND
 * move them all. A word of 64 x 1 would do that for vertical moves only.
 */
#ifndef MAZED_SOLVE_TILE_H
#define MAZED_SOLVE_TILE_H

#include "maze/box.h"

enum { TILE_SIDE = 8 };

#define TILE_TOP UINT64_C(0x00000000000000ff)
#define TILE_BOTTOM UINT64_C(0xff00000000000000)
#define TILE_LEFT UINT64_C(0x0101010101010101)
#define TILE_RIGHT UINT64_C(0x8080808080808080)

struct tile_move {
    uint64_t from_edge; /* the cells that leave the tile */
    unsigned inside;    /* the rotation that moves the others */
    unsigned across;    /* the rotation that puts those on the far edge of the next tile */
};

static const struct tile_move tile_moves[DIRECTION_COUNT] = {
    [UP] = {TILE_TOP, 56, 56},
    [DOWN] = {TILE_BOTTOM, 8, 8},
    [LEFT] = {TILE_LEFT, 63, 7},
    [RIGHT] = {TILE_RIGHT, 1, 57},
};

/* Where `cells` are after one step, as far as they stay in the tile. */
static inline uint64_t tile_step(uint64_t cells, enum direction direction)
{
    return rotate_left(cells & ~tile_moves[direction].from_edge, tile_moves[direction].inside);
}

/* Where the others are, in the next tile. */
static inline uint64_t tile_exit(uint64_t cells, enum direction direction)
{
    return rotate_left(cells & tile_moves[direction].from_edge, tile_moves[direction].across);
}

/* The neighbours of `cells` within the tile. */
static inline uint64_t tile_around(uint64_t cells)
{
    return cells >> 8 | cells << 8 | (cells & ~TILE_LEFT) >> 1 | (cells & ~TILE_RIGHT) << 1;
}

/* The same with the diagonal neighbours, and `cells` themselves. */
static inline uint64_t tile_all_around(uint64_t cells)
{
    const uint64_t wider = cells | tile_step(cells, LEFT) | tile_step(cells, RIGHT);
    return wider | wider >> 8 | wider << 8;
}

/* The set of one cell, for the tile whose top left cell is `corner`. Meaningless outside it. */
static inline uint64_t tile_bit(struct cell corner, struct cell cell)
{
    return UINT64_C(1) << (((cell.row - corner.row) * TILE_SIDE + cell.col - corner.col) & 63);
}

/* The first of `cells`, which must not be empty. */
static inline struct cell tile_first(struct cell corner, uint64_t cells)
{
    const int bit = lowest_bit(cells);
    return (struct cell){corner.row + (bit >> 3), corner.col + (bit & 7)};
}

/* The floor of the tile at `corner`. It may hang over any edge of the maze. */
static inline uint64_t tile_load(const struct grid *grid, struct cell corner)
{
    /* Rows off the maze are all read from the row of zeros above it. */
    uint64_t floor = 0;
#pragma GCC unroll 8
    for (int32_t i = 0; i < TILE_SIDE; i++) {
        const int32_t row = (uint32_t)(corner.row + i) < (uint32_t)grid->rows ? corner.row + i : -1;
        const uint64_t bits = load_word(grid_row(grid, row) + (corner.col >> 3));
        floor |= (bits >> (corner.col & 7) & 0xff) << i * TILE_SIDE;
    }
    const int32_t first_col = MAX(0, -corner.col);
    const int32_t end_col = MIN(TILE_SIDE, grid->cols - corner.col);
    return floor & TILE_LEFT * ((1U << end_col) - (1U << first_col));
}

/* The tiles of a whole maze, numbered in reading order. Each row of them ends in a column of cells
 * off the maze, so nothing wraps round. */
struct tiling {
    uint32_t cols;
    uint32_t count;
};

static inline struct tiling tiling_of(const struct grid *grid)
{
    const uint32_t cols = (uint32_t)grid->cols / TILE_SIDE + 1;
    return (struct tiling){cols, cols * ((uint32_t)(grid->rows + TILE_SIDE - 1) / TILE_SIDE)};
}

static inline struct cell tiling_corner(struct tiling tiling, uint32_t tile)
{
    return (struct cell){(int32_t)(tile / tiling.cols) * TILE_SIDE,
                         (int32_t)(tile % tiling.cols) * TILE_SIDE};
}

static inline uint32_t tiling_tile(struct tiling tiling, struct cell cell)
{
    return (uint32_t)cell.row / TILE_SIDE * tiling.cols + (uint32_t)cell.col / TILE_SIDE;
}

static inline uint64_t tiling_bit(struct cell cell)
{
    return tile_bit((struct cell){cell.row & -TILE_SIDE, cell.col & -TILE_SIDE}, cell);
}

/* The next tile in any of the eight directions, or `count` for all that is off the maze. */
static inline uint32_t tiling_beside(struct tiling tiling, uint32_t tile, enum direction direction)
{
    /* An index off either end is past the last tile, or wraps round to that. */
    const struct cell move = cell_move((struct cell){0}, direction, 1);
    return MIN(tile + (uint32_t)move.row * tiling.cols + (uint32_t)move.col, tiling.count);
}

/* Makes walls of `cells`, which must be in the maze. */
static inline void tile_clear(struct grid *grid, struct cell corner, uint64_t cells)
{
    for (int32_t row = corner.row; cells; row++, cells >>= TILE_SIDE) {
        if (cells & TILE_TOP) {
            uint8_t *at = grid_row(grid, row) + (corner.col >> 3);
            store_word(at, load_word(at) & ~((cells & TILE_TOP) << (corner.col & 7)));
        }
    }
}

#endif
