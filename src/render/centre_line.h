/* A route through a picture as a person would draw it: along the middle of the corridors. The
 * shortest route scrapes along the walls. */
#ifndef MAZED_RENDER_CENTRE_LINE_H
#define MAZED_RENDER_CENTRE_LINE_H

#include "render/picture.h"

/* The corners of the line, from one end to the other, in the context's arena. There are
 * none if the route is better drawn as it is. */
bool centre_line_find(struct context *context, const struct picture *picture, struct cells *line);

/* The same, or else the corners of the route itself. They are pixels, also if it counts rooms. */
bool waypoints_find(struct context *context, const struct picture *picture, struct cells *line);

#endif
