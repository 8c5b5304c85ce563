/* The routes, in one table, from which 404, 405, Allow and the labels of metrics follow. */
#ifndef MAZED_HTTP_ENDPOINTS_H
#define MAZED_HTTP_ENDPOINTS_H

#include "api/operation.h"
#include "base/assets.h"

enum endpoint_id {
    ENDPOINT_SOLVE,
    ENDPOINT_DIFFUSE,
    ENDPOINT_CHECK,
    ENDPOINT_BATCH,
    ENDPOINT_GENERATE,
    ENDPOINT_PACK,
    ENDPOINT_LIVEZ,
    ENDPOINT_HEALTHZ,
    ENDPOINT_READYZ,
    ENDPOINT_METRICS,
    ENDPOINT_OPENAPI,
    ENDPOINT_PLAYGROUND, /* the page, and the files that it loads */
    ENDPOINT_UNKNOWN,
    ENDPOINT_COUNT,
};

struct endpoint {
    const char *path;
    const struct operation *operation; /* run on a worker; NULL if the event loop answers */
    bool is_public;                    /* it needs no token */
};

extern const struct endpoint endpoint_table[ENDPOINT_COUNT];

/* Sets *asset if the path is that of a compiled-in file. */
enum endpoint_id endpoint_find(struct slice path, const struct asset **asset);

/* The methods of a route, as in an Allow header. */
const char *endpoint_methods(enum endpoint_id endpoint);
bool method_has_body(const char *method);
bool endpoint_allows(enum endpoint_id endpoint, const char *method);

const char *asset_media_type(const struct asset *asset);

#endif
