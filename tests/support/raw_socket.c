#include "support/raw_socket.h"

#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/number.h"
#include "support/expect.h"
#include "support/fixture.h"

int raw_connect(const struct server *server)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)server->port),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int peer = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    MUST(peer >= 0);
    setsockopt(peer, SOL_SOCKET, SO_SNDTIMEO, &(struct timeval){.tv_sec = PATIENCE_MS / 1000},
               sizeof(struct timeval));
    if (connect(peer, (const struct sockaddr *)&address, sizeof address) == 0)
        return peer;
    close(peer);
    return -1;
}

bool raw_send(int peer, struct slice bytes)
{
    return send(peer, bytes.data, bytes.size, MSG_NOSIGNAL) == (ssize_t)bytes.size;
}

int raw_open(const struct server *server, const char *text)
{
    const int peer = raw_connect(server);
    MUST(peer >= 0 && raw_send(peer, slice_of(text)));
    return peer;
}

int raw_post(const struct server *server, const char *target, struct slice body, size_t sent)
{
    char head[BUFSIZ];
    snprintf(head, sizeof head, "POST %s HTTP/1.1\r\nHost: test\r\nContent-Length: %zu\r\n\r\n",
             target, body.size);
    const int peer = raw_open(server, head);
    MUST(raw_send(peer, slice_head(body, sent)));
    return peer;
}

/* Up to `most` bytes; none at the end. They are valid until the next call. */
static struct slice receive(int peer, size_t most)
{
    static char chunk[64 * KIB];
    EXPECT(poll(&(struct pollfd){.fd = peer, .events = POLLIN}, 1, PATIENCE_MS) == 1,
           "the server neither sends nor closes");
    const ssize_t size = read(peer, chunk, MIN(most, sizeof chunk));
    return (struct slice){chunk, size > 0 ? (size_t)size : 0};
}

struct reply raw_reply(int peer)
{
    static struct buffer head;
    static struct buffer body;
    buffer_release(&head);
    buffer_release(&body);
    head = body = new_buffer();

    struct buffer line = buffer_over((char[BUFSIZ]){0}, BUFSIZ);
    while (strlen(read_line(peer, &line)) > 1)
        buffer_format(&head, "%s\n", line.data);
    struct reply reply = {.head = buffer_string(&head)};
    struct slice status = slice_skip(buffer_slice(&head), sizeof "HTTP/1.1");
    int64_t length = 0;
    slice_take_digits(&status, &reply.status);
    slice_to_integer(slice_of(reply_header(reply, "Content-Length")), &length);
    while (body.size < (size_t)length) {
        const struct slice bytes = receive(peer, (size_t)length - body.size);
        EXPECT(bytes.size, "the reply ends early");
        buffer_add(&body, bytes);
    }
    reply.body = buffer_string(&body);
    return reply;
}

size_t raw_drain(int peer)
{
    size_t total = 0;
    for (size_t size; (size = receive(peer, SIZE_MAX).size);)
        total += size;
    close(peer);
    return total;
}
