/* A flat zip file. The same files give the same bytes, since it records no real time. */
#ifndef MAZED_WIRE_ZIP_H
#define MAZED_WIRE_ZIP_H

#include "base/buffer.h"
#include "base/context.h"

struct archive_file {
    char name[16];
    struct slice content;
};

bool archive_write(struct work *work, const struct archive_file *files, size_t count,
                   struct buffer *out);

#endif
