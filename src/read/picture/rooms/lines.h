/* The upright lines of a lattice, in walls that have been straightened. */
#ifndef MAZED_READ_PICTURE_ROOMS_LINES_H
#define MAZED_READ_PICTURE_ROOMS_LINES_H

#include "maze/perspective.h"
#include "raster/mask.h"

struct room_spans {
    VEC_OF(struct room_span);
};

/* The columns of rooms between those lines, in the context's arena. There are none if the walls
 * have no period. It takes scratch memory. */
bool lines_find(struct context *context, const struct grid *walls, int32_t corridor,
                struct room_spans *rooms);

#endif
