/* Morphology with squares. Beyond the rim of a mask there is endless empty room. */
#ifndef MAZED_RASTER_CLOSING_H
#define MAZED_RASTER_CLOSING_H

#include "raster/mask.h"

/* Fills the gaps of up to `width` cells, and all else that a wider square cannot cover. */
bool mask_close(struct context *context, struct grid *mask, int32_t width);

/* The same, and also fills what such a square cannot reach from the outside. */
bool mask_wrap(struct context *context, struct grid *mask, int32_t width);

/* The opposite: drops the parts that are no more than `width` cells wide, unless they lie on the
 * rim. */
bool mask_open(struct context *context, struct grid *mask, int32_t width);

/* Drops the cells within `depth` of the outside. */
bool mask_erode(struct context *context, struct grid *mask, int32_t depth);

#endif
