/* The result of a problem, as the members of a JSON object that follow the answer. */
#ifndef MAZED_RENDER_JSON_RESULT_H
#define MAZED_RENDER_JSON_RESULT_H

#include "base/buffer.h"
#include "solve/problem.h"

enum path_detail { PATH_CELLS, PATH_MOVES, PATH_NONE };

/* What a request asks to be shown besides the answer. */
struct json_detail {
    enum path_detail path;
    bool distances;
    bool echo;
};

void json_put_result(struct context *context, struct buffer *out, const struct problem *problem,
                     struct json_detail detail);

void json_put_cell(struct buffer *out, const char *name, struct cell cell);

/* Row strings of "." and "#". */
void json_put_grid(struct context *context, struct buffer *out, const char *name,
                   const struct grid *grid);

#endif
