/* An array as JSON, Python, JavaScript, C, C# or Java write it, or as numpy prints it. */
#ifndef MAZED_WIRE_ARRAY_LITERAL_H
#define MAZED_WIRE_ARRAY_LITERAL_H

#include "wire/array_rows.h"

/* Leaves `rows` without an array unless `text` is one of at most two levels. With `leaves_pairs`,
 * "(1, 2) (3, 4)" is none. False only if it lacks memory or time. */
bool array_literal_scan(struct context *context, struct slice text, bool leaves_pairs,
                        struct array_rows *rows);

struct written_values {
    VEC_OF(struct slice);
};

/* Lists where the values of an array that was found stand in its text, with strings inside their
 * quotes. The list is in scratch memory. */
bool array_literal_locate(struct context *context, const struct array_rows *found,
                          struct written_values *values);

/* Consumes the array that *rest starts with, onto a tape in `room`. False unless it is plain JSON
 * of at most two levels. */
bool array_literal_scan_json(struct context *context, struct slice *rest, char *room,
                             struct array_rows *rows);

#endif
