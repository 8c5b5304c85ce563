/* A bare socket, for clients that misbehave in ways that libcurl will not. */
#ifndef MAZED_TESTS_RAW_SOCKET_H
#define MAZED_TESTS_RAW_SOCKET_H

#include "support/http_client.h"

/* -1 if the port is closed. */
int raw_connect(const struct server *server);

/* Connects, and sends `text`. */
int raw_open(const struct server *server, const char *text);

/* Connects, and sends a POST of `body`, but only the first `sent` bytes of that. */
int raw_post(const struct server *server, const char *target, struct slice body, size_t sent);

/* False if the server has closed the connection. */
bool raw_send(int peer, struct slice bytes);

/* Reads one reply, which is valid until the next call. */
struct reply raw_reply(int peer);

/* Reads until the server closes the connection, closes it too, and returns the count of bytes. */
size_t raw_drain(int peer);

#endif
