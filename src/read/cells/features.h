/* The cells that mean something to a rule, and what a rule's row demands of them. */
#ifndef MAZED_READ_CELLS_FEATURES_H
#define MAZED_READ_CELLS_FEATURES_H

#include "read/cells/symbol_grid.h"

/* Refuses lists of the wrong length. */
bool features_check_lists(struct context *context, const struct symbol_table *table);

/* Says what each code of a packed grid stands for. Refuses a symbol without its twin. */
bool features_describe(struct context *context, const struct symbol_table *table,
                       const struct packed_grid *packed);

#endif
