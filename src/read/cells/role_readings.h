/* The likeliest ways to give every symbol of a maze a role. Whether one works is for a trial. */
#ifndef MAZED_READ_CELLS_ROLE_READINGS_H
#define MAZED_READ_CELLS_ROLE_READINGS_H

#include "read/cells/census.h"

/* Symbols that an option lists keep their role. No reading gets more than `standing`. */
void role_readings_note(struct context *context, const struct symbol_table *table,
                        const struct census *census, enum standing standing);

#endif
