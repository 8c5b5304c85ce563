/* A zip file. The same files give the same bytes, since it records no real time. */
#ifndef MAZED_WIRE_ZIP_H
#define MAZED_WIRE_ZIP_H

#include "base/buffer.h"
#include "base/context.h"

struct zip_entry {
    char name[80];
    struct slice content;
};

bool zip_write(struct context *context, const struct zip_entry *files, size_t count,
               const char *comment, struct buffer *out);

#endif
