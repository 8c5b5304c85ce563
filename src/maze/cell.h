/* Cells, and the directions between them. */
#ifndef MAZED_MAZE_CELL_H
#define MAZED_MAZE_CELL_H

#include <stdlib.h>

#include "base/number.h"
#include "base/vec.h"

struct cell {
    int32_t row;
    int32_t col;
};

static inline struct cell make_cell(int32_t row, int32_t col)
{
    const struct cell cell = {row, col};
    return cell;
}

struct cells {
    VEC_OF(struct cell);
};

/* A list that holds just that cell, or none if it is NULL. It is for reading only. */
static inline struct cells cells_of_one(const struct cell *cell)
{
    const struct cells cells = {(struct cell *)cell, cell != NULL, 1};
    return cells;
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
    return (enum direction)((int)direction ^ FORWARD);
}

static inline enum direction diagonal_of(enum direction vertical, enum direction horizontal)
{
    return (enum direction)(UP_LEFT + 2 * ((int)vertical & FORWARD) + ((int)horizontal & FORWARD));
}

static inline struct cell cell_step(struct cell cell, enum direction direction, int32_t steps)
{
    const int32_t offset = (int)direction & FORWARD ? steps : -steps;
    const int32_t across = (int)direction & HORIZONTAL ? offset : 0;
    return make_cell(cell.row + offset - across, cell.col + across);
}

/* The same for all eight directions. */
static inline struct cell cell_move(struct cell cell, enum direction direction, int32_t steps)
{
    static const struct cell moves[WITH_DIAGONALS] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                                      {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    return make_cell(cell.row + steps * moves[direction].row,
                     cell.col + steps * moves[direction].col);
}

static inline struct cell cell_plus(struct cell cell, struct cell offset)
{
    return make_cell(cell.row + offset.row, cell.col + offset.col);
}

static inline struct cell cell_minus(struct cell end, struct cell origin)
{
    return make_cell(end.row - origin.row, end.col - origin.col);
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

/* Which of the two positions beside a diagonal step the body must fit: both, one or neither. */
enum diagonal { DIAGONAL_NEVER, DIAGONAL_NO_CORNERS, DIAGONAL_ONE_CORNER, DIAGONAL_ALWAYS };

/* The rule for diagonal steps, for a step in each bit: from whether the body fits on either side.
 */
static inline uint64_t corners_allow(enum diagonal diagonal, uint64_t one, uint64_t other)
{
    return diagonal == DIAGONAL_NO_CORNERS   ? one & other
           : diagonal == DIAGONAL_ONE_CORNER ? one | other
           : diagonal == DIAGONAL_ALWAYS     ? UINT64_MAX
                                             : 0;
}

#endif
