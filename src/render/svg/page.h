/* What all SVG pictures share: a headline, one or two panels, a legend, and marks. */
#ifndef MAZED_RENDER_SVG_PAGE_H
#define MAZED_RENDER_SVG_PAGE_H

#include "render/colours.h"
#include "render/overlays.h"

enum swatch {
    SWATCH_FILL,
    SWATCH_LINE,
    SWATCH_OUTLINE,
    SWATCH_DOT,
    SWATCH_RING,
    SWATCH_WAIT,
    SWATCH_CROSS,
    SWATCH_DIAMOND,
    SWATCH_HOOP,
    SWATCH_ARROW, /* plus its direction */
    SWATCH_LAST_ARROW = SWATCH_ARROW + RIGHT,
};

enum { MAX_KEYS = 64 };

struct page {
    struct context *context;
    struct buffer *out;
    const struct picture *picture;
    size_t key_count;
    struct key {
        enum swatch swatch;
        const char *colour;
        char label[80];
    } keys[MAX_KEYS];

    /* Set by page_begin; all in pixels. */
    double unit; /* of one cell */
    double panel_width;
    double panel_height;
    double panels_top;
    double width;
};

/* Adds an entry to the legend, unless that is full. Call it before page_begin. */
void page_add_key(struct page *page, enum swatch swatch, const char *colour, const char *format,
                  ...) __attribute__((format(printf, 4, 5)));

/* Lays the page out for panels of `cols` x `rows` units, and writes all but those. */
void page_begin(struct page *page, double cols, double rows, int panels);
void page_end(const struct page *page);

/* Within a panel the origin is its top left corner, and lengths are pixels. */
void panel_begin(const struct page *page, int index, const char *caption);
void panel_end(const struct page *page);

/* Until units_end, lengths are cells, and whole numbers are their centres. */
void units_begin(const struct page *page);
void units_end(const struct page *page);

/* The centre of a row or column, in a panel's pixels. */
static inline double page_pixel(const struct page *page, int32_t index)
{
    return (index + 0.5) * page->unit;
}

/* These are in pixels. A mark grows with the cells, within limits. */
double mark_radius(const struct page *page);
void draw_swatch(const struct page *page, enum swatch swatch, const char *colour, double x,
                 double y, double radius);
void draw_mark(const struct page *page, enum swatch swatch, const char *colour, struct cell cell);

/* A symbol in the middle of a cell, if that is large enough to show it. */
void draw_symbol(const struct page *page, struct cell cell, const char *symbol);

/* Text with a white halo, beside (x, y) on the side that has room. */
void draw_label(const struct page *page, double x, double y, const char *text);

#endif
