/* Step 3 of reading, for a maze that has lost its line breaks: its header tells where they were. */
#ifndef MAZED_READ_TEXT_JOINED_ROWS_H
#define MAZED_READ_TEXT_JOINED_ROWS_H

#include "read/text/rows.h"

struct joined_rows {
    const struct symbol_table *table;
    struct slice text; /* after the header */
    bool drops_separators;
    struct sheet sheet; /* without cells if the rows cannot be restored for certain */
};

/* Reads on into `header`, which may hold a map's already. */
bool joined_rows_read(const struct normalized_text *input, struct slice line,
                      struct size_header *header, struct joined_rows *joined);

/* Where a cell of the sheet stands in the plain text. */
const char *joined_rows_locate(const struct joined_rows *joined, struct cell cell);

#endif
