/* What a picture shows, in whichever format it is drawn. */
#ifndef MAZED_RENDER_PICTURE_H
#define MAZED_RENDER_PICTURE_H

#include "base/buffer.h"
#include "solve/problem.h"

enum { MAX_DRAWN_SOURCES = 10000 };

/* A route, as far as it is drawn. */
struct drawn_route {
    const char *caption; /* may be NULL */
    struct cell start;
    struct slice legs;
    int64_t until;
    const struct illegal_move *fault; /* the move that follows, if that is illegal */
};

struct picture {
    const struct problem *problem; /* solved, with its route, and with the ink's arrivals */
    char headline[96];
    const char *remark;           /* may be NULL */
    struct drawn_route routes[2]; /* each on its own copy of the maze */
    int route_count;
};

/* The problem's answer and its route. */
struct picture picture_of(const struct problem *problem);

void picture_set_headline(struct picture *picture, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* How many arrival times share a band, so that `bands` bands cover them all. */
int64_t band_width(const struct ink_result *inked, int bands);

/* The smallest box round all black cells of the plane. The ends are included. */
struct extent {
    int64_t left;
    int64_t right;
    int64_t bottom;
    int64_t top;
};

struct extent extent_of(const struct points *points, int64_t time);

#endif
