/* A maze as one bit a cell: 1 is floor, 0 is wall.
 *
 * A row takes whole bytes, lowest bit first, and ends in at least one spare 0 bit. A row of zeros
 * and some slack lie above and below. So whatever steps off the maze meets a wall, and a word can
 * be loaded near any cell without a bounds check.
 */
#ifndef MAZED_MAZE_GRID_H
#define MAZED_MAZE_GRID_H

#include "base/context.h"
#include "maze/cell.h"
#include "maze/limits.h"

enum { GRID_SLACK = 64 /* bytes */ };

struct grid {
    int32_t rows;
    int32_t cols;
    ptrdiff_t stride; /* bytes from one row to the next */
    uint8_t *bits;
};

static inline int64_t grid_area(const struct grid *grid)
{
    return (int64_t)grid->rows * grid->cols;
}

/* The place of a cell in an array that has one item for each, row by row. */
static inline size_t grid_index(const struct grid *grid, struct cell cell)
{
    return (size_t)cell.row * (size_t)grid->cols + (size_t)cell.col;
}

static inline struct cell grid_cell(const struct grid *grid, size_t index)
{
    const uint32_t cols = (uint32_t)grid->cols;
    return make_cell((int32_t)((uint32_t)index / cols), (int32_t)((uint32_t)index % cols));
}

static inline size_t grid_bytes(const struct grid *grid)
{
    return (size_t)(grid->rows * grid->stride);
}

static inline uint8_t *grid_row(const struct grid *grid, int32_t row)
{
    return grid->bits + row * grid->stride;
}

static inline bool grid_contains(const struct grid *grid, struct cell cell)
{
    return cell.row >= 0 && cell.row < grid->rows && cell.col >= 0 && cell.col < grid->cols;
}

/* `cell` may lie one step outside the maze. */
static inline bool grid_is_floor(const struct grid *grid, struct cell cell)
{
    return grid_row(grid, cell.row)[cell.col >> 3] >> (cell.col & 7) & 1;
}

static inline void grid_set(struct grid *grid, struct cell cell, bool floor)
{
    uint8_t *byte = &grid_row(grid, cell.row)[cell.col >> 3];
    const int shift = cell.col & 7;
    *byte = (uint8_t)((*byte & ~(1 << shift)) | floor << shift);
}

/* A maze of walls only. The caller keeps rows x cols within MAX_CELLS. */
static inline bool grid_create(struct arena *arena, int32_t rows, int32_t cols, struct grid *grid)
{
    const struct grid blank = {rows, cols, cols / 8 + 1, NULL};
    const size_t margin = (size_t)blank.stride + GRID_SLACK;
    uint8_t *const memory = (uint8_t *)arena_take_zeroed(arena, grid_bytes(&blank) + 2 * margin, 1);
    *grid = blank;
    grid->bits = memory ? memory + margin : NULL;
    return memory;
}

bool grid_copy(struct arena *arena, const struct grid *grid, struct grid *copy);
int64_t grid_count_floor(struct context *context, const struct grid *grid);

#endif
