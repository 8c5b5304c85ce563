/* How the rows of one maze write their cells: packed, or with separators; and what a space is. */
#ifndef MAZED_READ_TEXT_CELL_SYNTAX_H
#define MAZED_READ_TEXT_CELL_SYNTAX_H

#include "read/cells/symbol_grid.h"
#include "read/text/layout.h"
#include "read/text/record.h"
#include "wire/cell_run.h"

struct cell_syntax {
    const struct normalized_text *input;
    bool space_is_cell; /* then rows may have lost their trailing spaces, or be blank */
    bool keeps_spaces;  /* none of them is indentation */
    bool split;         /* cells have separators between them */
    bool delimited;     /* those are commas, semicolons or tabs, so a cell can be empty */
    char padding;       /* see record.h */
    bool has_labels;    /* the first field of a row is no cell */
    bool alternates;    /* every second line is blank, and shorter than the row before it */
    bool has_blank_lines;
    bool double_spaced; /* every second line is empty, and no row */
};

/* One line, seen in a style. Its cells are counted from its indentation on. */
struct row {
    struct slice text;
    size_t indent;  /* cells of leading space */
    size_t width;   /* up to the last cell that is not trailing space; 0 for a blank line */
    size_t written; /* the same, with the blank cells at its end */
};

bool cell_syntax_find(const struct normalized_text *input, const struct layout *layout,
                      struct cell_syntax *syntax);

/* If the cells are split, the width of the row only tells whether it has any. */
struct row cell_syntax_row(const struct cell_syntax *syntax, struct slice line);

/* For the cells of a split row. */
struct field_reader cell_syntax_fields(const struct cell_syntax *syntax, const struct row *row);

/* Adds the cells of a split row to the run's tape, and gives the row its true sizes. */
bool cell_syntax_split(const struct cell_syntax *syntax, struct cell_run *run, struct row *row);

/* Cell number `index` as it is written; the end of the row if it has no such cell. */
struct slice cell_syntax_locate(const struct cell_syntax *syntax, const struct row *row,
                                size_t index);

/* Whether `text` has a floor symbol other than space. */
bool has_visible_floor(const struct normalized_text *input, struct slice text);

/* The cells of rows that have lost their line breaks: all symbols, or all but the separators. */
size_t count_joined_cells(const struct normalized_text *input, struct slice line);

#endif
