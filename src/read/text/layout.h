/* Parts grid text into its header, its rows and the number below them, by the labels of its lines.
 * The maze begins at the first row and ends at the last, whatever stands between. */
#ifndef MAZED_READ_TEXT_LAYOUT_H
#define MAZED_READ_TEXT_LAYOUT_H

#include "read/text/normalized_text.h"
#include "read/text/size_header.h"

struct sections {
    struct size_header header;
    struct slice rows;        /* from the first row to the last */
    struct slice blank_above; /* the blank lines next to them, which may be rows of spaces */
    struct slice blank_below;
    struct slice footer; /* a line with one number below the maze, or absent */
    bool is_array;       /* the rows came one by one, so none is blank or indented by chance */
};

/* `text` is what follows the header in `sections`, if that has one yet. */
bool sections_find(const struct normalized_text *input, struct slice text,
                   struct sections *sections);

/* Records that the numbers at `place` have no known meaning. Always false. */
bool refuse_numbers(struct report *report, struct place place);

#endif
