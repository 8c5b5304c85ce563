#include "http/reply.h"

#include "base/numeral.h"
#include "wire/json_write.h"

static void add_header(struct MHD_Response *response, const char *name, const char *value)
{
    if (response)
        MHD_add_response_header(response, name, value);
}

static struct MHD_Response *typed(struct MHD_Response *response, const char *media_type)
{
    add_header(response, "Content-Type", media_type);
    return response;
}

static struct MHD_Response *constant(struct exchange *exchange, const void *bytes, size_t size)
{
    exchange->reply_size = size;
    return MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_PERSISTENT);
}

/* The response owns the exchange too, as it may outlive the connection's use of it. */
static struct MHD_Response *from_request(struct exchange *exchange)
{
    const struct buffer *reply = &exchange->request.reply;
    struct MHD_Response *response = MHD_create_response_from_buffer_with_free_callback_cls(
        reply->size, reply->data, exchange_disown, exchange);
    exchange->owners += response != NULL;
    exchange->reply_size = reply->size;
    return response;
}

/* Made without the budget, as a lack of that may be what it reports. */
static struct MHD_Response *error_response(struct exchange *exchange)
{
    const struct error *error = &exchange->request.context.report.error;
    char storage[MAX_ERROR_TEXT];
    struct buffer text = buffer_over(storage, sizeof storage);
    json_put_error(&text, NULL, &exchange->request.context.report);
    buffer_add_char(&text, '\n');
    exchange->status = error_kinds[error->code].status;
    exchange->reply_size = text.size;

    struct MHD_Response *response =
        MHD_create_response_from_buffer(text.size, text.data, MHD_RESPMEM_MUST_COPY);
    if (error->code == ERROR_OVERLOADED)
        add_header(response, "Retry-After", RETRY_AFTER_SECONDS);
    else if (error->code == ERROR_METHOD_NOT_ALLOWED)
        add_header(response, "Allow", endpoint_methods(exchange->endpoint));
    else if (error->code == ERROR_UNAUTHORIZED)
        add_header(response, "WWW-Authenticate", "Bearer");
    else if (error->code == ERROR_UNSUPPORTED_ENCODING)
        add_header(response, "Accept-Encoding", "identity");
    return typed(response, ERROR_MEDIA_TYPE);
}

void reply_prepare(struct exchange *exchange)
{
    const struct timings timings = op_run_timings(&exchange->request.run);
    snprintf(exchange->timings, sizeof exchange->timings,
             "queue;dur=" MILLISECONDS_FORMAT ", parse;dur=" MILLISECONDS_FORMAT
             ", solve;dur=" MILLISECONDS_FORMAT ", total;dur=" MILLISECONDS_FORMAT,
             MILLISECONDS_OF(timings.queue), MILLISECONDS_OF(timings.parse),
             MILLISECONDS_OF(timings.solve), MILLISECONDS_OF(timings.total));

    const struct report *report = &exchange->request.context.report;
    struct buffer codes = buffer_over(exchange->warnings, sizeof exchange->warnings);
    for (size_t i = 0; i < report->warning_count; i++)
        buffer_format(&codes, "%s%s", i ? "," : "", warning_codes[report->warnings[i].code]);
    buffer_string(&codes);
}

static struct MHD_Response *result(struct exchange *exchange)
{
    const struct request *request = &exchange->request;
    struct MHD_Response *response =
        typed(from_request(exchange), output_formats[request->run.format].media_type);
    add_header(response, "Server-Timing", exchange->timings);
    if (exchange->warnings[0])
        add_header(response, "Mazed-Warnings", exchange->warnings);
    if (request->context.report.seed_origin) {
        add_header(response, "Mazed-Seed", numeral_of_integer(request->context.report.seed).text);
        add_header(response, "Cache-Control", "no-store");
    }
    if (request->run.format == FORMAT_ZIP)
        add_header(response, "Content-Disposition", "attachment; filename=\"tests.zip\"");
    return response;
}

static struct MHD_Response *metrics(struct exchange *exchange)
{
    struct service *service = exchange->client->service;
    const struct pool_load load = pool_load(&service->pool);
    const struct gauges gauges = {
        .queue_depth = load.waiting,
        .workers_busy = load.busy,
        .workers = service->pool.workers,
        .memory = budget_held(&service->budget),
        .memory_limit = service->budget.limit,
        .connections = service->clients.count,
        .dropped_log_lines = log_dropped(&service->log),
    };
    struct request *request = &exchange->request;
    request->account.budget = &service->own_budget;
    metrics_write(&service->metrics, &gauges, &request->reply);
    if (!request->reply.failed)
        return typed(from_request(exchange), "text/plain; version=0.0.4; charset=utf-8");
    request_fail(request);
    return error_response(exchange);
}

static struct MHD_Response *file(struct exchange *exchange)
{
    const struct asset *asset = exchange->asset;
    struct MHD_Response *response = constant(exchange, asset->bytes, asset->size);
    add_header(response, "Content-Security-Policy",
               "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; "
               "frame-ancestors 'none'");
    add_header(response, "X-Content-Type-Options", "nosniff");
    add_header(response, "Cache-Control", "no-cache");
    return typed(response, asset_media_type(asset));
}

static struct MHD_Response *preflight(struct exchange *exchange)
{
    struct MHD_Response *response = constant(exchange, "", 0);
    exchange->status = MHD_HTTP_NO_CONTENT;
    add_header(response, "Access-Control-Allow-Methods", endpoint_methods(exchange->endpoint));
    add_header(
        response, "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Prefer, X-Request-Id, traceparent, tracestate, baggage");
    add_header(response, "Access-Control-Max-Age", "7200");
    return response;
}

static struct MHD_Response *choose_response(struct exchange *exchange)
{
    static const char alive[] = "ok\n";
    exchange->status = MHD_HTTP_OK;
    if (exchange->endpoint == ENDPOINT_READYZ && !exchange_failed(exchange) &&
        exchange->client->service->state != SERVICE_READY)
        report_error(&exchange->request.context.report, CAUSE(OVERLOADED),
                     "This server is shutting down. Use another.");

    if (exchange_failed(exchange))
        return error_response(exchange);
    if (exchange->is_preflight)
        return preflight(exchange);
    if (endpoint_table[exchange->endpoint].operation)
        return result(exchange);
    if (exchange->asset)
        return file(exchange);
    if (exchange->endpoint == ENDPOINT_METRICS)
        return metrics(exchange);
    return typed(constant(exchange, alive, sizeof alive - 1), "text/plain; charset=utf-8");
}

static void add_cors(const struct exchange *exchange, struct MHD_Response *response,
                     const char *origin)
{
    add_header(response, "Vary", "Origin");
    if (strcmp(origin, "*") != 0) {
        /* Browsers compare bytes, so they get their own spelling back. */
        const struct slice sent = exchange_header(exchange, "Origin");
        if (!slice_is_nocase(sent, origin))
            return;
        origin = sent.data;
    }
    add_header(response, "Access-Control-Allow-Origin", origin);
    add_header(response, "Timing-Allow-Origin", origin);
    add_header(response, "Access-Control-Expose-Headers",
               "Mazed-Seed, Mazed-Warnings, Retry-After, Server-Timing, X-Request-Id");
}

enum MHD_Result reply_send(struct exchange *exchange)
{
    struct client *client = exchange->client;
    const struct service *service = client->service;
    struct MHD_Response *response = choose_response(exchange);
    if (!response)
        return MHD_NO;
    add_header(response, "X-Request-Id", exchange->id);
    if (service->config->cors_origin)
        add_cors(exchange, response, service->config->cors_origin);

    /* While draining, this moves clients to other replicas before the port closes. */
    if (exchange->ends_connection || service->state != SERVICE_READY)
        add_header(response, "Connection", "close");

    if (client->stage != CLIENT_REPLY)
        client_enter(client, CLIENT_REPLY, clock_now());
    const enum MHD_Result queued =
        MHD_queue_response(client->connection, exchange->status, response);
    MHD_destroy_response(response);
    return queued;
}
