#include "render/ascii.h"

#include "render/route_segments.h"

enum {
    WIDEST_SPACED = 48, /* cells; up to here a space follows each, which makes them look square */
    GUTTER = 4,
    LISTED_WAITS = 16,
    BANDS = 10,
    PLANE_SIDE = 39,
};

struct canvas {
    char *cells;
    int32_t rows;
    int32_t cols;
};

static bool canvas_create(struct work *work, int32_t rows, int32_t cols, struct canvas *canvas)
{
    *canvas = (struct canvas){arena_take(&work->scratch, (size_t)rows, (size_t)cols), rows, cols};
    if (canvas->cells)
        memset(canvas->cells, '.', (size_t)rows * (size_t)cols);
    return canvas->cells;
}

static void paint(struct canvas *canvas, struct cell cell, char symbol)
{
    if (cell.row >= 0 && cell.row < canvas->rows && cell.col >= 0 && cell.col < canvas->cols)
        canvas->cells[cell.row * canvas->cols + cell.col] = symbol;
}

static bool canvas_of_maze(struct work *work, const struct grid *grid, struct canvas *canvas)
{
    if (!canvas_create(work, grid->rows, grid->cols, canvas))
        return false;
    for (struct cell cell = {0}; cell.row < grid->rows; cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            if (!grid_is_floor(grid, cell))
                paint(canvas, cell, '#');
    return true;
}

static int text_width(const struct canvas *canvas)
{
    return canvas->cols <= WIDEST_SPACED ? 2 * canvas->cols - 1 : canvas->cols;
}

/* Side by side. They have one size. */
static void print_canvases(const struct canvas *canvases, int count, struct buffer *out)
{
    for (int32_t row = 0; row < canvases->rows; row++) {
        for (const struct canvas *canvas = canvases; canvas < canvases + count; canvas++) {
            if (canvas > canvases)
                buffer_format(out, "%*s", GUTTER, "");
            for (int32_t col = 0; col < canvas->cols; col++) {
                if (col && canvas->cols <= WIDEST_SPACED)
                    buffer_add_char(out, ' ');
                buffer_add_char(out, canvas->cells[row * canvas->cols + col]);
            }
        }
        buffer_add_char(out, '\n');
    }
}

/* A cell shows the move out of it, or W if the body waits there first. */
static void paint_route(struct canvas *canvas, struct stroll stroll)
{
    bool waited = false;
    for (struct stretch stretch; stroll_next(&stroll, &stretch); waited = stretch.leg.waits) {
        if (stretch.leg.waits)
            paint(canvas, stretch.from, 'W');
        for (int32_t step = waited; !stretch.leg.waits && step < stretch.leg.ticks; step++)
            paint(canvas, cell_step(stretch.from, stretch.leg.direction, step),
                  "^v<>"[stretch.leg.direction]);
    }
}

static void list_waits(const struct track *track, struct stroll stroll, struct buffer *out)
{
    int listed = 0;
    for (struct stretch stretch; listed < LISTED_WAITS && stroll_next(&stroll, &stretch);) {
        if (!stretch.leg.waits)
            continue;
        listed++;
        buffer_format(out, "%s waits %lld at [%d, %d] from time %lld, and then has size %d\n",
                      track->caption ? track->caption : "The body", (long long)stretch.leg.ticks,
                      stretch.from.row, stretch.from.col, (long long)stretch.time,
                      schedule_size_at(stroll.schedule, stroll.time));
    }
}

static bool draw_walk(struct work *work, const struct picture *picture, struct buffer *out)
{
    const struct walk *walk = picture->walk;
    const struct schedule schedule = schedule_of(&walk->body);
    struct canvas canvases[COUNT_OF(picture->tracks)] = {0};
    for (int i = 0; i < picture->track_count; i++) {
        const struct track *track = &picture->tracks[i];
        if (!canvas_of_maze(work, &walk->grid, &canvases[i]))
            return false;
        paint_route(&canvases[i], stroll_begin(&schedule, walk->start, track));
        paint(&canvases[i], walk->start, 'S');
        paint(&canvases[i], walk->goal, 'G');
        if (track->fault)
            paint(&canvases[i], track->fault->cell, '!');
    }
    if (picture->track_count > 1)
        buffer_format(out, "%-*s %s\n", text_width(canvases) + GUTTER - 1,
                      picture->tracks[0].caption, picture->tracks[1].caption);
    print_canvases(canvases, picture->track_count, out);
    buffer_format(out, "# wall  S start  G goal  ^v<> move  W wait%s\n",
                  picture->tracks[0].fault ? "  ! illegal move" : "");
    for (int i = 0; i < picture->track_count; i++)
        list_waits(&picture->tracks[i], stroll_begin(&schedule, walk->start, &picture->tracks[i]),
                   out);
    return true;
}

static bool draw_stain(struct work *work, const struct picture *picture, struct buffer *out)
{
    const struct spill *spill = picture->spill;
    const struct stain *stain = picture->stain;
    struct canvas canvas;
    if (!canvas_of_maze(work, spill->grid, &canvas))
        return false;
    const int64_t width = band_width(stain, BANDS);
    for (int64_t i = 0; i < grid_area(spill->grid); i++)
        if (stain->arrivals[i] >= 0)
            canvas.cells[i] = (char)('0' + stain->arrivals[i] / width);
    paint_route(&canvas, stroll_of_stain(stain));
    if (spill->has_goal)
        paint(&canvas, spill->goal, 'G');
    for (size_t i = 0; i < spill->sources.count; i++)
        paint(&canvas, spill->sources.items[i], 'S');

    print_canvases(&canvas, 1, out);
    buffer_format(out, "# wall  . dry  S source%s  0-9 arrival time",
                  spill->has_goal ? "  G goal  ^v<> way to it" : "");
    if (width > 1)
        buffer_format(out, ", in steps of %lld", (long long)width);
    buffer_add_char(out, '\n');
    return true;
}

/* Each character stands for a square of cells, and is ink if any of them is. */
static bool draw_plane(struct work *work, const struct picture *picture, struct buffer *out)
{
    const struct extent box = extent_of(picture->points, picture->time);
    const int64_t scale = MAX(box.right - box.left, box.top - box.bottom) / PLANE_SIDE + 1;
    struct canvas canvas;
    if (!canvas_create(work, (int32_t)((box.top - box.bottom) / scale) + 1,
                       (int32_t)((box.right - box.left) / scale) + 1, &canvas))
        return false;

    const struct point *const first = picture->points->items;
    for (size_t i = 0; i < picture->points->count; i++) {
        for (int32_t row = 0; row < canvas.rows; row++) {
            const int64_t top = box.top - row * scale;
            const int64_t above = MAX(first[i].y - top, 0);
            const int64_t reach = picture->time - MAX(top - scale + 1 - first[i].y, above);
            const int64_t x = first[i].x - box.left;
            for (int64_t col = (x - reach) / scale; reach >= 0 && col <= (x + reach) / scale; col++)
                paint(&canvas, (struct cell){row, (int32_t)col}, '#');
        }
    }
    for (size_t i = 0; i < picture->points->count; i++)
        paint(&canvas,
              (struct cell){(int32_t)((box.top - first[i].y) / scale),
                            (int32_t)((first[i].x - box.left) / scale)},
              'S');
    print_canvases(&canvas, 1, out);
    buffer_format(
        out, "# ink  S source  x from %lld to %lld, y from %lld up to %lld, %lld to a character\n",
        (long long)box.left, (long long)box.right, (long long)box.bottom, (long long)box.top,
        (long long)scale);
    return true;
}

bool ascii_draw(struct work *work, const struct picture *picture, struct buffer *out)
{
    buffer_format(out, "%s\n", picture->headline);
    if (picture->remark)
        buffer_format(out, "%s\n", picture->remark);
    if (picture->walk)
        return draw_walk(work, picture, out);
    return picture->spill ? draw_stain(work, picture, out) : draw_plane(work, picture, out);
}
