/* Points of the endless plane. */
#ifndef MAZED_MAZE_POINT_H
#define MAZED_MAZE_POINT_H

#include <stdint.h>

#include "base/vec.h"
#include "maze/limits.h"

struct point {
    int32_t x;
    int32_t y;
};

struct points {
    VEC_OF(struct point);
};

#endif
