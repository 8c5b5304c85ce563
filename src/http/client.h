/* Connections, and the sweep that ends those that are idle, too slow or gone.
 *
 * libmicrohttpd's own time-out sees only total silence, and nothing at all of a suspended
 * connection. Its descriptors are never closed here, only shut down, which it then notices.
 */
#ifndef MAZED_HTTP_CLIENT_H
#define MAZED_HTTP_CLIENT_H

#include <microhttpd.h>

#include "http/service.h"

enum client_stage {
    CLIENT_IDLE,
    CLIENT_HEADERS, /* the request line has come */
    CLIENT_BODY,
    CLIENT_HELD_BACK, /* suspended, until there is memory for more of its body */
    CLIENT_WORK,      /* suspended, while the pool has its request */
    CLIENT_REPLY,
    CLIENT_DROPPED,
};

struct client {
    struct link link;
    struct service *service;
    struct MHD_Connection *connection;
    int socket;
    struct exchange *exchange; /* the request in progress, or NULL */
    enum client_stage stage;
    int64_t since;      /* when the stage began, or last made enough progress */
    uint64_t progress;  /* the count of bytes at that time */
    uint64_t last_seen; /* at the last sweep: the count of bytes, or of idle seconds */
};

/* For MHD_OPTION_NOTIFY_CONNECTION. */
void client_notify(void *service, struct MHD_Connection *connection, void **slot,
                   enum MHD_ConnectionNotificationCode code);

/* NULL if there was no memory for it. */
struct client *client_of(struct MHD_Connection *connection);

void client_enter(struct client *client, enum client_stage stage, int64_t now);

void clients_sweep(struct service *service, int64_t now);

#endif
