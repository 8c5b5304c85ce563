/* What a picture shows of its ends: spots, openings, or a chamber at the centre. */
#ifndef MAZED_READ_PICTURE_LANDMARKS_H
#define MAZED_READ_PICTURE_LANDMARKS_H

#include "read/ends/openings.h"

struct landmarks {
    bool has_outline;
    struct openings openings;
    size_t spot_count;
    struct cell spot; /* the first */

    /* If it shows both ends: what they are, as the start of a sentence, and where. Else NULL. */
    const char *evidence;
    struct opening ends[2];
    bool has_marked_end; /* a spot is one of them */
};

struct segmentation;

/* `floor` is that of the maze, with the outside walled up or not. */
void landmarks_find(struct context *context, const struct segmentation *segmentation,
                    const struct grid *floor, struct landmarks *landmarks);

#endif
