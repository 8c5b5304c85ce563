/* Reads a maze, or points of the plane, from text. reading.h lists the steps. */
#ifndef MAZED_READ_FORMATS_GRID_TEXT_H
#define MAZED_READ_FORMATS_GRID_TEXT_H

#include "read/parsed_input.h"

/* The reading is in the work's arena, and does not point into the text. */
bool text_read(struct work *work, const struct hints *hints, struct slice text,
               struct reading *reading);

/* The same without the fast path for clean files, which must not change any result. */
bool text_read_in_full(struct work *work, const struct hints *hints, struct slice text,
                       struct reading *reading);

/* Reads text of which every line is a row: it has no header and no prose. */
bool text_read_rows(struct work *work, const struct hints *hints, struct slice text,
                    struct reading *reading);

#endif
