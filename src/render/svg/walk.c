#include <stdio.h>

#include "render/svg/maze.h"
#include "render/svg/overlays.h"
#include "render/svg/svg.h"

static const char *const palette[] = {COLOURS_OF_SIZES};

enum { LABELLED_WAITS = 32 };

struct walk_page {
    struct page page;
    const struct walk_query *walk;
    struct schedule schedule;
    const char *colours[MAX_SIZES];
};

static void draw_walker(const struct page *page, struct cell cell, int32_t size, const char *colour)
{
    const double centre = (reach_after(size) - reach_before(size)) / 2.0 * page->unit;
    draw_swatch(page, SWATCH_OUTLINE, colour, page_pixel(page, cell.col) + centre,
                page_pixel(page, cell.row) + centre, size * page->unit / 2);
}

/* The body where it starts, and where it takes each new size. */
static void draw_outlines(const struct walk_page *self, int index)
{
    const struct drawn_route *drawn = &self->page.picture->routes[index];
    const struct schedule *schedule = &self->schedule;
    buffer_add_text(self->page.out, "<g stroke-width=\"2\">\n");
    draw_walker(&self->page, self->walk->start, schedule->phases[0].size, self->colours[0]);
    struct segment_iter segments = segments_begin(self->page.context, self->page.picture, index);
    for (struct route_segment segment; segments_next(&segments, &segment);)
        for (int phase = segment.phase + 1; phase <= schedule_phase_at(schedule, segments.time);
             phase++)
            draw_walker(&self->page, segment.to, schedule->phases[phase].size,
                        self->colours[phase]);
    if (drawn->fault)
        draw_walker(&self->page, drawn->fault->cell, drawn->fault->size, COLOUR_STRIKING);
    buffer_add_text(self->page.out, "</g>\n");
}

static void draw_waits(const struct walk_page *self, int index)
{
    const struct page *page = &self->page;
    struct segment_iter segments = segments_begin(page->context, page->picture, index);
    int labelled = 0;
    for (struct route_segment segment;
         labelled < LABELLED_WAITS && segments_next(&segments, &segment);) {
        if (segment.leg.kind != LEG_WAIT)
            continue;
        labelled++;
        char label[32];
        snprintf(label, sizeof label, "wait %lld", (long long)segment.leg.count);
        draw_mark(page, SWATCH_WAIT, COLOUR_WAIT, segment.from);
        draw_label(page, page_pixel(page, segment.from.col), page_pixel(page, segment.from.row),
                   label);
    }
}

static void draw_panel(const struct walk_page *self, int index)
{
    const struct page *page = &self->page;
    const struct drawn_route *drawn = &page->picture->routes[index];
    panel_begin(page, index, drawn->caption);
    units_begin(page);
    draw_weights(page, self->walk->maze);
    draw_walls(page, self->walk->maze);
    units_end(page);
    draw_overlays(page, index);
    draw_outlines(self, index);
    units_begin(page);
    draw_layer_ends(page);
    draw_route(page, segments_begin(page->context, page->picture, index), self->colours);
    units_end(page);
    draw_overlay_symbols(page, index);
    draw_mark(page, SWATCH_DOT, COLOUR_TEXT, self->walk->start);
    draw_goals(page);
    draw_waits(self, index);
    if (drawn->fault)
        draw_mark(page, SWATCH_CROSS, COLOUR_STRIKING, drawn->fault->cell);
    panel_end(page);
}

static void add_keys(struct walk_page *self)
{
    struct page *page = &self->page;
    const struct schedule *schedule = &self->schedule;
    for (int phase = 0; phase < schedule->count; phase++) {
        self->colours[phase] = palette[(size_t)phase % COUNT_OF(palette)];
        page_add_key(page, SWATCH_LINE, self->colours[phase], "size %d from t = %lld",
                     schedule->phases[phase].size, (long long)schedule->phases[phase].since);
    }
    page_add_key(page, SWATCH_DOT, COLOUR_TEXT, "start");
    page_add_key(page, SWATCH_RING, COLOUR_TEXT, "goal");
    if (self->walk->maze->weights)
        page_add_key(page, SWATCH_FILL, COLOUR_HEAVY, "cost up to %u", self->walk->maze->heaviest);
    add_layer_key(page);
    if (schedule->count > 1) {
        page_add_key(page, SWATCH_WAIT, COLOUR_WAIT, "wait");
        page_add_key(page, SWATCH_OUTLINE, COLOUR_TEXT, "body at each new size");
    }
    if (page->picture->routes[0].fault)
        page_add_key(page, SWATCH_CROSS, COLOUR_STRIKING, "illegal move");
    add_overlay_keys(page);
}

void svg_draw_walk(struct context *context, const struct picture *picture, struct buffer *out)
{
    struct walk_page self = {.page = {.context = context, .out = out, .picture = picture},
                             .walk = &picture->problem->walk,
                             .schedule = schedule_of(&picture->problem->walk.walker)};
    add_keys(&self);
    page_begin(&self.page, self.walk->maze->grid.cols, self.walk->maze->grid.rows,
               picture->route_count);
    for (int index = 0; index < picture->route_count; index++)
        draw_panel(&self, index);
    page_end(&self.page);
}
