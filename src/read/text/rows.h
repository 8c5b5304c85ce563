/* Step 3 of reading, lay out: measures the rows, and copies their cells into a sheet. */
#ifndef MAZED_READ_TEXT_ROWS_H
#define MAZED_READ_TEXT_ROWS_H

#include "read/text/cell_syntax.h"

struct rows {
    struct cell_syntax syntax;
    struct slice text;
    bool is_array;
    size_t indent;      /* cells cut from the left of every row */
    size_t blank_above; /* rows of spaces that come before the text */
    struct sheet sheet; /* in scratch memory */
};

/* Checks the shape against the layout's header. */
bool rows_read(const struct normalized_text *input, const struct sections *sections,
               struct rows *rows);

/* Where a cell of the sheet stands in the plain text. */
const char *rows_locate(const struct rows *rows, struct cell cell);

/* Room for a sheet in scratch memory, or NULL; also if the maze has too many cells. */
char *sheet_create(struct context *context, size_t rows, size_t cols, struct sheet *sheet);

#endif
