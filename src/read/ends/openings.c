#include "read/ends/openings.h"

static bool reads_before(struct cell a, struct cell b)
{
    return a.row < b.row || (a.row == b.row && a.col < b.col);
}

static void add_opening(const struct maze *maze, struct box span, struct openings *openings)
{
    struct opening opening = {
        {(span.first.row + span.last.row) / 2, (span.first.col + span.last.col) / 2}, span};
    if (maze->unit == UNIT_ROOM) {
        opening.cell = (struct cell){MIN(opening.cell.row / 2, maze->grid.rows - 1),
                                     MIN(opening.cell.col / 2, maze->grid.cols - 1)};
        opening.span = (struct box){opening.cell, opening.cell};
    }
    size_t at = MIN(openings->count, NAMED_OPENINGS);
    for (; at > 0 && reads_before(opening.cell, openings->first[at - 1].cell); at--)
        if (at < NAMED_OPENINGS)
            openings->first[at] = openings->first[at - 1];
    if (at < NAMED_OPENINGS)
        openings->first[at] = opening;
    openings->count++;
}

static void scan_side(struct context *context, const struct maze *maze, const struct grid *grid,
                      struct box side, struct openings *openings)
{
    const enum direction along = side.first.row == side.last.row ? RIGHT : DOWN;
    openings->has_open_corner |= grid_is_floor(grid, side.first) || grid_is_floor(grid, side.last);
    for (struct cell cell = side.first; box_contains(side, cell) && context_spend(context, 5);
         cell = cell_step(cell, along, 1)) {
        const struct cell first = cell;
        while (box_contains(side, cell) && grid_is_floor(grid, cell) && context_spend(context, 2))
            cell = cell_step(cell, along, 1);
        if (!cell_equal(cell, first))
            add_opening(maze, (struct box){first, cell_step(cell, along, -1)}, openings);
    }
}

struct openings openings_find(struct context *context, const struct maze *maze)
{
    const struct grid *grid = maze->unit == UNIT_ROOM ? &maze->thin_walls : &maze->grid;
    const struct box frame = maze->unit == UNIT_ROOM ? grid_box(grid) : maze->frame;
    const struct cell top_right = {frame.first.row, frame.last.col};
    const struct cell bottom_left = {frame.last.row, frame.first.col};
    struct openings openings = {0};
    scan_side(context, maze, grid, (struct box){frame.first, top_right}, &openings);
    if (frame.last.row > frame.first.row) {
        scan_side(context, maze, grid, (struct box){frame.first, bottom_left}, &openings);
        scan_side(context, maze, grid, (struct box){bottom_left, frame.last}, &openings);
    }
    if (frame.last.row > frame.first.row && frame.last.col > frame.first.col)
        scan_side(context, maze, grid, (struct box){top_right, frame.last}, &openings);
    return openings;
}

static bool is_exit(const struct maze *maze, struct cell cell)
{
    if (maze->unit != UNIT_ROOM)
        return grid_is_floor(&maze->grid, cell);
    for (enum direction side = UP; side <= RIGHT; side++)
        if (!grid_contains(&maze->grid, cell_step(cell, side, 1)) &&
            grid_is_floor(&maze->thin_walls, cell_step(room_centre(cell), side, 1)))
            return true;
    return false;
}

bool exits_find(struct context *context, const struct maze *maze, struct cell start,
                struct cells *exits)
{
    const struct box frame = maze->frame;
    for (struct cell cell = frame.first; cell.row <= frame.last.row; cell.row++) {
        const bool is_end = cell.row == frame.first.row || cell.row == frame.last.row;
        const int32_t step = is_end ? 1 : MAX(frame.last.col - frame.first.col, 1);
        for (cell.col = frame.first.col; cell.col <= frame.last.col; cell.col += step)
            if (!context_spend(context, 5) || (is_exit(maze, cell) && !cell_equal(cell, start) &&
                                               !VEC_PUSH(&context->arena, exits, cell)))
                return false;
    }
    return true;
}
