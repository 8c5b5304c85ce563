/*
 * Connections past the limit. Each gets one short reply, without libmicrohttpd and its buffer:
 * 200 if it asks whether the server is alive, since that is only busy, and else 503.
 */
#ifndef MAZED_HTTP_OVERFLOW_H
#define MAZED_HTTP_OVERFLOW_H

#include "http/service.h"

enum { MAX_OVERFLOW = 32 };

/* Those that have not sent their request yet, the oldest first. All zeros is none. */
struct overflow {
    size_t count;
    struct surplus {
        int socket;
        int64_t since;
    } waiting[MAX_OVERFLOW];
};

/* Takes over the socket. */
void overflow_add(struct overflow *overflow, struct service *service, int socket);

/* Answers those that have asked, or have had time to. */
void overflow_sweep(struct overflow *overflow, struct service *service, int64_t now);

#endif
