/* The corners of a maze with four straight sides, however it is tilted or foreshortened. */
#ifndef MAZED_READ_PICTURE_ROOMS_CORNERS_H
#define MAZED_READ_PICTURE_ROOMS_CORNERS_H

#include "maze/perspective.h"
#include "raster/mask.h"

/* False also if the outline has no four sides that meet near it. It takes scratch memory. */
bool corners_find(struct context *context, const struct grid *inside, int32_t corridor,
                  struct vector corners[CORNER_COUNT]);

#endif
