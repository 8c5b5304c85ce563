#include "http/client.h"

#include <netinet/in.h>
#include <poll.h>
#include <sys/ioctl.h>

/* glibc's tcp_info lacks the count of bytes. musl's has it, and musl comes without Linux's headers.
 */
#if __has_include(<linux/tcp.h>)
#include <linux/tcp.h>
#else
#include <netinet/tcp.h>
#endif

struct client *client_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

void client_enter(struct client *client, enum client_stage stage, int64_t now)
{
    client->stage = stage;
    client->since = now;
    client->progress = 0;
    client->last_seen = UINT64_MAX;
}

bool client_has_closed_its_side(const struct client *client)
{
    return poll(&(struct pollfd){.fd = client->socket, .events = POLLRDHUP}, 1, 0) > 0;
}

bool client_has_unread_bytes(const struct client *client)
{
    int count = 0;
    return ioctl(client->socket, FIONREAD, &count) == 0 && count > 0;
}

uint64_t client_bytes_delivered(const struct client *client)
{
    struct tcp_info info = {0};
    getsockopt(client->socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_bytes_acked;
}

void client_drop(struct client *client)
{
    /* Without this, the kernel would go on holding a reply that is not being read. */
    if (client->stage == CLIENT_REPLY)
        setsockopt(client->socket, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1},
                   sizeof(struct linger));
    shutdown(client->socket, SHUT_RDWR);
    client->stage = CLIENT_DROPPED;
}
