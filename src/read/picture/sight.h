/* The walls, outline and spots of a picture, if its walls are taken to be dark, or light. */
#ifndef MAZED_READ_PICTURE_SIGHT_H
#define MAZED_READ_PICTURE_SIGHT_H

#include "read/picture/outline.h"
#include "read/picture/spots.h"
#include "read/picture/threshold.h"
#include "read/read.h"

struct sight {
    enum tone tone;
    enum cut cut;
    struct grid walls;
    int64_t wall_edge;
    double wholeness; /* the share of that in the two largest pieces */
    int32_t corridor; /* its width, or 0 */
    struct outline outline;
    struct spots spots;

    /* The walls and what else is needed to cut them again. */
    struct optional_int threshold; /* if they are cut by brightness */
    struct flat_field field;
    struct contrast contrast;
};

/* Just cuts the walls, by `threshold` if that is set. All that a sight holds is scratch memory. */
bool sight_begin(struct image_reader *reader, enum tone tone, struct optional_int threshold,
                 struct sight *sight);

/* Finds the rest, and cuts the walls again if that shows a better maze. */
bool sight_finish(struct context *context, struct sight *sight);

/* Whether no guess went into which pixels are wall. */
bool sight_is_exact(const struct sight *sight);

/* Whether there is an outline, with corridors that hang together. */
bool sight_shows_maze(const struct sight *sight);

#endif
