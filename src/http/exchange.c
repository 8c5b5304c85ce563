#include "http/exchange.h"

#include <stdlib.h>

/* A copy of the target. A long one is charged to the request, which fails if that is refused. */
static char *keep_target(struct exchange *exchange, struct slice *target)
{
    char *copy = exchange->short_target;
    exchange->long_target = (struct buffer){.account = &exchange->request.account};
    if (target->size >= sizeof exchange->short_target)
        copy = buffer_reserve(&exchange->long_target, target->size + 1);
    if (!copy) {
        request_fail(&exchange->request);
        copy = exchange->short_target;
        target->size = sizeof exchange->short_target - 1;
    }
    *(char *)mempcpy(copy, target->data, target->size) = '\0';
    return copy;
}

/* The target is split here, because libmicrohttpd turns "+" into a space and stops at %00. */
static void take_target(struct exchange *exchange, struct slice target)
{
    char *const copy = keep_target(exchange, &target);
    exchange->request.query = (struct slice){copy, target.size};
    struct slice path = slice_cut(&exchange->request.query, '?');
    copy[path.size] = '\0';
    if (slice_starts_nocase(path, "http://") || slice_starts_nocase(path, "https://")) {
        const struct slice host = slice_skip(path, sizeof "https://" - 1);
        path = slice_skip(host, slice_find(host, slice_of("/")));
    }
    path.size = MHD_http_unescape(copy + (path.data - copy));
    exchange->path = path.size ? path : slice_of("/");
}

struct exchange *exchange_create(struct client *client, const char *target)
{
    struct exchange *exchange = malloc(sizeof *exchange);
    if (!exchange)
        return NULL;
    memset(exchange, 0, offsetof(struct exchange, request));
    exchange->client = client;
    exchange->owners = 1;
    exchange->began = clock_now();
    request_init(&exchange->request, &client->service->budget);
    take_target(exchange, slice_of(target ? target : ""));
    exchange->endpoint = endpoint_find(exchange->path, &exchange->asset);
    return exchange;
}

struct slice exchange_header(const struct exchange *exchange, const char *name)
{
    return slice_of(
        MHD_lookup_connection_value(exchange->client->connection, MHD_HEADER_KIND, name));
}

void exchange_disown(void *exchange)
{
    struct exchange *const self = exchange;
    if (--self->owners == 0) {
        request_release(&self->request);
        buffer_release(&self->long_target);
        free(self);
    }
}
