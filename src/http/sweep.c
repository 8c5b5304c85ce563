#include "http/sweep.h"

#include "http/handler.h"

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
    if (client_has_closed_its_side(client))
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
        !client_has_unread_bytes(client))
        client_drop(client);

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
    if (client_has_closed_its_side(client))
        deadline_shorten(deadline, now + GRACE_AFTER_CLOSE, DEADLINE_OF_CLOSED_CLIENT);
    if (client->stage == CLIENT_HELD_BACK) {
        client_enter(client, CLIENT_BODY, now); /* to try again */
        MHD_resume_connection(client->connection);
    } else if (deadline_passed(deadline, now) &&
               pool_withdraw(&client->service->pool, &exchange->job)) {
        request_fail(&exchange->request);
        handler_resume(&exchange->job);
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
        note_progress(client, client_bytes_delivered(client), now);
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
        client_drop(client);
    } else if (client->stage == CLIENT_HEADERS || client->stage == CLIENT_BODY) {
        watch_upload(client);
    } else if (client->stage == CLIENT_IDLE) {
        watch_idle(client, now);
    }
}

void sweep_clients(struct service *service, int64_t now)
{
    LIST_EACH(link, &service->clients)
        sweep_client(LIST_ITEM(struct client, link), now);
}
