/* The refusal of symbols that have no role. */
#ifndef MAZED_READ_CELLS_REFUSAL_H
#define MAZED_READ_CELLS_REFUSAL_H

#include "read/cells/census.h"

/* It notes the readings that would give them one. Always false. */
bool refuse_symbols(struct context *context, const struct symbol_table *table,
                    const struct symbol_grid *grid, const struct census *census);

#endif
