/* The ways to see walls in a picture: dark or light, and on a sheet or in all of it.
 * They are tried until one leaves no doubt, and the one whose maze has most merit is taken. */
#ifndef MAZED_READ_PICTURE_VIEWS_H
#define MAZED_READ_PICTURE_VIEWS_H

#include "read/picture/segmentation.h"

/* Gives a finished segmentation, within what the options settle. `is_doubtful` is set if the paper
 * looks dark, and yet the walls are taken to be dark. */
bool views_choose(struct image_reader *reader, const struct view *settled, bool knows_polarity,
                  struct segmentation *chosen, bool *is_doubtful);

#endif
