#include "http/endpoints.h"

const struct http_route route_table[ROUTE_COUNT] = {
    [ROUTE_SOLVE] = {"/solve", &solve_operation, false},
    [ROUTE_DIFFUSE] = {"/diffuse", &diffuse_operation, false},
    [ROUTE_CHECK] = {"/check", &check_operation, false},
    [ROUTE_BATCH] = {"/batch", &batch_operation, false},
    [ROUTE_GENERATE] = {"/generate", &generate_operation, false},
    [ROUTE_PACK] = {"/pack", &pack_operation, false},
    [ROUTE_LIVEZ] = {"/livez", NULL, true},
    [ROUTE_HEALTHZ] = {"/healthz", NULL, true},
    [ROUTE_READYZ] = {"/readyz", NULL, true},
    [ROUTE_METRICS] = {"/metrics", NULL, false},
    [ROUTE_OPENAPI] = {"/openapi.yaml", NULL, true},
    [ROUTE_PLAYGROUND] = {"/", NULL, true},
    [ROUTE_UNKNOWN] = {"other", NULL, false},
};

static bool is_exactly(struct slice text, const char *word)
{
    return text.size == strlen(word) && memcmp(text.data, word, text.size) == 0;
}

static const struct asset *asset_at(struct slice path)
{
    const struct slice name = path.size == 1 ? slice_of("index.html") : slice_skip(path, 1);
    for (const struct asset *asset = assets; asset->name; asset++)
        if (is_exactly(name, asset->name))
            return asset;
    return NULL;
}

enum route_id route_find(struct slice path, const struct asset **asset)
{
    *asset = NULL;
    if (!slice_starts(path, "/"))
        return ROUTE_UNKNOWN;
    enum route_id route = ROUTE_SOLVE;
    while (route < ROUTE_PLAYGROUND && !is_exactly(path, route_table[route].path))
        route++;
    if (route >= ROUTE_OPENAPI)
        *asset = asset_at(path);
    return route == ROUTE_PLAYGROUND && !*asset ? ROUTE_UNKNOWN : route;
}

static bool takes_body(enum route_id route)
{
    return route_table[route].operation && route_table[route].operation->takes_body;
}

const char *route_methods(enum route_id route)
{
    return takes_body(route) ? "POST, PUT" : "GET, HEAD";
}

bool route_allows(enum route_id route, const char *method)
{
    return takes_body(route) ? strcmp(method, "POST") == 0 || strcmp(method, "PUT") == 0
                             : strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;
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
