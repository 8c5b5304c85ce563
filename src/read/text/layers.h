/* Rows that are several layers of one height, with or without empty lines between. */
#ifndef MAZED_READ_TEXT_LAYERS_H
#define MAZED_READ_TEXT_LAYERS_H

#include "read/text/size_header.h"

/* By the option, else by the file's named numbers, else 1. It has not been checked. */
int64_t layers_stated(const struct read_options *options, const struct optional_int *named);

/* Fills in the layers of a maze that has been read, if its rows can be shared among them. */
bool layers_check_height(struct context *context, const struct read_options *options,
                         struct parsed_input *parsed);

/* Whether a line stands between layers: it is blank, and shorter than a row of blank floor. */
static inline bool parts_layers(const struct normalized_text *input, struct slice line,
                                size_t least_row)
{
    return line.size < least_row && (!slice_trim(line).size || !text_trim(input, line).size);
}

/* Refuses such a line in the middle of a layer. */
bool layers_check_gaps(const struct normalized_text *input, struct slice rows, size_t least_row,
                       int64_t height);

/* For blank floor of no stated height: warns if the lines round the rows could be rows that were
 * trimmed, and are enough to add one to each layer. */
void layers_warn_of_margins(const struct normalized_text *input, struct slice above,
                            struct slice below, size_t least_row, int64_t layers);

/* Notes the readings of a header of three numbers that would fit as a count of layers and a size.
 */
void layers_note_readings(struct report *report, const struct size_header *header, int64_t rows,
                          int64_t cols);

#endif
