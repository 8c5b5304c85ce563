/* Checks the options against the symbols that a maze turned out to have, and tells of guesses. */
#ifndef MAZED_READ_CELLS_DOUBTS_H
#define MAZED_READ_CELLS_DOUBTS_H

#include "read/cells/symbol_table.h"

/* `roles` has the role of each code that occurs, and ROLE_NONE for the others. */
bool doubts_report(struct context *context, const struct symbol_table *table,
                   const uint8_t roles[CODE_COUNT], struct parsed_input *parsed);

/* The part of that which refuses a marker that no cell has. */
bool doubts_check_markers(struct context *context, const struct symbol_table *table,
                          const uint8_t roles[CODE_COUNT]);

#endif
