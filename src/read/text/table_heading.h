/* What may look like the first row of a table: labels, or a header as wide as the rows. */
#ifndef MAZED_READ_TEXT_TABLE_HEADING_H
#define MAZED_READ_TEXT_TABLE_HEADING_H

#include "read/text/size_header.h"

enum table_labels { NO_LABELS, COLUMN_LABELS, COLUMN_AND_ROW_LABELS };

enum table_labels table_labels_of(const struct normalized_text *input, size_t width,
                                  struct slice line, struct slice below);

/* Whether the first fields of `rows` count up from `first`. */
bool table_counts_rows(const struct normalized_text *input, struct slice rows, int64_t first);

/* For a first row that has few enough fields to be a header. `fits` tells whether it could be. */
bool table_row_is_header(const struct normalized_text *input, struct slice line, struct slice below,
                         bool *fits);

#endif
