/* Rows of symbols, perhaps under a title and a header. Other formats hold such rows too. */
#ifndef MAZED_READ_FORMATS_GRID_H
#define MAZED_READ_FORMATS_GRID_H

#include "read/source.h"
#include "read/text/size_header.h"

/* Reads `text`, the part of the normalized text that follows `header`. That may be all zeros. */
bool grid_text_read(const struct source *source, struct size_header header, struct slice text,
                    struct parsed_input *parsed);

#endif
