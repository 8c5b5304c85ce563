/* A pixel is hard to hit, so an end on the wall of a picture is told where to go. */
#ifndef MAZED_READ_ENDS_NEAREST_FLOOR_H
#define MAZED_READ_ENDS_NEAREST_FLOOR_H

#include "base/context.h"
#include "maze/maze.h"

/* A sentence with the nearest floor as the value of an option, or nothing. */
struct floor_advice {
    char text[80];
};

struct floor_advice end_advise_floor(struct context *context, const struct maze *maze,
                                     const char *option, struct cell cell);

#endif
