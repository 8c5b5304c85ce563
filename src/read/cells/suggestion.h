/* The refusal of symbols that have no role, and the options that would give each of them one. */
#ifndef MAZED_READ_CELLS_SUGGESTION_H
#define MAZED_READ_CELLS_SUGGESTION_H

#include "read/cells/census.h"

/* Always false. */
bool refuse_symbols(struct context *context, const struct symbol_table *table,
                    const struct symbol_grid *grid, const struct census *census);

/* Adds a suggestion to the error that has just been recorded, unless it would be too long. */
void suggest_roles(struct report *report, const struct symbol_table *table,
                   const struct census *census);

#endif
