/* Text to bits, with the check of the symbols in the same pass. */
#ifndef MAZED_READ_CELLS_BITPACK_H
#define MAZED_READ_CELLS_BITPACK_H

#include "base/slice.h"

enum { BITPACK_CHUNK = 32 };

/* Writes a 1 for each `floor` and a 0 for each `wall` of `cells`, a chunk at a time, and returns
 * how many cells it did. It stops before a chunk that holds any other symbol, or that it could not
 * load without reading at `end`. It may write zeros into the 3 bytes after the last cell's. */
size_t bitpack(struct slice cells, const char *end, char wall, char floor, uint8_t *bits);

#endif
