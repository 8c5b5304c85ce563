/* The files that are compiled into the binary. scripts/embed writes the table. */
#ifndef MAZED_WEB_ASSETS_H
#define MAZED_WEB_ASSETS_H

#include <stddef.h>

struct asset {
    const char *name; /* without its directory */
    const unsigned char *bytes;
    size_t size;
};

/* Ends with an entry whose name is NULL. */
extern const struct asset assets[];

#endif
