/* What only the lines of a table show: its width, its labels, and a header as wide as its rows. */
#ifndef MAZED_READ_TEXT_TABLE_LINES_H
#define MAZED_READ_TEXT_TABLE_LINES_H

#include "read/text/size_header.h"

/* The fields of a row, if `text` is a table of numbers or has as many columns as were named; else
 * 0.
 */
size_t table_width(const struct normalized_text *input, struct slice text,
                   const struct size_header *header);

enum table_labels { NO_LABELS, COLUMN_LABELS, COLUMN_AND_ROW_LABELS };

enum table_labels table_labels_of(const struct normalized_text *input, size_t width,
                                  struct slice line, struct slice below);

/* Whether the first fields of `rows` count up from `first`. */
bool table_counts_rows(const struct normalized_text *input, struct slice rows, int64_t first);

/* For a first row that has few enough fields to be a header. `fits` tells whether it could be. */
bool table_row_is_header(const struct normalized_text *input, struct slice line, struct slice below,
                         bool *fits);

#endif
