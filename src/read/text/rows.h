/* Measures the rows of a maze, and reads their cells. */
#ifndef MAZED_READ_TEXT_ROWS_H
#define MAZED_READ_TEXT_ROWS_H

#include "read/input_formats.h"
#include "read/text/sections.h"

/* Checks the shape against the header of the sections. */
bool rows_read(const struct source *source, const struct sections *sections,
               struct parsed_input *parsed);

#endif
