/* Checks the options against the symbols that a maze turned out to have, and tells of guesses. */
#ifndef MAZED_READ_CELLS_DOUBTS_H
#define MAZED_READ_CELLS_DOUBTS_H

#include "read/source.h"

/* `roles` has the role of each code that occurs, and ROLE_NONE for the others. */
bool symbol_doubts_report(const struct source *source, const uint8_t roles[CODE_COUNT],
                          const struct parsed_input *parsed);

/* The part of that which refuses a marker that no cell has. */
bool symbol_check_markers(const struct source *source, const uint8_t roles[CODE_COUNT]);

#endif
