#include "http/listener.h"

#include <errno.h>
#include <netinet/in.h>
#include <stdio.h>
#include <unistd.h>

#include "base/numeral.h"
#include "base/utf8.h"

/* The kernel cuts this down to its own limit. */
enum { BACKLOG = 65535 };

int resolve_host(const char *host, int64_t port, struct addrinfo **addresses)
{
    char bare[NI_MAXHOST];
    const size_t length = strlen(host);
    const bool bracketed = length > 2 && host[0] == '[' && host[length - 1] == ']';
    snprintf(bare, sizeof bare, "%.*s", (int)length - 2 * bracketed, host + bracketed);
    const struct addrinfo wanted = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    return getaddrinfo(bare, numeral_of_integer(port).text, &wanted, addresses);
}

static int listen_at(const struct addrinfo *address)
{
    const int listener = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0)
        return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (address->ai_family == AF_INET6)
        setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    if (bind(listener, address->ai_addr, address->ai_addrlen) == 0 &&
        listen(listener, BACKLOG) == 0)
        return listener;
    const int error = errno;
    close(listener);
    errno = error;
    return -1;
}

int listener_open(const char *host, int64_t port)
{
    struct addrinfo *addresses = NULL;
    const int status = resolve_host(host, port, &addresses);
    int listener = -1;
    for (const struct addrinfo *address = addresses; address && listener < 0;
         address = address->ai_next) {
        listener = listen_at(address);
        if (listener < 0 && errno == EADDRINUSE)
            break; /* taking another address of the host would hide that */
    }
    if (listener < 0)
        fprintf(stderr,
                "mazed: cannot listen on %s port %lld: %s; choose another --host or --port\n",
                excerpt(slice_of(host)).text, (long long)port,
                status ? gai_strerror(status) : strerror(errno));
    if (addresses)
        freeaddrinfo(addresses);
    return listener;
}

void listener_announce(int listener)
{
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    char host[NI_MAXHOST] = "?";
    char port[NI_MAXSERV] = "?";
    if (getsockname(listener, (struct sockaddr *)&address, &size) == 0)
        getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV);
    const bool bracketed = address.ss_family == AF_INET6;
    fprintf(stderr, "listening on http://%s%s%s:%s\n", bracketed ? "[" : "", host,
            bracketed ? "]" : "", port);
}
