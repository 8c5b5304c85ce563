/* A grid mirrored in its diagonal, so that columns can be read a word at a time too. */
#ifndef MAZED_MAZE_TRANSPOSE_H
#define MAZED_MAZE_TRANSPOSE_H

#include "maze/grid.h"

bool grid_transpose(struct arena *arena, const struct grid *grid, struct grid *columns);

#endif
