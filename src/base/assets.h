/* Files that are compiled into the program by scripts/embed. */
#ifndef MAZED_BASE_ASSETS_H
#define MAZED_BASE_ASSETS_H

#include <stddef.h>

struct asset {
    const char *name; /* without its folder */
    const unsigned char *bytes;
    size_t size;
};

/* Each ends with an entry whose name is NULL. */
extern const struct asset web_assets[];        /* the playground, and openapi.yaml */
extern const struct asset standalone_assets[]; /* what goes into the package for a judge */

#endif
