/* Whether a text is JSON, bare or in a Markdown fence. Content-Type is not trusted to tell. */
#ifndef MAZED_WIRE_JSON_SNIFF_H
#define MAZED_WIRE_JSON_SNIFF_H

#include "wire/json_read.h"

/* Whether UTF-8 `text` begins as an array or an object does, and whether as an object. */
bool json_sniff(struct slice text);
bool json_sniff_object(struct slice text);

/* For a text that passes json_sniff. */
bool json_parse_sniffed(struct context *context, struct slice text, name_test *holds_rows,
                        const struct json **root);

#endif
