/* The readings in which each character of the rows is a cell: spaces, commas and quotes too. */
#ifndef MAZED_READ_TEXT_LITERAL_READINGS_H
#define MAZED_READ_TEXT_LITERAL_READINGS_H

#include "read/text/normalized_text.h"

/* Makes a symbol of the quote or separator that the last row of `source` is a wall of, if any. */
void literal_wall_find(struct context *context, struct slice source, struct symbol_table *table);

/* For a text that has been refused. It notes none if an option lists the walls or the floor. */
void literal_readings_note(const struct normalized_text *refused, enum standing standing);

#endif
