/* Where the cells of an array stand in the text that it was written in. */
#ifndef MAZED_READ_CELLS_ARRAY_SPANS_H
#define MAZED_READ_CELLS_ARRAY_SPANS_H

#include "maze/maze.h"
#include "wire/array_rows.h"

/* It does nothing unless the maze keeps spans. If the rows are strings, those count in the array's
 * tape until then. */
bool array_spans_note(struct context *context, const struct array_rows *array,
                      const struct maze *maze);

#endif
