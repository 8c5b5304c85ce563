/* Reads a maze, or points of the plane, from text. reading.h lists the steps. */
#ifndef MAZED_READ_FORMATS_GRID_TEXT_H
#define MAZED_READ_FORMATS_GRID_TEXT_H

#include "read/parsed_input.h"

/* The reading is in the context's arena, and does not point into the text. */
bool text_read(struct context *context, const struct read_options *options, struct slice text,
               struct parsed_input *parsed);

/* The same without the fast path for clean files, which must not change any result. */
bool text_read_in_full(struct context *context, const struct read_options *options,
                       struct slice text, struct parsed_input *parsed);

/* Reads text of which every line is a row: it has no header and no prose. */
bool text_read_rows(struct context *context, const struct read_options *options, struct slice text,
                    struct parsed_input *parsed);

#endif
