/* From the rows of a layout to a maze. */
#ifndef MAZED_READ_TEXT_ROWS_H
#define MAZED_READ_TEXT_ROWS_H

#include "read/text/layout.h"

/* Checks their shape against the header, which it turns round if the width is first. */
bool rows_read(const struct normalized_text *input, struct layout *layout,
               struct parsed_input *parsed);

#endif
