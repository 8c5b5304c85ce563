/* What a layout has to say: its flaw, its guesses, and the numbers that it states. */
#ifndef MAZED_READ_TEXT_LAYOUT_REPORT_H
#define MAZED_READ_TEXT_LAYOUT_REPORT_H

#include "read/text/layout.h"

/* Refuses a layout that has a flaw, and warns of the guesses in one that has none. */
bool layout_check(const struct normalized_text *input, const struct layout *layout);

/* Notes what the numbers say, once the data has been read. Coordinates replace markers. */
bool layout_state(const struct normalized_text *input, const struct layout *layout,
                  struct parsed_input *parsed);

/* Refuses `rows` if empty lines part them into blocks that could each be a maze. */
bool check_one_maze(const struct normalized_text *input, struct slice rows, bool blanks_are_empty);

#endif
