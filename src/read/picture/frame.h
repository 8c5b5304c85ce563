/* What a look at the sides of a box tells, without a look at how the walls are joined. */
#ifndef MAZED_READ_PICTURE_FRAME_H
#define MAZED_READ_PICTURE_FRAME_H

#include "raster/mask.h"

int64_t count_walls(struct context *context, const struct grid *walls, struct box box);

/* Whether three quarters of the box's edge are wall, and half of each side. */
bool is_framed(struct context *context, const struct grid *walls, struct box box);

/* Whether there is a wall within `reach` of each corner. */
bool reaches_corners(struct context *context, const struct grid *walls, struct box box,
                     int32_t reach);

/* Whether some row or column is floor, but for its ends. Such a line parts a maze from a title or a
 * border. The answer is true if memory is refused. */
bool has_blank_line(struct context *context, const struct grid *walls, struct box box);

/* The share of the box's edge that is wall. */
double wall_share_of_edge(struct context *context, const struct grid *walls, struct box box);

#endif
