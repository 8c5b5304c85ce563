#include "http/overflow.h"

#include <sys/socket.h>
#include <unistd.h>

#include "base/number.h"
#include "http/record.h"
#include "http/reply.h"
#include "wire/json_write.h"

#define TIME_TO_ASK (250 * MILLISECOND)

/* The start of what the client has sent so far. */
static struct slice peek(int socket, char *storage, size_t size)
{
    const ssize_t received = recv(socket, storage, size, MSG_PEEK);
    return (struct slice){storage, (size_t)MAX(received, 0)};
}

static void answer(struct service *service, int socket)
{
    static const struct report full = {
        .error.code = ERROR_OVERLOADED,
        .error.detail = "The server has as many connections as it can hold. Try again shortly."};

    char line[32];
    struct slice request = peek(socket, line, sizeof line);
    const struct slice method = slice_cut(&request, ' ');
    struct slice target = slice_cut(&request, ' ');
    const struct asset *asset = NULL;
    const enum endpoint_id endpoint = endpoint_find(slice_cut(&target, '?'), &asset);
    const bool is_probe = endpoint == ENDPOINT_LIVEZ || endpoint == ENDPOINT_HEALTHZ;

    char body_storage[MAX_ERROR_TEXT];
    struct buffer body = buffer_over(body_storage, sizeof body_storage);
    if (is_probe)
        buffer_add_text(&body, "ok\n");
    else
        json_put_error(&body, NULL, &full);
    char id[REQUEST_ID_SIZE];
    record_make_id(service, id);

    char storage[MAX_ERROR_TEXT];
    struct buffer text = buffer_over(storage, sizeof storage);
    buffer_format(
        &text,
        "HTTP/1.1 %s\r\nContent-Length: %zu\r\nX-Request-Id: %s\r\nConnection: close\r\n\r\n",
        is_probe ? "200 OK\r\nContent-Type: text/plain; charset=utf-8"
                 : "503 Service Unavailable\r\nContent-Type: " ERROR_MEDIA_TYPE
                   "\r\nRetry-After: " RETRY_AFTER_SECONDS,
        body.size, id);
    if (!slice_is_nocase(method, "HEAD"))
        buffer_add(&text, buffer_slice(&body));
    send(socket, text.data, text.size, MSG_NOSIGNAL);

    /* Unread bytes would turn the close into a reset, which can overtake the reply. */
    shutdown(socket, SHUT_WR);
    recv(socket, NULL, MIB, MSG_TRUNC);
    close(socket);
    service->metrics.refused_connections += !is_probe;
}

void overflow_add(struct overflow *overflow, struct service *service, int socket)
{
    if (overflow->count == MAX_OVERFLOW) {
        answer(service, overflow->waiting[0].socket);
        memmove(overflow->waiting, overflow->waiting + 1,
                --overflow->count * sizeof *overflow->waiting);
    }
    overflow->waiting[overflow->count++] = (struct surplus){socket, clock_now()};
}

void overflow_sweep(struct overflow *overflow, struct service *service, int64_t now)
{
    size_t kept = 0;
    for (size_t i = 0; i < overflow->count; i++) {
        const struct surplus surplus = overflow->waiting[i];
        if (now - surplus.since > TIME_TO_ASK || peek(surplus.socket, &(char){0}, 1).size)
            answer(service, surplus.socket);
        else
            overflow->waiting[kept++] = surplus;
    }
    overflow->count = kept;
}
