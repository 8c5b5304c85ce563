/* What is known of one HTTP request and its reply. */
#ifndef MAZED_HTTP_EXCHANGE_H
#define MAZED_HTTP_EXCHANGE_H

#include "api/request.h"
#include "http/client.h"

enum { REQUEST_ID_SIZE = 65 };

struct exchange {
    struct job job; /* first, so that a job is its exchange */
    struct client *client;
    int owners; /* the connection, and a response that points into the request's reply */
    int64_t began;
    char id[REQUEST_ID_SIZE];
    char method[12];
    enum endpoint_id endpoint;
    const struct asset *asset;
    bool is_preflight;
    bool ends_connection; /* its framing cannot be trusted, or its body is not read */
    bool awaits_memory;   /* for its body */
    uint64_t received;    /* bytes of the body, kept or not */
    int64_t refused_at;   /* 0 unless the body is being thrown away */
    unsigned status;      /* 0 until the reply is queued */
    size_t reply_size;
    struct request request;
    struct slice path;
    struct buffer long_target; /* the path and the query are in one of these two */
    char short_target[512];
    char timings[160]; /* the values of two headers of a result */
    char warnings[MAX_WARNINGS * sizeof "start_blocked,"];
};

/* With one owner, or NULL if there is no memory for it. */
struct exchange *exchange_create(struct client *client, const char *target);

/* Frees the exchange once its last owner has called this. */
void exchange_disown(void *exchange);

static inline bool exchange_failed(const struct exchange *exchange)
{
    return exchange->request.context.report.error.code != ERROR_NONE;
}

/* The value of a request header, or absent. */
struct slice exchange_header(const struct exchange *exchange, const char *name);

#endif
