/* What a picture shows. It is drawn as SVG for a page, or as ASCII for a terminal. */
#ifndef MAZED_RENDER_PICTURE_H
#define MAZED_RENDER_PICTURE_H

#include "base/buffer.h"
#include "judge/replay.h"
#include "solve/ink.h"
#include "solve/plane/sweep.h"

enum { MAX_DRAWN_SOURCES = 10000 };

/* A route from the walk's start, as far as it is drawn. */
struct drawn_route {
    const char *caption; /* may be NULL */
    struct slice moves;
    int64_t until;
    const struct illegal_move *fault; /* the move that follows, if that is illegal */
};

/* Exactly one of `walk`, `problem` and `points` is set. */
struct picture {
    char headline[96];
    const char *remark; /* may be NULL */

    const struct walk_problem *walk;
    struct drawn_route routes[2]; /* each on its own copy of the maze */
    int route_count;

    const struct ink_problem *problem;
    const struct ink_result *ink; /* with arrivals */

    const struct points *points;
    int64_t time;
};

struct drawn_route drawn_route_of(const struct walk_result *result);

void picture_set_headline(struct picture *picture, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

bool picture_draw(struct context *context, const struct picture *picture, bool as_svg,
                  struct buffer *out);

#endif
