/* Where the parts of a text stand: a title, numbers, the rows, and numbers again. It is plain data,
 * and finding it reports nothing. */
#ifndef MAZED_READ_TEXT_LAYOUT_H
#define MAZED_READ_TEXT_LAYOUT_H

#include "read/text/named_numbers.h"
#include "read/text/point_lines.h"

enum row_kind {
    ROWS_OF_SYMBOLS, /* one character a cell, with or without separators */
    ROWS_OF_FIELDS,  /* a table, whose cells may be numbers in any spelling */
    ROWS_JOINED,     /* all on one line, as their line breaks were lost */
    ROWS_OF_ARRAY,   /* they came one by one, so none is blank or indented by chance */
    ROWS_OF_POINTS,
};

enum layout_flaw {
    FLAW_NONE,
    FLAW_NAMES,
    FLAW_LOST_BREAKS,
    FLAW_NO_ROWS,
    FLAW_NUMBERS,
    FLAW_TEXT_BELOW
};

struct layout {
    enum row_kind kind;
    const char *title; /* the first line that is skipped, or NULL */
    struct named_numbers named;
    struct size_header header;
    struct slice rows;        /* from the first to the last, whatever stands between */
    struct slice blank_above; /* the blank lines next to them, which may be rows of spaces */
    struct slice blank_below;
    struct slice footer; /* a line with one number below a maze, or absent */
    bool has_row_labels;
    bool has_wide_header; /* the first line fits both as a header and as a row */

    struct point_lines points;
    bool could_be_points; /* whether or not they are accepted */
    enum layout_flaw flaw;
    const char *flaw_at;
};

/* `text` is what follows `header`, if the format has given one. */
struct layout layout_find(const struct normalized_text *input, struct size_header header,
                          struct slice text);

#endif
