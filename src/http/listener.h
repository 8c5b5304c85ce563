/* The listening socket. It is ours, as libmicrohttpd cannot be made to close its own in time. */
#ifndef MAZED_HTTP_LISTENER_H
#define MAZED_HTTP_LISTENER_H

#include <netdb.h>
#include <stdint.h>

/* The addresses of a host, which may be an IPv6 one in brackets. Returns getaddrinfo's status. */
int resolve_host(const char *host, int64_t port, struct addrinfo **addresses);

/* Returns the socket, or prints one line that says why not and returns -1. */
int listener_open(const char *host, int64_t port);

/* Prints "listening on http://HOST:PORT". */
void listener_announce(int listener);

#endif
