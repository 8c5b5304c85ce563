/* An array of strings, or of arrays of values, as text with a line for each member. That takes far
 * less memory than a tree does. */
#ifndef MAZED_WIRE_ARRAY_ROWS_H
#define MAZED_WIRE_ARRAY_ROWS_H

#include "base/vec.h"
#include "wire/json_read.h"

/* Follows each value of an inner array. */
#define VALUE_END '\x1f'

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
    bool has_non_number;
    struct {
        VEC_OF(char);
    } text; /* scratch memory */
    int64_t count;
    enum array_flaw flaw; /* the first */
    int64_t flaw_line;    /* the row, or for ARRAY_PARTED the line of the text */
};

void array_rows_note(struct array_rows *rows, enum array_flaw flaw, int64_t line);

/* A row of a matrix is its values, and then array_rows_end_row. All are false if memory is refused.
 */
bool array_rows_add_value(struct context *context, struct array_rows *rows, struct slice value);
bool array_rows_end_row(struct context *context, struct array_rows *rows);

/* `row` is absent if it is no string. */
bool array_rows_add_string(struct context *context, struct array_rows *rows, struct slice row);

bool array_rows_from_json(struct context *context, const struct json *array,
                          struct array_rows *rows);

#endif
