/* From a text file's bytes to UTF-8. */
#ifndef MAZED_WIRE_CHARSET_H
#define MAZED_WIRE_CHARSET_H

#include "base/context.h"

/* Decodes by the byte order mark, else by `charset`, which may be absent. UTF-8 is not copied. The
 * text has no such mark, and no final Ctrl-Z. */
bool charset_decode(struct context *context, struct slice charset, struct slice bytes,
                    struct slice *text);

#endif
