#include "http/admission.h"

#include "base/spelling.h"

struct framing {
    int lengths;
    int64_t length;
    int transfer_encodings;
    bool is_unclear;
    bool is_compressed;
};

static enum MHD_Result note_header(void *state, enum MHD_ValueKind kind, const char *key,
                                   const char *text)
{
    (void)kind;
    struct framing *framing = state;
    const struct slice name = slice_of(key);
    struct slice value = slice_trim(slice_of(text));
    if (slice_is_nocase(name, "Content-Length")) {
        int64_t length = 0;
        framing->is_unclear |= !slice_take_digits(&value, &length) || value.size ||
                               (framing->lengths++ && length != framing->length);
        framing->length = length;
    } else if (slice_is_nocase(name, "Transfer-Encoding")) {
        framing->is_unclear |=
            framing->transfer_encodings++ || !slice_is_nocase(slice_of(text), "chunked");
    } else if (slice_is_nocase(name, "Content-Encoding")) {
        framing->is_compressed |= value.size && !slice_is_nocase(value, "identity");
    } else if (slice_has(name, ' ') || slice_has(name, '\t')) {
        framing->is_unclear = true; /* a proxy may read "Content-Length : 5" otherwise */
    }
    return MHD_YES;
}

/* Takes the same time wherever the two first differ, and so whatever the token is. */
static bool is_token(struct slice given, struct slice token)
{
    volatile size_t difference = given.size ^ token.size;
    for (size_t i = 0; i < given.size; i++)
        difference |= (uint8_t)(given.data[i] ^ token.data[i % token.size]);
    return difference == 0;
}

static bool is_authorized(const struct exchange *exchange)
{
    static const char scheme[] = "Bearer ";
    const char *const token = exchange->client->service->config->token;
    if (!token || endpoint_table[exchange->endpoint].is_public)
        return true;
    const struct slice credentials = exchange_header(exchange, "Authorization");
    return slice_starts_nocase(credentials, scheme) &&
           is_token(slice_trim(slice_skip(credentials, sizeof scheme - 1)), slice_of(token));
}

/* A browser sends no token with the question whether it may send one. */
static bool is_preflight(const struct exchange *exchange)
{
    return exchange->client->service->config->cors_origin &&
           exchange->endpoint != ENDPOINT_UNKNOWN && strcmp(exchange->method, "OPTIONS") == 0 &&
           exchange_header(exchange, "Access-Control-Request-Method").data;
}

static bool refuse_path(struct report *report, struct slice path)
{
    struct nearest_name nearest = {.typed = path};
    for (int endpoint = 0; endpoint < ENDPOINT_PLAYGROUND; endpoint++)
        nearest_name_offer(&nearest, endpoint_table[endpoint].path);
    return FAIL(report, CAUSE(NOT_FOUND),
                "There is no route \"%s\". The nearest is %s; /openapi.yaml lists all.",
                excerpt(path).text, nearest.name);
}

bool admit_size(struct exchange *exchange, uint64_t size)
{
    const int64_t limit = exchange->client->service->config->max_body;
    return size <= (uint64_t)limit ||
           FAIL(&exchange->request.context.report, CAUSE(TOO_LARGE, .limit = limit),
                "The body has more than %lld bytes. Send less, or raise the server's --max-body.",
                (long long)limit);
}

/* Else it would be told "overloaded" whenever others hold memory, and would try again in vain. */
static bool could_fit(struct request *request, uint64_t length)
{
    if (length <= request->account.budget->limit)
        return true;
    request->account.refusal = ALLOC_TOO_LARGE;
    request_fail(request);
    return false;
}

bool admit(struct exchange *exchange, uint64_t *length)
{
    struct report *report = &exchange->request.context.report;
    struct framing framing = {0};
    MHD_get_connection_values(exchange->client->connection, MHD_HEADER_KIND, note_header, &framing);
    *length = (uint64_t)framing.length;
    exchange->ends_connection =
        framing.is_unclear || (framing.lengths && framing.transfer_encodings);
    if (exchange->ends_connection)
        return FAIL(report, CAUSE(BAD_REQUEST),
                    "The headers leave it unclear where the body ends. Send one Content-Length, or "
                    "else Transfer-Encoding: chunked and no other coding.");

    exchange->is_preflight = is_preflight(exchange);
    if (exchange->is_preflight)
        return true;
    if (!is_authorized(exchange))
        return FAIL(report, CAUSE(UNAUTHORIZED),
                    "This server needs its token, in the header \"Authorization: Bearer TOKEN\".");
    if (exchange->endpoint == ENDPOINT_UNKNOWN)
        return refuse_path(report, exchange->path);
    if (!endpoint_allows(exchange->endpoint, exchange->method))
        return FAIL(report, CAUSE(METHOD_NOT_ALLOWED), "%s takes the methods %s.",
                    endpoint_table[exchange->endpoint].path, endpoint_methods(exchange->endpoint));
    if (framing.is_compressed)
        return FAIL(report, CAUSE(UNSUPPORTED_ENCODING),
                    "No Content-Encoding is supported. Send the body as it is.");
    return admit_size(exchange, *length) && could_fit(&exchange->request, *length);
}
