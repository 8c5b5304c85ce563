/* Lines and columns, for messages about a text. */
#ifndef MAZED_BASE_PLACE_H
#define MAZED_BASE_PLACE_H

#include "base/slice.h"

struct context;

/* Both count from 1, the column in characters; 0 is "not known". */
struct place {
    int64_t line;
    int64_t column;
};

/* Where the byte at `offset` stands. LF, CRLF and CR each end a line. */
struct place place_find(struct context *context, struct slice text, size_t offset);

#endif
