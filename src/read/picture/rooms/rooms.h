/* The walls of a picture as a maze of rooms. A lattice is fitted, and then proved: each side of a
 * room must be clearly wall or clearly open, and no wall may run through a room. */
#ifndef MAZED_READ_PICTURE_ROOMS_ROOMS_H
#define MAZED_READ_PICTURE_ROOMS_ROOMS_H

#include "maze/maze.h"

/* From a maze of pixels, in whose walls a gap of up to `crack` is none. Anything that is not proved
 * is refused. It takes scratch memory. */
struct maze *rooms_of_picture(struct context *context, const struct maze *pixels, int32_t crack);

/* The room whose middle is nearest to a pixel. */
struct cell room_at_pixel(struct context *context, const struct maze *rooms, struct cell pixel);

#endif
