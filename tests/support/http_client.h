/* Well-behaved requests, through libcurl. */
#ifndef MAZED_TESTS_HTTP_CLIENT_H
#define MAZED_TESTS_HTTP_CLIENT_H

#include <curl/curl.h>

#include "support/process.h"

enum { MAX_HEADERS = 4 };

struct http_request {
    const char *target;
    const char *method; /* by default POST if there is a body, else GET */
    struct slice body;
    const char *headers[MAX_HEADERS];
};

/* It is valid until the next request. */
struct reply {
    long status; /* 0 if none came */
    const char *head;
    const char *body;
};

/* A handle for `request` but for its headers, which writes the reply's body to `body`. */
CURL *http_handle(const struct server *server, const struct http_request *request,
                  struct buffer *body);

struct reply send_request(const struct server *server, const struct http_request *request);
#define SEND(server, ...) send_request(server, &(struct http_request){.target = __VA_ARGS__})

/* The value of a header, or "". It is valid until the next call. */
const char *reply_header(struct reply reply, const char *name);

/* The test fails unless the reply has this status, and `text` in its body. */
void expect_reply(struct reply reply, long status, const char *text);

/* The test fails unless the server still solves a maze. */
void expect_service(const struct server *server);

/* `series` is a line of /metrics up to its value. One that is missing counts as 0. */
int64_t read_metric(const struct server *server, const char *series);
void await_metric(const struct server *server, const char *series, int64_t least, int64_t most);

/* A batch that is small to send, and keeps a worker busy for some 20 ms an item. */
struct buffer slow_batch(int items);

/* A request whose reply is some 14 MB, more than sockets hold. */
#define HUGE_REPLY_TARGET "/generate?n=3800&kind=open&format=text"

#endif
