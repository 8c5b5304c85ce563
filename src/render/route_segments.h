/* What SVG and ASCII pictures both need to know: a route's parts, ink's bands, the plane's extent.
 */
#ifndef MAZED_RENDER_ROUTE_SEGMENTS_H
#define MAZED_RENDER_ROUTE_SEGMENTS_H

#include "render/picture.h"

/* One whole wait, or a straight line at one size. */
struct route_segment {
    struct leg leg;
    struct cell from;
    struct cell to;
    int64_t time; /* at which it begins */
    int phase;    /* at that time */
};

struct segment_iter {
    const struct schedule *schedule;
    struct slice moves;
    int64_t until;
    struct leg left; /* of the leg that is under way */
    struct cell cell;
    int64_t time;
};

struct segment_iter segments_begin(const struct schedule *schedule, struct cell start,
                                   const struct drawn_route *drawn);
bool segments_next(struct segment_iter *segments, struct route_segment *segment);

/* The route of ink to its goal, for a body of size 1. */
struct segment_iter segments_of_ink(const struct ink_result *ink);

/* How many arrival times share a band, so that `bands` bands cover them all. */
int64_t band_width(const struct ink_result *ink, int bands);

/* The smallest box round all black cells. The ends are included. */
struct extent {
    int64_t left;
    int64_t right;
    int64_t bottom;
    int64_t top;
};

struct extent extent_of(const struct points *points, int64_t time);

#endif
