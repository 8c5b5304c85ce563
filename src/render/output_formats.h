/* The formats of a reply, in one table. A new kind of picture is one file and one row. */
#ifndef MAZED_RENDER_OUTPUT_FORMATS_H
#define MAZED_RENDER_OUTPUT_FORMATS_H

#include "render/picture.h"

/* X(NAME, word, media type, is binary, how to draw a picture in it, the most cells of its maze)
 *
 * A format without a way to draw is written by the operations that offer it. */
#define OUTPUT_FORMAT_TABLE(X)                                                                     \
    X(JSON, "json", "application/json", false, NULL, 0)                                            \
    X(TEXT, "text", "text/plain; charset=utf-8", false, NULL, 0)                                   \
    X(ASCII, "ascii", "text/plain; charset=utf-8", false, ascii_draw, MAX_DETAILED_CELLS)          \
    X(SVG, "svg", "image/svg+xml", false, svg_draw, MAX_DETAILED_CELLS)                            \
    X(PNG, "png", "image/png", true, png_draw, 1 << 26)                                            \
    X(ZIP, "zip", "application/zip", true, NULL, 0)

#define AS_FORMAT(name, ...) FORMAT_##name,
enum format { OUTPUT_FORMAT_TABLE(AS_FORMAT) FORMAT_COUNT };
#undef AS_FORMAT

typedef bool picture_writer(struct context *context, const struct picture *picture,
                            struct buffer *out);

extern const struct output_format {
    const char *media_type;
    bool is_binary;
    picture_writer *draw;
    int64_t max_cells;
} output_formats[FORMAT_COUNT];

/* Ends in NULL. */
extern const char *const format_words[FORMAT_COUNT + 1];

picture_writer ascii_draw;
picture_writer svg_draw;
picture_writer png_draw;

#endif
