/* What SVG and ASCII pictures both need to know: a route's parts, ink's bands, the plane's extent.
 */
#ifndef MAZED_RENDER_ROUTE_SEGMENTS_H
#define MAZED_RENDER_ROUTE_SEGMENTS_H

#include "render/picture.h"

/* One whole wait, or a straight line at one size. */
struct stretch {
    struct leg leg;
    struct cell from;
    struct cell to;
    int64_t time; /* at which it begins */
    int phase;    /* at that time */
};

struct stroll {
    const struct schedule *schedule;
    struct slice moves;
    int64_t until;
    struct leg left; /* of the leg that is under way */
    struct cell cell;
    int64_t time;
};

struct stroll stroll_begin(const struct schedule *schedule, struct cell start,
                           const struct track *track);
bool stroll_next(struct stroll *stroll, struct stretch *stretch);

/* The route of ink to its goal, for a body of size 1. */
struct stroll stroll_of_stain(const struct stain *stain);

/* How many arrival times share a band, so that `bands` bands cover them all. */
int64_t band_width(const struct stain *stain, int bands);

/* The smallest box round all black cells. The ends are included. */
struct extent {
    int64_t left;
    int64_t right;
    int64_t bottom;
    int64_t top;
};

struct extent extent_of(const struct points *points, int64_t time);

#endif
