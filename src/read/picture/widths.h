/* How wide the corridors are. Every later length in a picture is a multiple of this one. */
#ifndef MAZED_READ_PICTURE_WIDTHS_H
#define MAZED_READ_PICTURE_WIDTHS_H

#include "raster/mask.h"

/* The usual width of the corridors in `box`, or of its walls. 0 if none has two sides. */
int32_t corridor_width(struct context *context, const struct grid *walls, struct box box);
int32_t wall_width(struct context *context, const struct grid *walls, struct box box);

#endif
