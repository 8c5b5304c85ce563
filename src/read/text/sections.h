/* Step 3 of reading, lay out: sorts the lines into prose, header, rows and what lies below. */
#ifndef MAZED_READ_TEXT_SECTIONS_H
#define MAZED_READ_TEXT_SECTIONS_H

#include "read/text/normalized_text.h"
#include "read/text/size_header.h"

struct sections {
    struct size_header header;
    struct slice rows;  /* from the first row to the last */
    struct slice above; /* the blank lines next to them, which may be rows of spaces */
    struct slice below;
    struct optional_int time; /* one number below the maze */
    bool is_array;            /* the rows came one by one, so none is blank or indented by chance */
};

/* `text` is the part of the plain text that follows the layout's header, if it has one yet. */
bool sections_find(const struct normalized_text *input, const struct read_options *options,
                   struct slice text, struct sections *sections);

#endif
