/* The walls, outline and spots of a picture, if its walls are taken to be dark, or light. */
#ifndef MAZED_READ_PICTURE_SEGMENTATION_H
#define MAZED_READ_PICTURE_SEGMENTATION_H

#include "read/picture/outline.h"
#include "read/picture/spots.h"
#include "read/picture/threshold.h"
#include "read/read.h"

struct segmentation {
    enum polarity polarity;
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

/* Just cuts the walls, by `threshold` if that is set. All that a segmentation holds is scratch
 * memory. */
bool segmentation_begin(struct image_reader *reader, enum polarity polarity,
                        struct optional_int threshold, struct segmentation *segmentation);

/* Finds the rest, and cuts the walls again if that shows a better maze. */
bool segmentation_finish(struct context *context, struct segmentation *segmentation);

/* Whether no guess went into which pixels are wall. */
bool segmentation_is_exact(const struct segmentation *segmentation);

/* Whether there is an outline, with corridors that hang together. */
bool segmentation_shows_maze(const struct segmentation *segmentation);

#endif
