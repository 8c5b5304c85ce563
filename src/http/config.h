/* How the server is set up. The table in cli/settings.c fills this in, and documents it. */
#ifndef MAZED_HTTP_CONFIG_H
#define MAZED_HTTP_CONFIG_H

#include <stdint.h>

struct config {
    const char *host;
    int64_t port;
    int64_t workers;
    int64_t queue;
    int64_t max_body;
    int64_t max_memory;
    int64_t deadline_ms;
    int64_t client_timeout_ms;
    int64_t drain_ms;
    const char *token;       /* NULL if none is needed */
    const char *cors_origin; /* NULL if no other origin's pages may call */
    int64_t logs;            /* a boolean */
};

#endif
