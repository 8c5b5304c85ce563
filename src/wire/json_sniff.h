/* Whether a text is JSON, bare or in a Markdown fence. Content-Type is not trusted to tell. */
#ifndef MAZED_WIRE_JSON_SNIFF_H
#define MAZED_WIRE_JSON_SNIFF_H

#include "wire/json_read.h"

/* Where the "{" or "[" that makes UTF-8 `text` JSON stands, or NOWHERE. */
size_t json_sniff_offset(struct slice text);

/* Parses the text if it is JSON or an array from a program, and else sets *root to NULL. */
bool json_sniff(struct context *context, struct slice text, const struct json **root);

#endif
