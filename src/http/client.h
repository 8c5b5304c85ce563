/* One connection: its stage, and what its socket shows. */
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

/* NULL if there was no memory for it. */
struct client *client_of(struct MHD_Connection *connection);

void client_enter(struct client *client, enum client_stage stage, int64_t now);

bool client_has_closed_its_side(const struct client *client);
bool client_has_unread_bytes(const struct client *client);
uint64_t client_bytes_delivered(const struct client *client);

/* Shuts the socket down, which libmicrohttpd then notices. Only the library may close it. */
void client_drop(struct client *client);

#endif
