/* The dots or squares that mark the ends, in colours that neither walls nor paper have. */
#ifndef MAZED_READ_PICTURE_SPOTS_H
#define MAZED_READ_PICTURE_SPOTS_H

#include "raster/region.h"
#include "read/picture/flat_field.h"
#include "read/read.h"

struct spots {
    size_t count;
    struct spot {
        struct box box;
        bool is_green;
    } items[2]; /* in reading order */
    struct grid
        area; /* that they and those under given ends cover; without bits if there are none */
};

struct spot_search {
    struct flat_field *field;
    const struct grid *walls;
    struct box maze;
    int32_t corridor;
    const struct given_ends *ends;
};

/* It finds none unless one or two stand out. The area is scratch memory. */
bool spots_find(struct context *context, const struct spot_search *search, struct spots *spots);

/* Takes the spots out of the walls, with any lines round them or in them. */
bool spots_erase(struct context *context, const struct spots *spots, struct grid *walls);

/* Whether one comes within `reach` of the cell. */
bool spots_touch(struct context *context, const struct spots *spots, struct cell cell,
                 int32_t reach);

#endif
