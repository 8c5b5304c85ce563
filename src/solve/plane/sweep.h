/* Ink that spreads on the endless plane. */
#ifndef MAZED_SOLVE_PLANE_SWEEP_H
#define MAZED_SOLVE_PLANE_SWEEP_H

#include "base/context.h"
#include "base/vec.h"

enum { MAX_SOURCES = 1000000, MAX_COORDINATE = 1000000000 };

struct point {
    int32_t x;
    int32_t y;
};

struct points {
    VEC_OF(struct point);
};

/* Counts the cells within `time` steps of a source, exactly, in O(m log m) for m sources. With
 * coordinates and time up to 10^9 the count stays below 1.5 x 10^19, so it fits. */
bool plane_count_ink(struct context *context, const struct points *sources, int64_t time,
                     uint64_t *cells);

#endif
