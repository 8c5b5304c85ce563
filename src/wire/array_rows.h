/* An array of strings, or of arrays of values, on a tape. That takes far less time and memory than
 * a tree does. */
#ifndef MAZED_WIRE_ARRAY_ROWS_H
#define MAZED_WIRE_ARRAY_ROWS_H

#include "wire/json_read.h"
#include "wire/tape.h"

enum array_flaw {
    ARRAY_SOUND,
    ARRAY_MISTYPED,     /* a row is not of the first one's kind, or neither string nor array */
    ARRAY_LINE_BREAK,   /* in the middle of a row */
    ARRAY_ELIDED,       /* "..." stands for values that were left out */
    ARRAY_PARTED,       /* another line stands between rows that have no outer brackets */
    ARRAY_TEXT_FOLLOWS, /* such as a row that is assigned out of turn */
};

/* All zeros is "no array". */
struct array_rows {
    bool is_found;
    bool has_title; /* lines above it that are no code were skipped */
    bool is_matrix;
    struct slice written; /* the text that it was scanned from; absent if it came as a tree */
    unsigned kinds;       /* a bit for the json_kind of each value */
    struct tape tape;     /* a string is a line of it, byte for byte */
    int64_t count;
    enum array_flaw flaw; /* the first */
    int64_t flaw_line;    /* the row, or for ARRAY_PARTED the line of the text */
};

void array_rows_note(struct array_rows *rows, enum array_flaw flaw, int64_t line);

/* Ends a row of a matrix, whose values have been added to the tape. */
void array_rows_end_row(struct array_rows *rows);

/* `row` is absent if it is no string. It may lie at the tape's end. */
void array_rows_add_string(struct array_rows *rows, struct slice row);

/* What it has to make, it makes in scratch memory. */
bool array_rows_of_json(struct context *context, const struct json *array, struct array_rows *rows);

#endif
