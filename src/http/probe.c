#include "http/probe.h"

#include <errno.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/slice.h"
#include "http/listener.h"

static const char *ask(int peer, const struct addrinfo *address)
{
    static const char request[] =
        "GET /livez HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    static const char healthy[] = "HTTP/1.1 200";
    const struct timeval timeout = {.tv_sec = 3};
    setsockopt(peer, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(peer, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    if (connect(peer, address->ai_addr, address->ai_addrlen) != 0 ||
        send(peer, request, sizeof request - 1, MSG_NOSIGNAL) < 0)
        return strerror(errno);

    char reply[1024];
    const ssize_t size = recv(peer, reply, sizeof reply, MSG_WAITALL);
    if (size < 0)
        return "it does not answer";
    return slice_starts((struct slice){reply, (size_t)size}, healthy) ? NULL
                                                                      : "its answer is not 200";
}

const char *probe_server(const char *host, int64_t port)
{
    /* Linux takes a connection to the wildcard address as one to loopback. */
    struct addrinfo *addresses = NULL;
    const int status = resolve_host(host, port, &addresses);
    if (status)
        return gai_strerror(status);
    const char *failure = "it has no address";
    for (const struct addrinfo *address = addresses; address && failure;
         address = address->ai_next) {
        const int peer = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
        failure = peer < 0 ? strerror(errno) : ask(peer, address);
        if (peer >= 0)
            close(peer);
    }
    freeaddrinfo(addresses);
    return failure;
}
