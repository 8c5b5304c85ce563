/* Whether the rows are a table of numbers, and not symbols. */
#ifndef MAZED_READ_TEXT_TABLE_WIDTH_H
#define MAZED_READ_TEXT_TABLE_WIDTH_H

#include "read/text/size_header.h"

/* The fields of a row, if `text` is a table or has as many columns as were named. Else 0. */
size_t table_width(const struct normalized_text *input, struct slice text,
                   const struct size_header *header);

#endif
