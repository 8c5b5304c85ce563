#include "http/handler.h"

#include <stdlib.h>

#include "http/admission.h"
#include "http/record.h"
#include "http/reply.h"

/* Past the body limit, this much more is read for the sake of a client that is still sending. */
#define MAX_DISCARDED_BYTES (256 * MIB)

/* Counts and logs the exchange, and lets the connection give it up. */
static void end_exchange(struct exchange *exchange, bool delivered)
{
    struct client *client = exchange->client;
    const int64_t now = clock_now();
    if (!exchange->id[0])
        record_make_id(client->service, exchange->id);
    record_exchange(exchange, delivered, now);
    client->exchange = NULL;
    client_enter(client, CLIENT_IDLE, now);
    exchange_disown(exchange);
}

void handler_connect(void *service, struct MHD_Connection *connection, void **slot,
                     enum MHD_ConnectionNotificationCode code)
{
    struct service *const owner = service;
    struct client *client = *slot;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        const int socket =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *slot = client = malloc(sizeof *client);
        if (!client) {
            shutdown(socket, SHUT_RDWR);
            return;
        }
        *client = (struct client){
            .service = owner, .connection = connection, .socket = socket, .since = clock_now()};
        list_append(&owner->clients, &client->link);
    } else if (client) {
        if (client->exchange)
            end_exchange(client->exchange, false);
        list_remove(&owner->clients, &client->link);
        free(client);
    }
}

void *handler_begin(void *service, const char *target, struct MHD_Connection *connection)
{
    (void)service;
    struct client *client = client_of(connection);
    if (!client)
        return NULL;
    if (client->exchange)
        end_exchange(client->exchange, false);
    client->exchange = exchange_create(client, target);
    if (client->exchange)
        client_enter(client, CLIENT_HEADERS, client->exchange->began);
    return client->exchange;
}

static uint64_t max_read(const struct exchange *exchange)
{
    return (uint64_t)exchange->client->service->config->max_body + MAX_DISCARDED_BYTES;
}

/* A reply can be queued now, which ends the connection, or after the whole body. */
static enum MHD_Result take_headers(struct exchange *exchange, const char *method)
{
    client_enter(exchange->client, CLIENT_BODY, clock_now());
    memcpy(exchange->method, method, MIN(strlen(method), sizeof exchange->method - 1));
    record_choose_id(exchange);

    uint64_t length = 0;
    if (!exchange_failed(exchange) && admit(exchange, &length)) {
        exchange->request.body.expected = (size_t)length;
        return MHD_YES;
    }
    exchange->refused_at = exchange->client->since;
    exchange->ends_connection |=
        length > max_read(exchange) || exchange_header(exchange, "Expect").data;
    return exchange->ends_connection ? reply_send(exchange) : MHD_YES;
}

/* A shorter deadline in the query must bind a request that is still waiting for a worker. */
static void set_deadline(struct exchange *exchange, int64_t now)
{
    struct deadline *deadline = &exchange->request.context.deadline;
    const int64_t longest = exchange->client->service->config->deadline_ms;
    deadline_init(deadline, MIN(now + longest * MILLISECOND, exchange->client->service->exit_by),
                  NULL);

    const char *const value = MHD_lookup_connection_value(
        exchange->client->connection, MHD_GET_ARGUMENT_KIND, option_table[OPTION_DEADLINE_MS].name);
    int64_t asked = 0;
    if (slice_to_integer(slice_of(value), &asked) && asked > 0 && asked < longest)
        deadline_shorten(deadline, now + asked * MILLISECOND, DEADLINE_OF_OPTION);
}

/* Stops reading a body until the next sweep, unless it has waited for a whole deadline, or work
 * waits for its memory in turn. */
static bool hold_back(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    struct service *service = exchange->client->service;
    if (service->work_waits_for_clients) {
        service->work_waits_for_clients = false; /* this one may be enough */
        return false;
    }
    const int64_t now = clock_now();
    if (!exchange->awaits_memory)
        set_deadline(exchange, now);
    exchange->awaits_memory = true;
    if (deadline_passed(&request->context.deadline, now) || now >= service->exit_by) {
        request->account.refusal = ALLOC_LATE;
        return false;
    }
    request->account.refusal = ALLOC_OK;
    buffer_truncate(&request->body, request->body.size);
    client_enter(exchange->client, CLIENT_HELD_BACK, now);
    MHD_suspend_connection(exchange->client->connection);
    return true;
}

/* Sets *left to the bytes that libmicrohttpd is to offer again. */
static enum MHD_Result take_body(struct exchange *exchange, struct slice bytes, size_t *left)
{
    struct request *request = &exchange->request;
    const struct operation *operation = endpoint_table[exchange->endpoint].operation;
    const uint64_t received = exchange->received + bytes.size;
    const bool admitted = !exchange->refused_at && admit_size(exchange, received);
    if (admitted && operation && operation->takes_body && !exchange->is_preflight) {
        request->account.is_partial_upload = received != request->body.expected;
        buffer_add(&request->body, bytes);
        request->account.is_partial_upload = false;
        if (request->account.refusal == ALLOC_IN_USE && hold_back(exchange))
            return MHD_YES;
    }
    *left = 0;
    exchange->received = received;
    exchange->awaits_memory = false;
    if (exchange->refused_at)
        return received <= max_read(exchange) ? MHD_YES : MHD_NO;
    if (!admitted || request->body.failed) {
        request_fail(request);
        exchange->refused_at = clock_now();
    }
    return MHD_YES;
}

static void run(struct job *job)
{
    struct exchange *exchange = (struct exchange *)job;
    request_run(&exchange->request);
    reply_prepare(exchange);
}

static enum MHD_Result dispatch(struct exchange *exchange)
{
    struct client *client = exchange->client;
    struct request *request = &exchange->request;
    const struct operation *operation = endpoint_table[exchange->endpoint].operation;
    if (!operation || exchange->is_preflight || exchange_failed(exchange))
        return reply_send(exchange);
    if (!pool_has_room(&client->service->pool)) {
        report_error(&request->context.report, CAUSE(OVERLOADED),
                     "All workers are busy and the queue is full. Try again shortly.");
        request_fail(request);
        return reply_send(exchange);
    }

    const int64_t now = clock_now();
    request->content_type = exchange_header(exchange, "Content-Type");
    if (slice_find(exchange_header(exchange, "Prefer"), slice_of("parts")) != NOWHERE)
        request->context.report.channel = CHANNEL_PAGE;
    request->context.turn = &exchange->job.turn;
    exchange->request.has_body = method_has_body(exchange->method);
    request_begin(request, operation, now);
    set_deadline(exchange, now);
    client_enter(client, CLIENT_WORK, now);
    MHD_suspend_connection(client->connection);
    exchange->job.run = run;
    exchange->job.account = &request->account;
    pool_submit(&client->service->pool, &exchange->job);
    return MHD_YES;
}

enum MHD_Result handler_advance(void *service, struct MHD_Connection *connection, const char *path,
                                const char *method, const char *version, const char *data,
                                size_t *size, void **slot)
{
    (void)service, (void)connection, (void)path, (void)version;
    struct exchange *exchange = *slot;
    switch (exchange ? exchange->client->stage : CLIENT_DROPPED) {
    case CLIENT_HEADERS:
        return take_headers(exchange, method);
    case CLIENT_BODY:
        return *size ? take_body(exchange, (struct slice){data, *size}, size) : dispatch(exchange);
    case CLIENT_REPLY:
        return reply_send(exchange);
    default:
        return MHD_NO;
    }
}

void handler_resume(struct job *job)
{
    struct client *client = ((struct exchange *)job)->client;
    client_enter(client, CLIENT_REPLY, clock_now());
    MHD_resume_connection(client->connection);
}

void handler_complete(void *service, struct MHD_Connection *connection, void **slot,
                      enum MHD_RequestTerminationCode code)
{
    (void)service, (void)connection;
    struct exchange *exchange = *slot;

    /* libmicrohttpd answers for itself when a request breaks HTTP's syntax. */
    if (exchange)
        end_exchange(exchange,
                     code == MHD_REQUEST_TERMINATED_COMPLETED_OK ||
                         (code == MHD_REQUEST_TERMINATED_WITH_ERROR && !exchange->status &&
                          exchange->client->stage != CLIENT_DROPPED));
    *slot = NULL;
}
