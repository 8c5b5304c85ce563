/* Sources on the plane: pairs of numbers, with a count and a time around them. */
#ifndef MAZED_READ_FORMATS_POINTS_H
#define MAZED_READ_FORMATS_POINTS_H

#include "read/input_formats.h"

/* Warns if the points have only 0 and 1, and so could be a maze two cells wide. */
void points_warn_if_binary(struct report *report, const struct points *points);

#endif
