/* Goes through a drawn route in the pieces that a picture shows. */
#ifndef MAZED_RENDER_ROUTE_SEGMENTS_H
#define MAZED_RENDER_ROUTE_SEGMENTS_H

#include "render/picture.h"

/* One whole wait, one jump, or a straight line at one size. */
struct route_segment {
    struct leg leg;
    struct cell from;
    struct cell to;
    int64_t time; /* at which it begins */
    int phase;    /* at that time */
    bool
        is_leap; /* to another layer, or by a transport: it passes over nothing that lies between */
};

struct segment_iter {
    struct context *context;
    const struct maze *maze;
    const struct board *board; /* may be NULL */
    struct schedule schedule;
    struct slice legs;
    struct leg left; /* of the leg that is under way */
    struct cell cell;
    int64_t time;
};

/* For one of the picture's routes. */
struct segment_iter segments_begin(struct context *context, const struct picture *picture,
                                   int index);

/* False at the end, and past the deadline. */
bool segments_next(struct segment_iter *segments, struct route_segment *segment);

#endif
