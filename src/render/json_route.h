/* A route as JSON: the text of its moves, and the path of its positions. */
#ifndef MAZED_RENDER_JSON_ROUTE_H
#define MAZED_RENDER_JSON_ROUTE_H

#include "base/buffer.h"
#include "base/context.h"
#include "maze/maze.h"
#include "maze/route.h"

/* Both write null for an absent route. */

/* Run-length coded: "R1W4D1" is right, wait four ticks, down. */
void json_put_moves(struct context *context, struct buffer *out, const char *name,
                    const struct route *route);

/* [row, col, arrival] for each of the route's positions. */
void json_put_path(struct context *context, struct buffer *out, const char *name,
                   const struct maze *maze, const struct route *route);

#endif
