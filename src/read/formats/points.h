/* Sources on the plane: pairs of numbers, with a count and a time around them. */
#ifndef MAZED_READ_FORMATS_POINTS_H
#define MAZED_READ_FORMATS_POINTS_H

#include "read/source.h"

/* Points that have only 0 and 1 could be a maze two cells wide. */
bool points_are_binary(const struct points *points);
void points_warn_if_binary(struct report *report, const struct points *points);

#endif
