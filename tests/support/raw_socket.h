/* A bare socket, for clients that misbehave in ways that libcurl will not. */
#ifndef MAZED_TESTS_RAW_SOCKET_H
#define MAZED_TESTS_RAW_SOCKET_H

#include "support/http_client.h"

/* -1 if the port is closed. */
int wire_connect(const struct server *server);

/* Connects, and sends `text`. */
int wire_open(const struct server *server, const char *text);

/* Connects, and sends a POST of `body`, but only the first `sent` bytes of that. */
int wire_post(const struct server *server, const char *target, struct slice body, size_t sent);

/* False if the server has closed the connection. */
bool wire_send(int wire, struct slice bytes);

/* Reads one reply, which is valid until the next call. */
struct reply wire_reply(int wire);

/* Reads until the server closes the connection, closes it too, and returns the count of bytes. */
size_t wire_drain(int wire);

#endif
