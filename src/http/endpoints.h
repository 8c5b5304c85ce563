/* The routes, in one table, from which 404, 405, Allow and the labels of metrics follow. */
#ifndef MAZED_HTTP_ENDPOINTS_H
#define MAZED_HTTP_ENDPOINTS_H

#include "api/operation.h"
#include "web/assets.h"

enum route_id {
    ROUTE_SOLVE,
    ROUTE_DIFFUSE,
    ROUTE_CHECK,
    ROUTE_BATCH,
    ROUTE_GENERATE,
    ROUTE_PACK,
    ROUTE_LIVEZ,
    ROUTE_HEALTHZ,
    ROUTE_READYZ,
    ROUTE_METRICS,
    ROUTE_OPENAPI,
    ROUTE_PLAYGROUND, /* the page, and the files that it loads */
    ROUTE_UNKNOWN,
    ROUTE_COUNT,
};

struct http_route {
    const char *path;
    const struct operation *operation; /* run on a worker; NULL if the event loop answers */
    bool is_public;                    /* it needs no token */
};

extern const struct http_route route_table[ROUTE_COUNT];

/* Sets *asset if the path is that of a compiled-in file. */
enum route_id route_find(struct slice path, const struct asset **asset);

/* The methods of a route, as in an Allow header. */
const char *route_methods(enum route_id route);
bool route_allows(enum route_id route, const char *method);

const char *asset_media_type(const struct asset *asset);

#endif
