#include "http/client.h"

#include <netinet/in.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>

/* glibc's tcp_info lacks the count of bytes. musl's has it, and musl comes without Linux's headers.
 */
#if __has_include(<linux/tcp.h>)
#include <linux/tcp.h>
#else
#include <netinet/tcp.h>
#endif

#include "http/exchange.h"

/* A body or a reply must move this much before its time is up. */
#define MIN_PROGRESS KIB

/* TCP shows a reader's progress only in steps of up to 128 KiB, when its window opens again. So a
 * reader gets this many time-outs, which by default is enough for 1 KiB a second. */
enum { READER_PATIENCE = 5 };

/* What is left of the deadline once a client has closed its side. It may only have finished
 * sending, so a quick answer is still delivered. */
#define GRACE_AFTER_CLOSE (100 * MILLISECOND)

/* Once the port is closed, an idle connection gets this long for a request that is on its way. */
#define GRACE_WHEN_CLOSING (100 * MILLISECOND)

/* How long the rest of a refused body is read, so that its sender gets to see the refusal. */
#define MAX_DISCARD_TIME (10 * SECOND)

void client_notify(void *service, struct MHD_Connection *connection, void **slot,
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
            exchange_end(client->exchange, false);
        list_remove(&owner->clients, &client->link);
        free(client);
    }
}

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

static bool has_closed_its_side(const struct client *client)
{
    return poll(&(struct pollfd){.fd = client->socket, .events = POLLRDHUP}, 1, 0) > 0;
}

static bool has_unread_bytes(const struct client *client)
{
    int count = 0;
    return ioctl(client->socket, FIONREAD, &count) == 0 && count > 0;
}

static uint64_t bytes_delivered(const struct client *client)
{
    struct tcp_info info = {0};
    getsockopt(client->socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_bytes_acked;
}

static void drop(struct client *client)
{
    /* Without this, the kernel would go on holding a reply that is not being read. */
    if (client->stage == CLIENT_REPLY)
        setsockopt(client->socket, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1},
                   sizeof(struct linger));
    shutdown(client->socket, SHUT_RDWR);
    client->stage = CLIENT_DROPPED;
}

static void note_progress(struct client *client, uint64_t bytes, int64_t now)
{
    if (bytes - client->progress >= MIN_PROGRESS) {
        client->progress = bytes;
        client->since = now;
    }
}

/* Version 0.9.75 misses a close that arrives with the last bytes of an unfinished request, and
 * would hold that request until the time-out. A shutdown makes it look again. */
static void notice_close(const struct client *client)
{
    if (has_closed_its_side(client))
        shutdown(client->socket, SHUT_RD);
}

static void watch_upload(struct client *client)
{
    if (client->exchange->received == client->last_seen)
        notice_close(client);
    client->last_seen = client->exchange->received;
}

static void watch_idle(struct client *client, int64_t now)
{
    const struct service *service = client->service;
    if (service->state == SERVICE_CLOSING &&
        now - MAX(client->since, service->state_since) > GRACE_WHEN_CLOSING &&
        !has_unread_bytes(client))
        drop(client);

    /* It may have sent half a request line. Idle clients are many, so look once a second. */
    const uint64_t seconds = (uint64_t)((now - client->since) / SECOND);
    if (seconds && seconds != client->last_seen)
        notice_close(client);
    client->last_seen = seconds;
}

static void watch_suspended(struct client *client, int64_t now)
{
    struct exchange *exchange = client->exchange;
    struct deadline *deadline = &exchange->request.context.deadline;
    if (has_closed_its_side(client))
        deadline_shorten(deadline, now + GRACE_AFTER_CLOSE, DEADLINE_OF_CLOSED_CLIENT);
    if (client->stage == CLIENT_HELD_BACK) {
        client_enter(client, CLIENT_BODY, now); /* to try again */
        MHD_resume_connection(client->connection);
    } else if (deadline_passed(deadline, now) &&
               pool_withdraw(&client->service->pool, &exchange->job)) {
        request_fail(&exchange->request);
        exchange_resume(&exchange->job);
    }
}

static bool is_overdue(struct client *client, int64_t now)
{
    const struct service *service = client->service;
    const int64_t timeout = service->config->client_timeout_ms * MILLISECOND;
    const struct exchange *exchange = client->exchange;
    if (client->stage == CLIENT_BODY) {
        note_progress(client, exchange->received, now);
        if (exchange->refused_at && now - exchange->refused_at > MAX_DISCARD_TIME)
            return true;
    } else if (client->stage == CLIENT_REPLY) {
        note_progress(client, bytes_delivered(client), now);
    }

    const int64_t patience = client->stage == CLIENT_REPLY ? READER_PATIENCE * timeout : timeout;
    return now - client->since > patience || now - GRACE_WHEN_CLOSING > service->exit_by;
}

static void sweep_client(struct client *client, int64_t now)
{
    struct service *service = client->service;
    if (client->stage == CLIENT_WORK || client->stage == CLIENT_HELD_BACK) {
        watch_suspended(client, now);
    } else if (client->stage == CLIENT_DROPPED) {
        return;
    } else if (is_overdue(client, now)) {
        service->metrics.timed_out_connections++;
        drop(client);
    } else if (client->stage == CLIENT_HEADERS || client->stage == CLIENT_BODY) {
        watch_upload(client);
    } else if (client->stage == CLIENT_IDLE) {
        watch_idle(client, now);
    }
}

void clients_sweep(struct service *service, int64_t now)
{
    LIST_EACH(link, &service->clients)
        sweep_client(LIST_ITEM(struct client, link), now);
}
