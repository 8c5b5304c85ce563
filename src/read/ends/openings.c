#include "read/ends/openings.h"

#include "raster/mask.h"

void openings_add(struct openings *openings, struct opening opening)
{
    size_t at = MIN(openings->count, LISTED_OPENINGS);
    for (; at > 0 && reads_before(opening.cell, openings->first[at - 1].cell); at--)
        if (at < LISTED_OPENINGS)
            openings->first[at] = openings->first[at - 1];
    if (at < LISTED_OPENINGS)
        openings->first[at] = opening;
    openings->count++;
}

const struct opening *openings_nearest(const struct openings *openings, struct cell cell)
{
    const struct opening *nearest = NULL;
    for (size_t i = 0; i < openings->count && openings->count <= LISTED_OPENINGS; i++)
        if (!nearest ||
            squared_distance(openings->first[i].cell, cell) < squared_distance(nearest->cell, cell))
            nearest = &openings->first[i];
    return nearest;
}

struct scan {
    struct context *context;
    const struct grid *grid;
    bool floor_bit;
    const struct grid *rooms; /* if the grid is their thin walls; else NULL */
    struct openings *openings;
};

static bool is_open(const struct scan *scan, struct cell cell)
{
    return mask_has(scan->grid, cell) == scan->floor_bit;
}

/* A gap of one cell in a corner is met on both of its sides. */
static bool is_listed(const struct openings *openings, struct cell cell)
{
    for (size_t i = 0; i < MIN(openings->count, LISTED_OPENINGS); i++)
        if (cell_equal(openings->first[i].cell, cell))
            return true;
    return false;
}

static void add_gap(const struct scan *scan, struct box span)
{
    struct opening opening = {box_centre(span), span};
    if (scan->rooms) {
        opening.cell = (struct cell){MIN(opening.cell.row / 2, scan->rooms->rows - 1),
                                     MIN(opening.cell.col / 2, scan->rooms->cols - 1)};
        opening.span = (struct box){opening.cell, opening.cell};
    }
    if (scan->rooms || !is_listed(scan->openings, opening.cell))
        openings_add(scan->openings, opening);
}

static void scan_side(const struct scan *scan, struct box side)
{
    const enum direction along = side.first.row == side.last.row ? RIGHT : DOWN;
    scan->openings->has_open_corner |= is_open(scan, side.first) || is_open(scan, side.last);
    for (struct cell cell = side.first; box_contains(side, cell) && context_spend(scan->context, 5);
         cell = cell_step(cell, along, 1)) {
        const struct cell first = cell;
        while (box_contains(side, cell) && is_open(scan, cell) && context_spend(scan->context, 2))
            cell = cell_step(cell, along, 1);
        if (!cell_equal(cell, first))
            add_gap(scan, (struct box){first, cell_step(cell, along, -1)});
    }
}

static void scan_sides(const struct scan *scan, struct box box)
{
    const struct cell top_right = {box.first.row, box.last.col};
    const struct cell bottom_left = {box.last.row, box.first.col};
    *scan->openings = (struct openings){0};
    scan_side(scan, (struct box){box.first, top_right});
    if (box_height(box) > 1) {
        scan_side(scan, (struct box){box.first, bottom_left});
        scan_side(scan, (struct box){bottom_left, box.last});
    }
    if (box_height(box) > 1 && box_width(box) > 1)
        scan_side(scan, (struct box){top_right, box.last});
}

void openings_scan(struct context *context, const struct grid *walls, struct box box,
                   struct openings *openings)
{
    scan_sides(&(struct scan){context, walls, false, NULL, openings}, box);
}

void openings_find(struct context *context, const struct maze *maze, struct openings *openings)
{
    const bool has_rooms = maze->unit == UNIT_ROOM;
    const struct grid *grid = has_rooms ? &maze->thin_walls : &maze->grid;
    scan_sides(&(struct scan){context, grid, true, has_rooms ? &maze->grid : NULL, openings},
               grid_box(grid));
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

static bool add_exit(struct context *context, const struct maze *maze, struct cell cell,
                     struct cell excepted, struct cells *exits)
{
    return context_spend(context, 5) && (!is_exit(maze, cell) || cell_equal(cell, excepted) ||
                                         VEC_PUSH(&context->arena, exits, cell));
}

static bool find_exits_on_outline(struct context *context, const struct maze *maze,
                                  struct cell excepted, struct cells *exits)
{
    struct grid edge;
    if (!mask_edge(context, &maze->inside, &edge))
        return false;
    for (struct cell cell = {0}; mask_next(context, &edge, &cell); cell.col++)
        if (!add_exit(context, maze, cell, excepted, exits))
            return false;
    return !context->is_late;
}

bool exits_find(struct context *context, const struct maze *maze, int32_t layers,
                struct cell excepted, struct cells *exits)
{
    if (maze->inside.bits)
        return find_exits_on_outline(context, maze, excepted, exits);
    const struct box frame = grid_box(&maze->grid);
    const int32_t height = maze->grid.rows / layers;
    for (struct cell cell = frame.first; cell.row <= frame.last.row; cell.row++) {
        const bool is_end = cell.row % height == 0 || cell.row % height == height - 1;
        const int32_t step = is_end ? 1 : MAX(frame.last.col - frame.first.col, 1);
        for (cell.col = frame.first.col; cell.col <= frame.last.col; cell.col += step)
            if (!add_exit(context, maze, cell, excepted, exits))
                return false;
    }
    return true;
}
