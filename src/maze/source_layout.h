/* How a maze of cells was written, for those who write it again, or others like it. */
#ifndef MAZED_MAZE_SOURCE_LAYOUT_H
#define MAZED_MAZE_SOURCE_LAYOUT_H

#include "base/buffer.h"
#include "maze/grid.h"

enum { GLYPH_COUNT = 256 };

enum glyph_kind {
    GLYPH_UNUSED,
    GLYPH_WALL,
    GLYPH_FLOOR,
    GLYPH_START,
    GLYPH_GOAL,
    GLYPH_FEATURE, /* of a rule */
    GLYPH_KINDS
};

/* A symbol or a number that the maze has or an option lists. With spans, a kind that has no such
 * glyph has a usual one, if one would be read so. */
struct glyph {
    enum glyph_kind kind;
    bool occurs;
    uint32_t ticks; /* of a step onto it */
    char text[27];  /* empty if the reader has kept only what the cell means */
};

/* Where a cell stands in its file, in characters. An empty or trimmed one has no size. */
struct file_span {
    int32_t first; /* -1 if it stands nowhere */
    int32_t size;
};

struct source_layout {
    uint8_t *cells;          /* the index of each one's glyph, row by row */
    struct file_span *spans; /* in the same order; NULL unless they are asked for */
    struct glyph glyphs[GLYPH_COUNT];
    char separator[4];

    /* The lines above the rows, and those below without the last line break. Both are absent unless
     * the file is a plain grid. */
    struct slice above;
    struct slice below;
};

/* The first glyph of that kind that occurs, else the first that is listed, else -1. */
int source_layout_find(const struct source_layout *layout, enum glyph_kind kind);

/* Writes a row of glyphs, without a line end. */
void source_layout_write_row(struct context *context, const struct source_layout *layout,
                             const uint8_t *cells, int32_t count, struct buffer *out);

#endif
