/* Whether the walls of a picture are the dark part or the light part. */
#ifndef MAZED_READ_PICTURE_POLARITY_H
#define MAZED_READ_PICTURE_POLARITY_H

#include "read/picture/segmentation.h"

/* Gives the finished segmentation of the better polarity. `is_doubtful` is set if the paper looks
 * dark, and yet the walls are taken to be dark. */
bool segmentation_of_better_polarity(struct image_reader *reader, struct segmentation *segmentation,
                                     bool *is_doubtful);

#endif
