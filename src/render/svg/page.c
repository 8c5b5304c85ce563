#include "render/svg/page.h"

#include <stdarg.h>
#include <stdio.h>
#include <unilbrk.h>

/* In pixels. Text cannot be measured here, so a character is given a generous mean width. */
enum {
    MARGIN = 20,
    HEADLINE_HEIGHT = 30,
    LINE_HEIGHT = 20,
    CHARACTER_WIDTH = 7,
    HEADLINE_CHARACTER_WIDTH = 12,
    SWATCH_WIDTH = 24,
    KEY_GAP = 14,
    MIN_TEXT_WIDTH = 420,
    MAX_PANEL = 640,
    MAX_PANEL_OF_TWO = 480,
    MAX_UNIT = 44,
};

#define HALO                                                                                       \
    " font-weight=\"600\" stroke=\"#fff\" stroke-width=\"3.5\" stroke-linejoin=\"round\" "         \
    "paint-order=\"stroke\""

void page_add_key(struct page *page, enum swatch swatch, const char *colour, const char *format,
                  ...)
{
    if (page->key_count == MAX_KEYS)
        return;
    struct key *key = &page->keys[page->key_count++];
    key->swatch = swatch;
    key->colour = colour;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(key->label, sizeof key->label, format, arguments);
    va_end(arguments);
}

static void add_escaped(struct buffer *out, struct slice text)
{
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '<' || text.data[i] == '>' || text.data[i] == '&')
            buffer_format(out, "&#%d;", text.data[i]);
        else
            buffer_add_char(out, text.data[i]);
    }
}

static void draw_text(struct buffer *out, double x, double y, const char *attributes,
                      struct slice text)
{
    buffer_format(out, "<text x=\"%.1f\" y=\"%.1f\"%s>", x, y, attributes);
    add_escaped(out, text);
    buffer_add_text(out, "</text>\n");
}

/* The next two return the height that they take. Without `draws` they only measure. */

static double flow_remark(const struct page *page, double top, bool draws)
{
    const struct slice text = slice_head(slice_of(page->picture->remark), DETAIL_SIZE);
    char breaks[DETAIL_SIZE];
    u8_width_linebreaks((const uint8_t *)text.data, text.size,
                        (int)(page->width - 2 * MARGIN) / CHARACTER_WIDTH, 0, 0, NULL, "UTF-8",
                        breaks);
    double height = 0;
    for (size_t first = 0, end = 1; end <= text.size; end++) {
        if (end < text.size && breaks[end] != UC_BREAK_POSSIBLE)
            continue;
        height += LINE_HEIGHT;
        if (draws)
            draw_text(page->out, MARGIN, top + height - 8, "",
                      slice_trim((struct slice){text.data + first, end - first}));
        first = end;
    }
    return height;
}

static double flow_legend(const struct page *page, double top, bool draws)
{
    double x = MARGIN;
    double height = LINE_HEIGHT;
    for (const struct key *key = page->keys; key < page->keys + page->key_count; key++) {
        const double width = SWATCH_WIDTH + (double)strlen(key->label) * CHARACTER_WIDTH;
        if (x > MARGIN && x + width > page->width - MARGIN) {
            x = MARGIN;
            height += LINE_HEIGHT + 2;
        }
        if (draws) {
            draw_swatch(page, key->swatch, key->colour, x + 8, top + height - 4.5, 6);
            draw_text(page->out, x + SWATCH_WIDTH - 2, top + height, "", slice_of(key->label));
        }
        x += width + KEY_GAP;
    }
    return height;
}

void page_begin(struct page *page, double cols, double rows, int panels)
{
    const struct slice headline = slice_of(page->picture->headline);
    const double largest = panels > 1 ? MAX_PANEL_OF_TWO : MAX_PANEL;
    page->unit = MIN(largest / MAX(cols, rows), MAX_UNIT);
    page->panel_width = MAX(cols * page->unit, 1);
    page->panel_height = MAX(rows * page->unit, 1);
    const double text_width = (double)MAX(headline.size * HEADLINE_CHARACTER_WIDTH, MIN_TEXT_WIDTH);
    const double panel_pitch = MAX(page->panel_width, 120) + MARGIN;
    page->width = MAX(panels * panel_pitch - MARGIN, text_width) + 2 * MARGIN;

    const double remark_top = MARGIN + HEADLINE_HEIGHT;
    const bool captioned = page->picture->routes[0].caption;
    page->panels_top =
        remark_top + flow_remark(page, remark_top, false) + (captioned ? LINE_HEIGHT + 6 : 0);
    const double legend_top = page->panels_top + page->panel_height + 8;
    const double height = legend_top + flow_legend(page, legend_top, false) + MARGIN;

    struct buffer *out = page->out;
    buffer_format(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %.0f %.0f\" "
        "width=\"%.0f\" height=\"%.0f\" role=\"img\" font-family=\"system-ui,sans-serif\" "
        "font-size=\"13\" fill=\"" COLOUR_TEXT "\">\n<title>",
        page->width, height, page->width, height);
    add_escaped(out, headline);
    buffer_add_text(out, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    draw_text(out, MARGIN, MARGIN + 16, " font-size=\"19\" font-weight=\"600\"", headline);
    flow_remark(page, remark_top, true);
    flow_legend(page, legend_top, true);
}

void page_end(const struct page *page)
{
    buffer_add_text(page->out, "</svg>\n");
}

void panel_begin(const struct page *page, int index, const char *caption)
{
    buffer_format(page->out,
                  "<g transform=\"translate(%.1f %.1f)\">\n<rect width=\"%.1f\" height=\"%.1f\" "
                  "fill=\"" COLOUR_FLOOR "\" stroke=\"#9aa5b1\"/>\n",
                  MARGIN + index * (MAX(page->panel_width, 120) + MARGIN), page->panels_top,
                  page->panel_width, page->panel_height);
    if (caption)
        draw_text(page->out, 0, -8, " font-weight=\"600\"", slice_of(caption));
}

void panel_end(const struct page *page)
{
    buffer_add_text(page->out, "</g>\n");
}

void units_begin(const struct page *page)
{
    buffer_format(page->out, "<g transform=\"scale(%.8g) translate(.5 .5)\" fill=\"none\">\n",
                  page->unit);
}

void units_end(const struct page *page)
{
    buffer_add_text(page->out, "</g>\n");
}

double mark_radius(const struct page *page)
{
    return MIN(MAX(0.25 * page->unit, 4.5), 9);
}

void draw_swatch(const struct page *page, enum swatch swatch, const char *colour, double x,
                 double y, double radius)
{
    static const char bold_line[] = "stroke-width=\"4\" stroke-linecap=\"round\"";
    struct buffer *out = page->out;
    const double side = 2 * radius;
    switch (swatch) {
    case SWATCH_FILL:
    case SWATCH_OUTLINE:
        buffer_format(out,
                      "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\" "
                      "fill-opacity=\"%s\" stroke=\"%s\"/>\n",
                      x - radius, y - radius, side, side, colour,
                      swatch == SWATCH_FILL ? "1" : ".1",
                      swatch == SWATCH_FILL ? "#9aa5b1" : colour);
        break;
    case SWATCH_LINE:
        buffer_format(out, "<path d=\"M%.1f %.1fh%.1f\" stroke=\"%s\" %s/>\n", x - radius, y, side,
                      colour, bold_line);
        break;
    case SWATCH_CROSS:
        buffer_format(out, "<path d=\"M%.1f %.1fl%.1f %.1fm0 %.1fl%.1f %.1f\" stroke=\"%s\" %s/>\n",
                      x - radius, y - radius, side, side, -side, -side, side, colour, bold_line);
        break;
    case SWATCH_DOT:
    case SWATCH_RING:
    case SWATCH_WAIT:
        buffer_format(out,
                      "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\" stroke=\"%s\" "
                      "stroke-width=\"%.1f\"/>\n",
                      x, y, radius, swatch == SWATCH_RING ? "#fff" : colour,
                      swatch == SWATCH_DOT ? "#fff" : COLOUR_TEXT,
                      radius / (swatch == SWATCH_RING ? 2 : 4));
        break;
    case SWATCH_DIAMOND:
        buffer_format(out, "<path d=\"M%.1f %.1fl%.1f %.1f %.1f %.1f %.1f %.1fz\" fill=\"%s\"/>\n",
                      x, y - radius, radius, radius, -radius, radius, -radius, -radius, colour);
        break;
    case SWATCH_HOOP:
        buffer_format(out,
                      "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"none\" stroke=\"%s\" "
                      "stroke-width=\"%.1f\"/>\n",
                      x, y, 0.85 * radius, colour, 0.3 * radius);
        break;
    default: {
        const struct cell ahead =
            cell_step((struct cell){0}, (enum direction)(swatch - SWATCH_ARROW), 1);
        const double dx = 0.7 * radius * ahead.col;
        const double dy = 0.7 * radius * ahead.row;
        buffer_format(out, "<path d=\"M%.1f %.1f %.1f %.1f %.1f %.1fz\" fill=\"%s\"/>\n", x + dx,
                      y + dy, x - dx - dy, y - dy - dx, x - dx + dy, y - dy + dx, colour);
    }
    }
}

void draw_mark(const struct page *page, enum swatch swatch, const char *colour, struct cell cell)
{
    draw_swatch(page, swatch, colour, page_pixel(page, cell.col), page_pixel(page, cell.row),
                mark_radius(page));
}

void draw_symbol(const struct page *page, struct cell cell, const char *symbol)
{
    enum { LEAST_UNIT = 12 };
    if (page->unit >= LEAST_UNIT)
        draw_text(page->out, page_pixel(page, cell.col), page_pixel(page, cell.row) + 4.5,
                  " text-anchor=\"middle\"" HALO, slice_of(symbol));
}

void draw_label(const struct page *page, double x, double y, const char *text)
{
    const double gap = mark_radius(page) + 5;
    const double width = (double)strlen(text) * (CHARACTER_WIDTH + 0.5);
    const bool leftward = x + gap + width > page->panel_width && x - gap - width > 0;
    draw_text(page->out, leftward ? x - gap - width : x + gap, MAX(y - gap / 2, 13), HALO,
              slice_of(text));
}
