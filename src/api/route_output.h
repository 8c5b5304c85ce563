/* The `moves` and `path` of a reply, as far as the path option asks for them. */
#ifndef MAZED_API_ROUTE_OUTPUT_H
#define MAZED_API_ROUTE_OUTPUT_H

#include "api/options.h"
#include "base/buffer.h"
#include "maze/route.h"

enum { MAX_PATH_CELLS = 1000000 };

struct route_output {
    enum path_detail detail;
    bool is_picture;
};

struct route_output route_output_wanted(const struct options *options);

static inline bool route_output_needs_route(const struct route_output *route_output)
{
    return route_output->is_picture || route_output->detail != PATH_NONE;
}

/* Gives up the path, with a warning, if the route is too long for it. */
void route_output_limit(struct route_output *route_output, const struct route *route,
                        struct report *report);

void route_output_put(struct buffer *out, const struct route_output *route_output,
                      const struct route *route);

#endif
