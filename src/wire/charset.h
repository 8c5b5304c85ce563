/* Step 1 of reading, unwrap: from a file's bytes to UTF-8, and whether that is JSON. */
#ifndef MAZED_WIRE_CHARSET_H
#define MAZED_WIRE_CHARSET_H

#include "wire/json_read.h"

struct document {
    struct slice text;       /* without a byte order mark or a final Ctrl-Z */
    const struct json *json; /* NULL unless the text is JSON, bare or in a Markdown fence */
};

/* Only UTF-16 is copied. */
bool document_open(struct context *context, struct slice bytes, struct document *document);

/* Where the "{" or "[" that makes UTF-8 `text` JSON stands, or NOWHERE. */
size_t document_json_offset(struct slice text);

#endif
