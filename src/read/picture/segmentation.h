/* The walls, outline and spots of a picture, if its walls are taken to be dark, or light. */
#ifndef MAZED_READ_PICTURE_SEGMENTATION_H
#define MAZED_READ_PICTURE_SEGMENTATION_H

#include "read/picture/outline.h"
#include "read/picture/spots.h"
#include "read/picture/threshold.h"
#include "read/read.h"

/* One way to see walls. */
struct view {
    enum polarity polarity;
    struct optional_int threshold; /* if they are cut by brightness */
    enum cut cut;                  /* or else */
    const struct given_ends *ends; /* within the picture */
};

struct segmentation {
    struct view view;
    struct grid walls;
    int64_t wall_edge;
    double wholeness; /* the share of that in the two largest pieces */
    int32_t corridor; /* its width, or 0 */
    struct outline outline;
    struct spots spots;
    bool has_walled_sheet; /* whose edge stands for the outer wall */
    bool has_erased_mark;  /* under a given end, in the ink of the walls */

    /* What is needed to cut the walls again. */
    struct flat_field field;
    struct contrast contrast;
};

/* Just cuts the walls. All that a segmentation holds is scratch memory. */
bool segmentation_begin(struct image_reader *reader, struct view view,
                        struct segmentation *segmentation);

/* Finds the rest. */
bool segmentation_finish(struct context *context, struct segmentation *segmentation);

/* The same picture and spots as in a finished one, by another cut. */
bool segmentation_recut(struct context *context, const struct segmentation *usual, enum cut cut,
                        struct segmentation *segmentation);

/* Cuts the walls again, and leaves their cracks open. So a dot no longer sticks to a wall near it.
 */
bool segmentation_unmend(struct segmentation *segmentation);

/* The widest gap that is taken for a crack in a wall. */
int32_t segmentation_crack(const struct segmentation *segmentation, int32_t corridor);

/* Whether no guess went into which pixels are wall. */
bool segmentation_is_exact(const struct segmentation *segmentation);

/* Where the given ends lie, or else the spots. */
enum seating {
    ENDS_ASTRAY, /* one is in a wall, in a nook or outside */
    ENDS_APART,  /* as in a maze without a route */
    ENDS_JOINED,
    ENDS_UNKNOWN,
};

enum seating segmentation_seating(struct context *context, const struct segmentation *segmentation);

#endif
