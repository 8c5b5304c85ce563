/* Step 3 of reading, for a maze that has lost its line breaks: its header tells where they were. */
#ifndef MAZED_READ_TEXT_JOINED_ROWS_H
#define MAZED_READ_TEXT_JOINED_ROWS_H

#include "read/text/rows.h"

struct unbroken {
    const struct legend *legend;
    struct slice text; /* after the header */
    bool drops_separators;
    struct sheet sheet; /* without cells if the rows cannot be restored for certain */
};

/* Reads on into `header`, which may hold a map's already. */
bool unbroken_read(const struct plain *plain, struct slice line, struct header *header,
                   struct unbroken *unbroken);

/* Where a cell of the sheet stands in the plain text. */
const char *unbroken_locate(const struct unbroken *unbroken, struct cell cell);

#endif
