/* The refusal of a symbol, with cures that are made of the maze's own symbols. */
#ifndef MAZED_READ_CELLS_BAD_SYMBOL_H
#define MAZED_READ_CELLS_BAD_SYMBOL_H

#include "read/cells/symbol_grid.h"

enum symbol_error { SYMBOL_FINE, SYMBOL_UNKNOWN, SYMBOL_SECOND_WALL, SYMBOL_SECOND_FLOOR };

/* Always false. */
bool refuse_symbol(const struct source *source, const struct symbol_grid *sheet,
                   enum symbol_error error, struct cell cell);

#endif
