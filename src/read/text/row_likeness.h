/* What the rows of one maze look like, learnt from a line that surely is one. */
#ifndef MAZED_READ_TEXT_ROW_LIKENESS_H
#define MAZED_READ_TEXT_ROW_LIKENESS_H

#include "read/text/normalized_text.h"

/* What one line is made of. */
struct line_stats {
    size_t length; /* without the separators at its ends */
    size_t cells;
    size_t usual; /* cells that any maze may have */
    size_t own;   /* cells that this maze has, or could have beside those */
    size_t markers;
    size_t listed_markers;
    size_t fields;     /* runs of cells between separators */
    size_t own_fields; /* those that are a single cell of this maze */
    size_t strange_letters;
    bool has_word;
    bool is_numeric;
};

struct row_likeness {
    const struct normalized_text *input;
    size_t table_width; /* if this is not 0, the rows are fields, and the rest is unset */
    bool usual[CODE_COUNT];
    bool own[CODE_COUNT];
    bool has_floor_symbol;
    struct line_stats row;
};

/* False if all lines are blank. */
bool row_likeness_find(const struct normalized_text *input, struct slice text,
                       struct row_likeness *likeness);

struct line_stats line_stats_of(const struct row_likeness *likeness, struct slice line);

#endif
