/* What `echo` adds to a problem: enough to draw its maze, and to edit that in its file. */
#ifndef MAZED_RENDER_JSON_ECHO_H
#define MAZED_RENDER_JSON_ECHO_H

#include "base/buffer.h"
#include "solve/problem.h"

void json_put_echo(struct context *context, struct buffer *out, const struct problem *problem);

#endif
