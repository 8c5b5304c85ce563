#include "http/record.h"

#include <limits.h>
#include <time.h>

#include "wire/json_write.h"

void record_make_id(struct service *service, char id[REQUEST_ID_SIZE])
{
    enum { DIGITS = 16 };
    uint64_t bits = random_next(&service->ids);
    for (int i = 0; i < DIGITS; i++, bits >>= 4)
        id[i] = "0123456789abcdef"[bits & 0xf];
    id[DIGITS] = '\0';
}

void record_choose_id(struct exchange *exchange)
{
    const struct slice given = exchange_header(exchange, "X-Request-Id");
    bool is_plain = given.size > 0 && given.size < REQUEST_ID_SIZE;
    for (size_t i = 0; is_plain && i < given.size; i++)
        is_plain =
            is_letter(given.data[i]) || is_digit(given.data[i]) || strchr("-_.:", given.data[i]);
    if (is_plain)
        memcpy(exchange->id, given.data, given.size);
    else
        record_make_id(exchange->client->service, exchange->id);
}

static void put_time(struct buffer *out)
{
    struct timespec now;
    struct tm utc;
    char text[sizeof "2000-01-01T00:00:00" + MAX_INTEGER_TEXT];
    clock_gettime(CLOCK_REALTIME, &now);
    char *const fraction =
        text + strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    memcpy(write_integer(fraction, 1000 + now.tv_nsec / MILLISECOND), "Z", sizeof "Z");
    *fraction = '.';
    json_put_string(out, "time", text);
}

/* The query is left out: it may hold a contestant's output. So is an error's detail. */
static void write_line(const struct exchange *exchange, unsigned status, int64_t duration)
{
    char storage[PIPE_BUF];
    struct buffer line = buffer_over(storage, sizeof storage);
    json_put_open(&line, NULL, '{');
    put_time(&line);
    json_put_string(&line, "id", exchange->id);
    json_put_string(&line, "method", exchange->method);
    json_put_string(&line, "path", excerpt(exchange->path).text);
    json_put_integer(&line, "status", status);
    if (exchange_failed(exchange))
        json_put_string(&line, "code",
                        error_kinds[exchange->request.context.report.error.code].code);
    json_put_integer(&line, "bytes_in", (int64_t)exchange->received);
    json_put_integer(&line, "bytes_out", (int64_t)exchange->reply_size);
    json_put_milliseconds(&line, "duration_ms", duration / MICROSECOND);
    buffer_add_text(&line, "}\n");
    log_add(&exchange->client->service->log, buffer_slice(&line));
}

void record_exchange(const struct exchange *exchange, bool delivered, int64_t now)
{

    const unsigned sent = exchange->status ? exchange->status : MHD_HTTP_BAD_REQUEST;
    const unsigned status = delivered ? sent : STATUS_ABANDONED;
    struct service *service = exchange->client->service;
    metrics_count(&service->metrics, exchange->endpoint, status, now - exchange->began);
    if (service->config->logs)
        write_line(exchange, status, now - exchange->began);
}
