/* Rectangles of cells. */
#ifndef MAZED_MAZE_BOX_H
#define MAZED_MAZE_BOX_H

#include "maze/grid.h"

/* It includes both its corners. */
struct box {
    struct cell first;
    struct cell last;
};

static inline bool box_contains(struct box box, struct cell cell)
{
    return cell.row >= box.first.row && cell.row <= box.last.row && cell.col >= box.first.col &&
           cell.col <= box.last.col;
}

static inline bool box_covers(struct box box, struct box other)
{
    return box_contains(box, other.first) && box_contains(box, other.last);
}

static inline void box_include(struct box *box, struct cell cell)
{
    box->first = (struct cell){MIN(box->first.row, cell.row), MIN(box->first.col, cell.col)};
    box->last = (struct cell){MAX(box->last.row, cell.row), MAX(box->last.col, cell.col)};
}

static inline struct box box_round(struct box a, struct box b)
{
    box_include(&a, b.first);
    box_include(&a, b.last);
    return a;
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

static inline bool box_meets(struct box a, struct box b)
{
    const struct box both = box_overlap(a, b);
    return both.first.row <= both.last.row && both.first.col <= both.last.col;
}

#define EMPTY_BOX ((struct box){{INT32_MAX, INT32_MAX}, {-1, -1}})

static inline struct box grid_box(const struct grid *grid)
{
    return (struct box){{0, 0}, {grid->rows - 1, grid->cols - 1}};
}

#endif
