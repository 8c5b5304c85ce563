/* An occupancy grid, in the greys in which ROS saves one. */
#ifndef MAZED_READ_PICTURE_ROBOT_MAP_H
#define MAZED_READ_PICTURE_ROBOT_MAP_H

#include "raster/image.h"

enum { MAP_OCCUPIED = 0, MAP_UNKNOWN = 205, MAP_FREE = 254, MAP_REPAINTED = 255 };

bool is_robot_map(struct image_reader *reader);

#endif
