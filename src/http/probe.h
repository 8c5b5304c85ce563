/* The client side of a health check, for images that have no curl. */
#ifndef MAZED_HTTP_PROBE_H
#define MAZED_HTTP_PROBE_H

#include <stdint.h>

/* Asks the server that listens on `host` for /livez. Returns NULL if it is well, else why not. */
const char *probe_server(const char *host, int64_t port);

#endif
