/* Measures the rows of a maze, and reads their cells. */
#ifndef MAZED_READ_TEXT_ROWS_H
#define MAZED_READ_TEXT_ROWS_H

#include "read/source.h"
#include "read/text/layout.h"

/* Checks the shape against the header of the sections, which it turns round if the width is first.
 */
bool rows_read(const struct source *source, struct sections *sections, struct parsed_input *parsed);

#endif
