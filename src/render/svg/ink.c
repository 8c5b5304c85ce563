#include <stdio.h>

#include "render/svg/maze.h"
#include "render/svg/svg.h"

static const char *const ramp[] = {COLOURS_OF_INK};

enum { BANDS = COUNT_OF(ramp), LABELLED_SOURCES = 8, LARGE_DOTS = 200 };

struct band {
    const struct problem *problem;
    int64_t earliest;
    int64_t width;
};

static bool is_in_band(const void *criterion, struct cell cell)
{
    const struct band *band = criterion;
    const int64_t arrival = arrival_at(&band->problem->inked.arrivals,
                                       grid_index(&band->problem->ink.maze->grid, cell));
    return arrival >= band->earliest && arrival < band->earliest + band->width;
}

/* Many sources get no marks: they would hide the maze, and they are the earliest band anyway. */
static void draw_sources(const struct page *page, const struct cells *sources)
{
    for (size_t i = 0; sources->count <= LARGE_DOTS && i < sources->count; i++)
        draw_mark(page, SWATCH_DOT, COLOUR_TEXT, sources->items[i]);
}

void svg_draw_ink(struct context *context, const struct picture *picture, struct buffer *out)
{
    const struct ink_query *query = &picture->problem->ink;
    const struct ink_result *ink = &picture->problem->inked;
    const int64_t width = band_width(ink, BANDS);
    const int bands = (int)(ink->time / width) + 1;
    struct page page = {.context = context, .out = out, .picture = picture};
    for (int band = 0; band < bands; band++) {
        const long long first = band * width;
        const long long last = MIN(first + width - 1, ink->time);
        if (first == last)
            page_add_key(&page, SWATCH_FILL, ramp[band], "%s%lld", band ? "" : "t = ", first);
        else
            page_add_key(&page, SWATCH_FILL, ramp[band], "%s%lld-%lld", band ? "" : "t = ", first,
                         last);
    }
    page_add_key(&page, SWATCH_FILL, COLOUR_FLOOR, "dry");
    page_add_key(&page, SWATCH_DOT, COLOUR_TEXT, "source");
    if (query->has_goal)
        page_add_key(&page, SWATCH_RING, COLOUR_TEXT, "goal");
    if (ink->goal_time != NO_ROUTE)
        page_add_key(&page, SWATCH_LINE, COLOUR_STRIKING, "reached at t = %lld",
                     (long long)ink->goal_time);

    add_layer_key(&page);
    page_begin(&page, query->maze->grid.cols, query->maze->grid.rows, 1);
    panel_begin(&page, 0, NULL);
    units_begin(&page);
    for (int band = 0; band < bands; band++)
        fill_cells(&page, ramp[band], is_in_band,
                   &(struct band){picture->problem, band * width, width});
    draw_walls(&page, query->maze);
    draw_layer_ends(&page);
    draw_route(&page, segments_begin(context, picture, 0), (const char *const[]){COLOUR_STRIKING});
    units_end(&page);
    draw_sources(&page, &query->sources);
    draw_goals(&page);
    panel_end(&page);
    page_end(&page);
}

/* The plane is drawn in pixels, as its coordinates are too large for a renderer's floats. */
struct view {
    const struct page *page;
    double left; /* the coordinates of the panel's edges */
    double top;
};

static double pixel_x(const struct view *view, int64_t x)
{
    return ((double)x - view->left) * view->page->unit;
}

static double pixel_y(const struct view *view, int64_t y)
{
    return (view->top - (double)y) * view->page->unit;
}

/* A diamond whose cells are large enough to be seen is drawn with its steps. */
static void add_diamond(const struct view *view, struct point source, int64_t time)
{
    struct buffer *out = view->page->out;
    const double unit = view->page->unit;
    const double x = pixel_x(view, source.x);
    const double y = pixel_y(view, source.y);
    const double r = MAX(((double)time + 0.5) * unit, 1);
    if (view->page->picture->problem->ink.diagonal) {
        buffer_format(out, "M%.1f %.1fH%.1fV%.1fH%.1fz", x - r, y - r, x + r, y + r, x - r);
        return;
    }
    if (unit < 8 || view->page->picture->problem->ink.points.count > LARGE_DOTS) {
        buffer_format(out, "M%.1f %.1fl%.1f %.1f %.1f %.1f %.1f %.1fz", x, y - r, r, r, -r, r, -r,
                      -r);
        return;
    }
    for (int64_t reach = 0; reach <= time; reach++) {
        const double across = ((double)reach + 0.5) * unit;
        const double up = ((double)(time - reach) + 0.5) * unit;
        buffer_format(out, "M%.1f %.1fH%.1fV%.1fH%.1fz", x - across, y - up, x + across, y + up,
                      x - across);
    }
}

static void draw_diamonds(const struct view *view, int64_t time, const char *colour)
{
    const struct points *points = &view->page->picture->problem->ink.points;
    buffer_format(view->page->out, "<path fill=\"%s\" d=\"", colour);
    for (size_t i = 0; i < points->count; i++)
        add_diamond(view, points->items[i], time);
    buffer_add_text(view->page->out, "\"/>\n");
}

static void draw_axes(const struct view *view)
{
    const struct page *page = view->page;
    const double x = pixel_x(view, 0);
    const double y = pixel_y(view, 0);
    buffer_add_text(page->out, "<path stroke=\"" COLOUR_TEXT "\" stroke-opacity=\".35\" d=\"M0 0");
    if (x > 0 && x < page->panel_width)
        buffer_format(page->out, "M%.1f 0v%.1f", x, page->panel_height);
    if (y > 0 && y < page->panel_height)
        buffer_format(page->out, "M0 %.1fh%.1f", y, page->panel_width);
    buffer_add_text(page->out, "\"/>\n");
}

static void draw_points(const struct view *view, const struct points *points)
{
    for (size_t i = 0; points->count <= LARGE_DOTS && i < points->count; i++)
        draw_swatch(view->page, SWATCH_DOT, COLOUR_TEXT, pixel_x(view, points->items[i].x),
                    pixel_y(view, points->items[i].y), mark_radius(view->page));

    /* A label is left out where it would cover an earlier one. */
    for (size_t i = 0; points->count <= LABELLED_SOURCES && i < points->count; i++) {
        const struct point point = points->items[i];
        bool crowded = false;
        for (const struct point *other = points->items; other < points->items + i; other++)
            crowded |= (double)llabs((int64_t)point.x - other->x) * view->page->unit < 90 &&
                       (double)llabs((int64_t)point.y - other->y) * view->page->unit < 16;
        char label[32];
        snprintf(label, sizeof label, "(%d, %d)", point.x, point.y);
        if (!crowded)
            draw_label(view->page, pixel_x(view, point.x), pixel_y(view, point.y), label);
    }
}

void svg_draw_plane(struct context *context, const struct picture *picture, struct buffer *out)
{
    const struct points *points = &picture->problem->ink.points;
    const struct extent box = extent_of(points, picture->problem->ink.time);
    const double span = (double)MAX(box.right - box.left, box.top - box.bottom);
    const double border = 1.5 + (double)(int64_t)(span / 25);

    /* Each band is a full set of diamonds, so many sources get one band. */
    const int most_bands = points->count <= LARGE_DOTS ? BANDS / 2 : 1;
    const int bands = (int)MIN(most_bands, picture->problem->ink.time + 1);
    int64_t ends[BANDS] = {0};
    struct page page = {.context = context, .out = out, .picture = picture};
    for (int band = 0; band < bands; band++) {
        ends[band] = picture->problem->ink.time * (band + 1) / bands;
        page_add_key(&page, SWATCH_FILL, ramp[2 * band + 1], "by t = %lld", (long long)ends[band]);
    }
    if (points->count <= LARGE_DOTS)
        page_add_key(&page, SWATCH_DOT, COLOUR_TEXT, "source");
    page_add_key(&page, SWATCH_FILL, COLOUR_FLOOR, "x %lld to %lld, y %lld up to %lld",
                 (long long)box.left, (long long)box.right, (long long)box.bottom,
                 (long long)box.top);

    page_begin(&page, (double)(box.right - box.left) + 2 * border,
               (double)(box.top - box.bottom) + 2 * border, 1);
    const struct view view = {&page, (double)box.left - border, (double)box.top + border};
    panel_begin(&page, 0, NULL);
    for (int band = bands; band-- > 0;)
        draw_diamonds(&view, ends[band], ramp[2 * band + 1]);
    draw_axes(&view);
    draw_points(&view, points);
    panel_end(&page);
    page_end(&page);
}
