/* A maze as one bit a cell: 1 is floor, 0 is wall.
 *
 * A row takes whole bytes, lowest bit first, and ends in at least one spare 0 bit. A row of zeros
 * and some slack lie above and below. So whatever steps off the maze meets a wall, and a word can
 * be loaded near any cell without a bounds check.
 */
#ifndef MAZED_MAZE_GRID_H
#define MAZED_MAZE_GRID_H

#include <stdlib.h>

#include "base/context.h"
#include "base/number.h"
#include "base/vec.h"
#include "maze/limits.h"

enum { GRID_SLACK = 64 /* bytes */ };

struct cell {
    int32_t row;
    int32_t col;
};

struct cells {
    VEC_OF(struct cell);
};

/* A list that holds just that cell, or none if it is NULL. It is for reading only. */
static inline struct cells cells_of_one(const struct cell *cell)
{
    return (struct cells){(struct cell *)cell, cell != NULL, 1};
}

/* The first four are made of two flags, so that code can choose by arithmetic instead of branches.
 */
enum direction { UP, DOWN, LEFT, RIGHT, UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT };
enum { FORWARD = 1, HORIZONTAL = 2, DIRECTION_COUNT = 4, WITH_DIAGONALS = 8 };
enum { ALL_DIRECTIONS = (1 << DIRECTION_COUNT) - 1 /* a bit for each of the four */ };

static inline bool is_diagonal(enum direction direction)
{
    return direction >= UP_LEFT;
}

static inline enum direction direction_of(bool horizontal, bool forward)
{
    return (enum direction)(horizontal * HORIZONTAL + forward * FORWARD);
}

static inline enum direction opposite(enum direction direction)
{
    return (enum direction)(direction ^ FORWARD);
}

static inline enum direction diagonal_of(enum direction vertical, enum direction horizontal)
{
    return (enum direction)(UP_LEFT + 2 * (vertical & FORWARD) + (horizontal & FORWARD));
}

static inline struct cell cell_step(struct cell cell, enum direction direction, int32_t steps)
{
    const int32_t offset = direction & FORWARD ? steps : -steps;
    const int32_t across = direction & HORIZONTAL ? offset : 0;
    return (struct cell){cell.row + offset - across, cell.col + across};
}

/* The same for all eight directions. */
static inline struct cell cell_move(struct cell cell, enum direction direction, int32_t steps)
{
    static const struct cell moves[WITH_DIAGONALS] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                                      {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    return (struct cell){cell.row + steps * moves[direction].row,
                         cell.col + steps * moves[direction].col};
}

static inline bool cell_equal(struct cell a, struct cell b)
{
    return a.row == b.row && a.col == b.col;
}

static inline int32_t cell_distance(struct cell a, struct cell b)
{
    return abs(a.row - b.row) + abs(a.col - b.col);
}

static inline int64_t squared_distance(struct cell a, struct cell b)
{
    return (int64_t)(a.row - b.row) * (a.row - b.row) + (int64_t)(a.col - b.col) * (a.col - b.col);
}

static inline bool reads_before(struct cell a, struct cell b)
{
    return a.row < b.row || (a.row == b.row && a.col < b.col);
}

/* A rectangle of cells, with both its corners. */
struct box {
    struct cell first;
    struct cell last;
};

static inline bool box_contains(struct box box, struct cell cell)
{
    return cell.row >= box.first.row && cell.row <= box.last.row && cell.col >= box.first.col &&
           cell.col <= box.last.col;
}

static inline void box_include(struct box *box, struct cell cell)
{
    box->first = (struct cell){MIN(box->first.row, cell.row), MIN(box->first.col, cell.col)};
    box->last = (struct cell){MAX(box->last.row, cell.row), MAX(box->last.col, cell.col)};
}

static inline int32_t box_height(struct box box)
{
    return box.last.row - box.first.row + 1;
}

static inline int32_t box_width(struct box box)
{
    return box.last.col - box.first.col + 1;
}

/* Its longer side. */
static inline int32_t box_extent(struct box box)
{
    return MAX(box_height(box), box_width(box));
}

static inline int64_t box_area(struct box box)
{
    return box.last.row < 0 ? 0 : (int64_t)box_height(box) * box_width(box);
}

static inline struct cell box_centre(struct box box)
{
    return (struct cell){(box.first.row + box.last.row) / 2, (box.first.col + box.last.col) / 2};
}

/* The cell of the box that is nearest to `cell`. */
static inline struct cell box_nearest(struct box box, struct cell cell)
{
    const struct cell raised = {MAX(cell.row, box.first.row), MAX(cell.col, box.first.col)};
    return (struct cell){MIN(raised.row, box.last.row), MIN(raised.col, box.last.col)};
}

static inline struct box box_grown(struct box box, int32_t margin)
{
    return (struct box){{box.first.row - margin, box.first.col - margin},
                        {box.last.row + margin, box.last.col + margin}};
}

/* What the two have in common. If that is nothing, it ends before it begins. */
static inline struct box box_overlap(struct box a, struct box b)
{
    return (struct box){{MAX(a.first.row, b.first.row), MAX(a.first.col, b.first.col)},
                        {MIN(a.last.row, b.last.row), MIN(a.last.col, b.last.col)}};
}

#define EMPTY_BOX ((struct box){{INT32_MAX, INT32_MAX}, {-1, -1}})

struct grid {
    int32_t rows;
    int32_t cols;
    ptrdiff_t stride; /* bytes from one row to the next */
    uint8_t *bits;
};

/* A maze of walls only. The caller keeps rows x cols within MAX_CELLS. */
bool grid_create(struct arena *arena, int32_t rows, int32_t cols, struct grid *grid);
bool grid_copy(struct arena *arena, const struct grid *grid, struct grid *copy);

static inline int64_t grid_area(const struct grid *grid)
{
    return (int64_t)grid->rows * grid->cols;
}

static inline struct box grid_box(const struct grid *grid)
{
    return (struct box){{0, 0}, {grid->rows - 1, grid->cols - 1}};
}

/* The place of a cell in an array that has one item for each, row by row. */
static inline size_t grid_index(const struct grid *grid, struct cell cell)
{
    return (size_t)cell.row * (size_t)grid->cols + (size_t)cell.col;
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

int64_t grid_count_floor(struct context *context, const struct grid *grid);

#endif
