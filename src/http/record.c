#include "http/record.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <time.h>

#include "wire/json_write.h"

void record_make_id(struct service *service, char id[REQUEST_ID_SIZE])
{
    snprintf(id, REQUEST_ID_SIZE, "%016" PRIx64, random_next(&service->ids));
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
    char text[64];
    clock_gettime(CLOCK_REALTIME, &now);
    const size_t size =
        strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    snprintf(text + size, sizeof text - size, ".%03dZ", (int)(now.tv_nsec / MILLISECOND));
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
