/* Reads sources on the plane from text: pairs of numbers, with a count and a time around them. */
#ifndef MAZED_READ_FORMATS_POINTS_H
#define MAZED_READ_FORMATS_POINTS_H

#include "read/text/normalized_text.h"

/* Text of another shape is no error: the reading's is_plane stays false. */
bool points_read(const struct normalized_text *input, const struct read_options *options,
                 struct parsed_input *parsed);

/* Warns if the points have only 0 and 1, and so could be a maze two cells wide. */
void points_warn_if_binary(struct report *report, const struct points *points);

#endif
