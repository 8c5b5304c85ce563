/* What cells are besides wall and floor: their weights, and water. */
#ifndef MAZED_READ_CELLS_TERRAIN_H
#define MAZED_READ_CELLS_TERRAIN_H

#include "read/cells/symbol_grid.h"

/* Gives the maze its weights, and its water. */
bool terrain_add(struct context *context, const struct symbol_table *table,
                 const struct packed_grid *packed);

#endif
