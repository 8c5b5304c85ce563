/* The `moves` and `path` of a reply, as far as the path option asks for them. */
#ifndef MAZED_API_ROUTE_OUTPUT_H
#define MAZED_API_ROUTE_OUTPUT_H

#include "api/options.h"
#include "base/buffer.h"
#include "maze/route.h"

enum { MAX_PATH_CELLS = 1000000 };

struct directions {
    enum path_detail detail;
    bool is_picture;
};

struct directions directions_wanted(const struct options *options);

static inline bool directions_need_route(const struct directions *directions)
{
    return directions->is_picture || directions->detail != PATH_NONE;
}

/* Gives up the path, with a warning, if the route is too long for it. */
void directions_measure(struct directions *directions, const struct route *route,
                        struct report *report);

void directions_put(struct buffer *out, const struct directions *directions,
                    const struct route *route);

#endif
