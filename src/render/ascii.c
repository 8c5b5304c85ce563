/* Pictures for a terminal. */
#include "render/output_formats.h"
#include "render/overlays.h"

enum {
    MAX_SPACED_COLS = 48, /* cells; up to here a space follows each, which makes them look square */
    GUTTER = 4,
    LISTED_WAITS = 16,
    BANDS = 10,
    PLANE_SIDE = 39,
};

struct canvas {
    char *cells;
    int32_t rows;
    int32_t cols;
    int32_t pitch; /* characters from one cell to the next: 2 for rooms, which have walls between */
    int32_t layer_height;
};

static bool canvas_create(struct context *context, int32_t rows, int32_t cols,
                          struct canvas *canvas)
{
    *canvas = (struct canvas){arena_take(&context->scratch, (size_t)rows, (size_t)cols), rows, cols,
                              1, rows};
    if (canvas->cells)
        memset(canvas->cells, '.', (size_t)rows * (size_t)cols);
    return canvas->cells;
}

static void paint(struct canvas *canvas, struct cell cell, char symbol)
{
    if (cell.row >= 0 && cell.row < canvas->rows && cell.col >= 0 && cell.col < canvas->cols)
        canvas->cells[cell.row * canvas->cols + cell.col] = symbol;
}

static struct cell place_of(const struct canvas *canvas, struct cell cell)
{
    return canvas->pitch > 1 ? room_centre(cell) : cell;
}

static void paint_cell(struct canvas *canvas, struct cell cell, char symbol)
{
    paint(canvas, place_of(canvas, cell), symbol);
}

static bool canvas_of_maze(struct context *context, const struct picture *picture,
                           struct canvas *canvas)
{
    const struct maze *maze = picture->summary.maze;
    const bool has_rooms = maze->unit == UNIT_ROOM;
    const struct grid *grid = has_rooms ? &maze->thin_walls : &maze->grid;
    if (!canvas_create(context, grid->rows, grid->cols, canvas))
        return false;
    canvas->pitch = 1 + has_rooms;
    canvas->layer_height = has_rooms ? grid->rows : picture_layer_height(picture);
    for (struct cell cell = {0}; cell.row < grid->rows; cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            if (has_rooms ? !grid_is_floor(grid, cell) : shows_wall(maze, cell))
                paint(canvas, cell, '#');
    return true;
}

static void paint_weights(struct canvas *canvas, const struct maze *maze)
{
    for (struct cell cell = {0}; maze->weights && cell.row < canvas->rows; cell.row++)
        for (cell.col = 0; cell.col < canvas->cols; cell.col++)
            if (grid_is_floor(&maze->grid, cell))
                paint(canvas, cell, "..23456789+"[MIN(maze_weight(maze, cell), 10)]);
}

static void paint_overlays(struct context *context, struct canvas *canvas,
                           const struct picture *picture, int index, enum overlay_kind kind)
{
    for (struct overlay overlay = {0}; overlays_next(picture, &overlay);) {
        struct overlay_iter iter = overlay_begin(context, picture, index, &overlay);
        for (struct overlay_cell shown; overlay.kind == kind && overlay_next(&iter, &shown);)
            paint_cell(canvas, shown.cell, overlay.glyph);
    }
}

static void paint_goals(struct canvas *canvas, const struct picture *picture)
{
    const struct cells goals = picture_goals(picture);
    for (size_t i = 0; i < goals.count; i++)
        paint_cell(canvas, goals.items[i], 'G');
}

static int text_width(const struct canvas *canvas)
{
    return canvas->cols <= MAX_SPACED_COLS ? 2 * canvas->cols - 1 : canvas->cols;
}

/* Side by side. They have one size. */
static void print_canvases(struct context *context, const struct canvas *canvases, int count,
                           struct buffer *out)
{
    for (int32_t row = 0; row < canvases->rows; row++) {
        if (row && row % canvases->layer_height == 0)
            buffer_add_char(out, '\n');
        for (const struct canvas *canvas = canvases; canvas < canvases + count; canvas++) {
            if (canvas > canvases)
                buffer_format(out, "%*s", GUTTER, "");
            for (int32_t col = 0; col < canvas->cols && context_spend(context, 20); col++) {
                if (col && canvas->cols <= MAX_SPACED_COLS)
                    buffer_add_char(out, ' ');
                buffer_add_char(out, canvas->cells[row * canvas->cols + col]);
            }
        }
        buffer_add_char(out, '\n');
    }
}

/* A cell shows the move out of it, or W if the body waits there first. */
static void paint_route(struct canvas *canvas, struct segment_iter segments)
{
    bool waited = false;
    for (struct route_segment segment; segments_next(&segments, &segment);
         waited = segment.leg.kind == LEG_WAIT) {
        if (segment.leg.kind == LEG_WAIT) {
            paint_cell(canvas, segment.from, 'W');
            continue;
        }
        const struct cell offset = leg_offset(segment.leg);
        const char *const glyph =
            segment.leg.kind == LEG_STEPS ? &"^v<>\\//\\"[segment.leg.direction] : "*";
        struct cell at = place_of(canvas, segment.from);
        for (int64_t step = 0; step < segment.leg.count * canvas->pitch; step++) {
            if (step >= waited)
                paint(canvas, at, *glyph);
            at = cell_plus(at, offset);
        }
    }
}

static const char *jump_legend(const struct picture *picture)
{
    return picture->summary.board && picture->summary.board->moves_rule ? "  * jump" : "";
}

static void list_waits(const struct drawn_route *drawn, struct segment_iter segments,
                       struct buffer *out)
{
    int listed = 0;
    for (struct route_segment segment;
         listed < LISTED_WAITS && segments_next(&segments, &segment);) {
        if (segment.leg.kind != LEG_WAIT)
            continue;
        listed++;
        buffer_format(out, "%s waits %lld at [%d, %d] from time %lld, and then has size %d\n",
                      drawn->caption ? drawn->caption : "The body", (long long)segment.leg.count,
                      segment.from.row, segment.from.col, (long long)segment.time,
                      schedule_size_at(&segments.schedule, segments.time));
    }
}

static bool paint_walk(struct context *context, const struct picture *picture, int index,
                       struct canvas *canvas)
{
    const struct walk_query *walk = &picture->problem->walk;
    if (!canvas_of_maze(context, picture, canvas))
        return false;
    paint_weights(canvas, walk->maze);
    paint_overlays(context, canvas, picture, index, OVERLAY_SPREADING);
    paint_route(canvas, segments_begin(context, picture, index));
    paint_overlays(context, canvas, picture, index, OVERLAY_FEATURES);
    paint_overlays(context, canvas, picture, index, OVERLAY_ON_ROUTE);
    paint_cell(canvas, walk->start, 'S');
    paint_goals(canvas, picture);
    if (picture->routes[index].fault)
        paint_cell(canvas, picture->routes[index].fault->cell, '!');
    return true;
}

static bool draw_walk(struct context *context, const struct picture *picture, struct buffer *out)
{
    const struct walk_query *walk = &picture->problem->walk;
    struct canvas canvases[COUNT_OF(picture->routes)] = {0};
    for (int i = 0; i < picture->route_count; i++)
        if (!paint_walk(context, picture, i, &canvases[i]))
            return false;
    if (picture->route_count > 1)
        buffer_format(out, "%-*s %s\n", text_width(canvases) + GUTTER - 1,
                      picture->routes[0].caption, picture->routes[1].caption);
    print_canvases(context, canvases, picture->route_count, out);
    const struct board *board = picture->summary.board;
    const bool has_diagonals = board ? board_has_diagonals(board) : walk->movement.diagonal;
    buffer_format(out, "# wall  S start  G goal  ^v<>%s move%s  W wait%s",
                  has_diagonals ? "/\\" : "", jump_legend(picture),
                  walk->maze->weights ? "  2-9+ cost" : "");
    for (struct overlay overlay = {0}; overlays_next(picture, &overlay);)
        buffer_format(out, "  %c %s%s", overlay.glyph, overlay.legend, overlay_when(&overlay));
    buffer_add_text(out, picture->routes[0].fault ? "  ! illegal move\n" : "\n");
    for (int i = 0; i < picture->route_count; i++)
        list_waits(&picture->routes[i], segments_begin(context, picture, i), out);
    return true;
}

static bool draw_ink(struct context *context, const struct picture *picture, struct buffer *out)
{
    const struct ink_query *query = &picture->problem->ink;
    const struct ink_result *ink = &picture->problem->inked;
    struct canvas canvas;
    if (!canvas_of_maze(context, picture, &canvas))
        return false;
    const int64_t width = band_width(ink, BANDS);
    size_t index = 0;
    for (struct cell cell = {0}; cell.row < query->maze->grid.rows; cell.row++)
        for (cell.col = 0; cell.col < query->maze->grid.cols; cell.col++, index++)
            if (arrival_at(&ink->arrivals, index) >= 0)
                paint_cell(&canvas, cell, (char)('0' + arrival_at(&ink->arrivals, index) / width));
    paint_route(&canvas, segments_begin(context, picture, 0));
    paint_goals(&canvas, picture);
    for (size_t i = 0; i < query->sources.count; i++)
        paint_cell(&canvas, query->sources.items[i], 'S');

    print_canvases(context, &canvas, 1, out);
    buffer_format(out, "# wall  . dry  S source%s%s  0-9 arrival time",
                  query->has_goal ? "  G goal  ^v<> way to it" : "",
                  query->has_goal ? jump_legend(picture) : "");
    if (width > 1)
        buffer_format(out, ", in steps of %lld", (long long)width);
    buffer_add_char(out, '\n');
    return true;
}

/* Each character stands for a square of cells, and is ink if any of them is. */
static bool draw_plane(struct context *context, const struct picture *picture, struct buffer *out)
{
    const struct extent box = extent_of(&picture->problem->ink.points, picture->problem->ink.time);
    const int64_t scale = MAX(box.right - box.left, box.top - box.bottom) / PLANE_SIDE + 1;
    struct canvas canvas;
    if (!canvas_create(context, (int32_t)((box.top - box.bottom) / scale) + 1,
                       (int32_t)((box.right - box.left) / scale) + 1, &canvas))
        return false;

    const struct point *const first = picture->problem->ink.points.items;
    for (size_t i = 0; i < picture->problem->ink.points.count && context_spend(context, 2000);
         i++) {
        for (int32_t row = 0; row < canvas.rows; row++) {
            const int64_t top = box.top - row * scale;
            const int64_t above = MAX(first[i].y - top, 0);
            const int64_t reach =
                plane_reach(&picture->problem->ink, MAX(top - scale + 1 - first[i].y, above));
            const int64_t x = first[i].x - box.left;
            for (int64_t col = (x - reach) / scale; reach >= 0 && col <= (x + reach) / scale; col++)
                paint(&canvas, (struct cell){row, (int32_t)col}, '#');
        }
    }
    for (size_t i = 0; i < picture->problem->ink.points.count; i++)
        paint(&canvas,
              (struct cell){(int32_t)((box.top - first[i].y) / scale),
                            (int32_t)((first[i].x - box.left) / scale)},
              'S');
    print_canvases(context, &canvas, 1, out);
    buffer_format(
        out, "# ink  S source  x from %lld to %lld, y from %lld up to %lld, %lld to a character\n",
        (long long)box.left, (long long)box.right, (long long)box.bottom, (long long)box.top,
        (long long)scale);
    return true;
}

bool ascii_draw(struct context *context, const struct picture *picture, struct buffer *out)
{
    buffer_format(out, "%s\n", picture->headline);
    if (picture->remark)
        buffer_format(out, "%s\n", picture->remark);
    if (picture->problem->task == TASK_WALK)
        return draw_walk(context, picture, out);
    return picture->problem->ink.maze ? draw_ink(context, picture, out)
                                      : draw_plane(context, picture, out);
}
