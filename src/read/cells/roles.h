/* The one step from the codes of a grid to walls, floor, costs and markers. */
#ifndef MAZED_READ_CELLS_ROLES_H
#define MAZED_READ_CELLS_ROLES_H

#include "read/cells/symbol_grid.h"

/* Refuses the symbols that have no role, and warns of guesses. */
bool roles_read(struct context *context, struct symbol_table *table, const struct symbol_grid *grid,
                struct parsed_input *parsed);

/* The same for a grid that has been packed whole. */
bool roles_conclude(struct context *context, const struct symbol_table *table,
                    const struct packed_grid *packed, struct parsed_input *parsed);

#endif
