/* A string in quotes, with the escapes of JSON. */
#ifndef MAZED_WIRE_JSON_STRING_H
#define MAZED_WIRE_JSON_STRING_H

#include "base/context.h"

/* What lies between the quote that `text` starts with and its partner; all the rest if it has none.
 */
struct slice json_string_inside(struct context *context, struct slice text);

struct unescaped {
    struct slice text;
    const char *bad_escape; /* where it stopped, or NULL */
    bool has_non_text;      /* a NUL or half a surrogate pair, which became invalid UTF-8 */
};

/* Writes at most inside.size bytes at `to`. Programs, unlike JSON, may escape an apostrophe. */
struct unescaped json_unescape(struct context *context, struct slice inside, bool is_program,
                               char *to);

#endif
