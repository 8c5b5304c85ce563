#include "http/endpoints.h"

const struct endpoint endpoint_table[ENDPOINT_COUNT] = {
    [ENDPOINT_SOLVE] = {"/solve", &solve_operation, false},
    [ENDPOINT_DIFFUSE] = {"/diffuse", &diffuse_operation, false},
    [ENDPOINT_CHECK] = {"/check", &check_operation, false},
    [ENDPOINT_BATCH] = {"/batch", &batch_operation, false},
    [ENDPOINT_GENERATE] = {"/generate", &generate_operation, false},
    [ENDPOINT_PACK] = {"/pack", &pack_operation, false},
    [ENDPOINT_LIVEZ] = {"/livez", NULL, true},
    [ENDPOINT_HEALTHZ] = {"/healthz", NULL, true},
    [ENDPOINT_READYZ] = {"/readyz", NULL, true},
    [ENDPOINT_METRICS] = {"/metrics", NULL, false},
    [ENDPOINT_OPENAPI] = {"/openapi.yaml", NULL, true},
    [ENDPOINT_PLAYGROUND] = {"/", NULL, true},
    [ENDPOINT_UNKNOWN] = {"other", NULL, false},
};

static bool is_exactly(struct slice text, const char *word)
{
    return text.size == strlen(word) && memcmp(text.data, word, text.size) == 0;
}

static const struct asset *asset_at(struct slice path)
{
    const struct slice name = path.size == 1 ? slice_of("index.html") : slice_skip(path, 1);
    for (const struct asset *asset = web_assets; asset->name; asset++)
        if (is_exactly(name, asset->name))
            return asset;
    return NULL;
}

enum endpoint_id endpoint_find(struct slice path, const struct asset **asset)
{
    *asset = NULL;
    if (!slice_starts(path, "/"))
        return ENDPOINT_UNKNOWN;
    enum endpoint_id endpoint = ENDPOINT_SOLVE;
    while (endpoint < ENDPOINT_PLAYGROUND && !is_exactly(path, endpoint_table[endpoint].path))
        endpoint++;
    if (endpoint >= ENDPOINT_OPENAPI)
        *asset = asset_at(path);
    return endpoint == ENDPOINT_PLAYGROUND && !*asset ? ENDPOINT_UNKNOWN : endpoint;
}

const char *endpoint_methods(enum endpoint_id endpoint)
{
    const struct operation *operation = endpoint_table[endpoint].operation;
    if (!operation || !operation->takes_body)
        return "GET, HEAD";
    return operation->body_is_optional ? "GET, HEAD, POST, PUT" : "POST, PUT";
}

bool method_has_body(const char *method)
{
    return strcmp(method, "POST") == 0 || strcmp(method, "PUT") == 0;
}

bool endpoint_allows(enum endpoint_id endpoint, const char *method)
{
    const bool is_known =
        method_has_body(method) || strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;
    return is_known && strstr(endpoint_methods(endpoint), method);
}

const char *asset_media_type(const struct asset *asset)
{
    static const struct {
        const char *extension;
        const char *type;
    } types[] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".yaml", "application/yaml"},
    };
    size_t i = 0;
    while (i + 1 < COUNT_OF(types) && !strstr(asset->name, types[i].extension))
        i++;
    return types[i].type;
}
