#include "support/http_client.h"

#include <stdio.h>

#include "support/expect.h"
#include "support/fixture.h"

static size_t collect(const char *bytes, size_t size, size_t count, void *buffer)
{
    buffer_add(buffer, (struct slice){bytes, size * count});
    return size * count;
}

CURL *http_handle(const struct server *server, const struct http_request *request,
                  struct buffer *body)
{
    char url[BUFSIZ];
    snprintf(url, sizeof url, "http://127.0.0.1:%d%s", server->port, request->target);
    CURL *curl = curl_easy_init();
    MUST(curl);
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_NOPROXY, "*");
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, (long)PATIENCE_MS);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, body);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request->method);
    if (request->body.data) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request->body.data);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)request->body.size);
    } else if (slice_is_nocase(slice_of(request->method), "HEAD")) {
        curl_easy_setopt(curl, CURLOPT_NOBODY, 1L);
    }
    return curl;
}

struct reply send_request(const struct server *server, const struct http_request *request)
{
    static struct buffer head;
    static struct buffer body;
    buffer_release(&head);
    buffer_release(&body);
    head = body = new_buffer();

    CURL *curl = http_handle(server, request, &body);
    struct curl_slist *headers = NULL;
    for (size_t i = 0; i < MAX_HEADERS && request->headers[i]; i++)
        headers = curl_slist_append(headers, request->headers[i]);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, collect);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &head);
    long status = 0;
    if (curl_easy_perform(curl) == CURLE_OK)
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_slist_free_all(headers);
    curl_easy_cleanup(curl);
    return (struct reply){status, buffer_string(&head), buffer_string(&body)};
}

const char *reply_header(struct reply reply, const char *name)
{
    static char value[BUFSIZ];
    snprintf(value, sizeof value, "\n%s: ", name);
    const char *found = strcasestr(reply.head, value);
    const char *start = found ? found + strlen(value) : "";
    snprintf(value, sizeof value, "%.*s", (int)strcspn(start, "\r"), start);
    return value;
}

void expect_reply(struct reply reply, long status, const char *text)
{
    EXPECT(reply.status == status && strstr(reply.body, text),
           "wanted %ld with %s, got %ld: %.900s", status, text, reply.status, reply.body);
}

void expect_service(const struct server *server)
{
    expect_reply(SEND(server, "/solve", .body = slice_of("S.\n#E\n")), 200, "\"answer\":\"2\"");
}

int64_t read_metric(const struct server *server, const char *series)
{
    char prefix[BUFSIZ];
    snprintf(prefix, sizeof prefix, "\n%s ", series);
    const struct reply reply = SEND(server, "/metrics");
    expect_reply(reply, 200, "mazed_build_info");
    struct slice value = slice_skip(slice_of(strstr(reply.body, prefix)), strlen(prefix));
    int64_t number = 0;
    slice_take_digits(&value, &number);
    return number;
}

void await_metric(const struct server *server, const char *series, int64_t least, int64_t most)
{
    const int64_t give_up = clock_now() + PATIENCE_MS * MILLISECOND;
    for (int64_t value; (value = read_metric(server, series)) < least || value > most; sleep_ms(2))
        EXPECT(clock_now() < give_up, "%s stays at %jd", series, value);
}

struct buffer slow_batch(int items)
{
    /* Each item is a route that paces up and down a long row for four million steps. */
    struct buffer body = new_buffer();
    for (int item = 0; item < items; item++) {
        buffer_format(&body, "%c{\"op\":\"check\",\"text\":\"", item ? ',' : '[');
        for (int cell = 0; cell <= 4000; cell++)
            buffer_add_char(&body, '.');
        buffer_add_text(&body, "\",\"output\":\"4000 ");
        for (int lap = 0; lap < 500; lap++)
            buffer_add_text(&body, "R4000L4000");
        buffer_add_text(&body, "\"}");
    }
    buffer_add_char(&body, ']');
    return body;
}
