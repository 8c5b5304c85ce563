/* From a text file's bytes to UTF-8. */
#ifndef MAZED_WIRE_CHARSET_H
#define MAZED_WIRE_CHARSET_H

#include "base/context.h"

/* Takes UTF-8, or UTF-16 with a byte order mark, which alone is copied. The text has no such mark,
 * and no final Ctrl-Z. */
bool charset_decode(struct context *context, struct slice bytes, struct slice *text);

#endif
