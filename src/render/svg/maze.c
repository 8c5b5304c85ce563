#include "render/svg/maze.h"

#include "render/digits.h"

/* A run is a line one cell thick, which takes half the bytes of a rectangle. */
void fill_cells(const struct page *page, const char *colour, cell_test *passes,
                const void *criterion)
{
    const struct grid *grid = &problem_maze(page->picture->problem)->grid;
    struct buffer *out = page->out;
    struct cell pen = {0};
    buffer_format(out, "<path stroke=\"%s\" shape-rendering=\"crispEdges\" d=\"M-.5 0", colour);
    for (struct cell cell = {0}; cell.row < grid->rows; cell.row++) {
        for (cell.col = 0; cell.col < grid->cols && context_spend(page->context, 20); cell.col++) {
            const struct cell first = cell;
            while (cell.col < grid->cols && passes(criterion, cell))
                cell.col++;
            if (cell.col == first.col)
                continue;
            buffer_add_char(out, 'm');
            digits_add(out, first.col - pen.col);
            buffer_add_char(out, ' ');
            digits_add(out, first.row - pen.row);
            buffer_add_char(out, 'h');
            digits_add(out, cell.col - first.col);
            pen = cell;
        }
    }
    buffer_add_text(out, "\"/>\n");
}

struct shade {
    const struct maze *maze;
    int number;
};

enum { SHADES = 5 };

static bool has_shade(const void *criterion, struct cell cell)
{
    const struct shade *shade = criterion;
    return weight_shade(shade->maze, cell, SHADES) == shade->number;
}

void draw_weights(const struct page *page, const struct maze *maze)
{
    static const char *const colours[SHADES] = {COLOUR_FLOOR, "#efe6d3", "#e2d1ad", "#d1b888",
                                                COLOUR_HEAVY};
    for (int number = 1; maze->weights && number < SHADES; number++)
        fill_cells(page, colours[number], has_shade, &(struct shade){maze, number});
}

static void draw_thin_walls(const struct page *page, const struct grid *walls)
{
    buffer_add_text(
        page->out,
        "<path stroke=\"" COLOUR_WALL
        "\" stroke-width=\".14\" stroke-linecap=\"square\" transform=\"translate(-.5 -.5)\" d=\"");
    for (struct cell at = {0}; at.row < walls->rows; at.row++)
        for (at.col = 1 - at.row % 2; at.col < walls->cols && context_spend(page->context, 100);
             at.col += 2)
            if (!grid_is_floor(walls, at))
                buffer_format(page->out, "M%d %d%c1", at.col / 2, at.row / 2,
                              at.col % 2 ? 'h' : 'v');
    buffer_add_text(page->out, "\"/>\n");
}

static bool is_wall(const void *maze, struct cell cell)
{
    return shows_wall(maze, cell);
}

void draw_walls(const struct page *page, const struct maze *maze)
{
    const struct grid *grid = &maze->grid;
    if (page->unit >= 12) {
        buffer_format(page->out,
                      "<path stroke=\"#9aa5b1\" stroke-opacity=\".3\" stroke-width=\"%.3f\" d=\"",
                      1 / page->unit);
        for (int32_t row = 1; row < grid->rows; row++)
            buffer_format(page->out, "M-.5 %.1fh%d", row - 0.5, grid->cols);
        for (int32_t col = 1; col < grid->cols; col++)
            buffer_format(page->out, "M%.1f -.5v%d", col - 0.5, grid->rows);
        buffer_add_text(page->out, "\"/>\n");
    }
    if (maze->unit == UNIT_ROOM)
        draw_thin_walls(page, &maze->thin_walls);
    else
        fill_cells(page, COLOUR_WALL, is_wall, maze);
}

void add_layer_key(struct page *page)
{
    if (picture_layer_height(page->picture) < page->picture->summary.maze->grid.rows)
        page_add_key(page, SWATCH_LINE, COLOUR_LAYER_END, "end of a layer");
}

void draw_layer_ends(const struct page *page)
{
    const struct grid *grid = &page->picture->summary.maze->grid;
    const int32_t height = picture_layer_height(page->picture);
    if (height == grid->rows)
        return;
    buffer_format(page->out, "<path stroke=\"" COLOUR_LAYER_END "\" stroke-width=\"%.3f\" d=\"",
                  MIN(4 / page->unit, height / 4.0));
    for (int32_t row = height; row < grid->rows && context_spend(page->context, 200); row += height)
        buffer_format(page->out, "M-.5 %.1fh%d", row - 0.5, grid->cols);
    buffer_add_text(page->out, "\"/>\n");
}

void draw_dashes(const struct page *page, const char *colour, struct cell from, struct cell to)
{
    context_spend(page->context, 1000);
    buffer_format(page->out,
                  "<path stroke=\"%s\" stroke-width=\"%.3f\" stroke-dasharray=\"%.3f\" "
                  "d=\"M%d %dL%d %d\"/>\n",
                  colour, 2 / page->unit, 5 / page->unit, from.col, from.row, to.col, to.row);
}

/* What a line does not show: where jumps land, and where leaps lead. */
static void draw_jumps(const struct page *page, struct segment_iter segments, const char *colour,
                       double radius)
{
    for (struct route_segment segment; segments_next(&segments, &segment);) {
        if (segment.is_leap)
            draw_dashes(page, colour, segment.from, segment.to);
        if (segment.leg.kind == LEG_JUMPS && context_spend(page->context, 500))
            buffer_format(page->out, "<circle cx=\"%d\" cy=\"%d\" r=\"%.3f\" fill=\"%s\"/>\n",
                          segment.to.col, segment.to.row, radius, colour);
    }
}

void draw_route(const struct page *page, struct segment_iter segments, const char *const *colours)
{
    struct buffer *out = page->out;
    const double width = MAX(0.22, 2.2 / page->unit);
    if (segments.board)
        draw_jumps(page, segments, colours[0], width);
    buffer_format(out,
                  "<g stroke-width=\"%.3f\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
                  width);
    int phase = -1;
    for (struct route_segment segment; segments_next(&segments, &segment);) {
        if (segment.leg.kind == LEG_WAIT)
            continue;
        if (segment.phase != phase)
            buffer_format(out, "%s<path stroke=\"%s\" d=\"M%d %d", phase < 0 ? "" : "\"/>\n",
                          colours[segment.phase], segment.from.col, segment.from.row);
        phase = segment.phase;
        const struct cell move = {segment.to.row - segment.from.row,
                                  segment.to.col - segment.from.col};
        if (segment.is_leap) {
            buffer_format(out, "h0m%d %dh0", move.col, move.row);
        } else if (move.row && move.col) {
            buffer_format(out, "l%d %d", move.col, move.row);
        } else {
            buffer_add_char(out, move.col ? 'h' : 'v');
            digits_add(out, move.row + move.col);
        }
    }
    buffer_format(out, "%s</g>\n", phase < 0 ? "" : "\"/>\n");
}

void draw_goals(const struct page *page)
{
    const struct cells goals = picture_goals(page->picture);
    for (size_t i = 0; i < goals.count; i++)
        draw_mark(page, SWATCH_RING, COLOUR_TEXT, goals.items[i]);
}
