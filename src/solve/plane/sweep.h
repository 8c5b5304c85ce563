/* Ink that spreads on the endless plane. */
#ifndef MAZED_SOLVE_PLANE_SWEEP_H
#define MAZED_SOLVE_PLANE_SWEEP_H

#include "base/context.h"
#include "maze/point.h"

/* Counts the cells within `time` steps of a source, exactly, in O(m log m) for m sources. With
 * coordinates and time up to 10^9 the count stays below 1.7 x 10^19, so it fits. */
bool plane_count_ink(struct context *context, const struct points *sources, int64_t time,
                     bool has_diagonals, uint64_t *cells);

#endif
