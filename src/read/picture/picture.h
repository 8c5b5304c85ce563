/* From the pixels of a picture to the maze that a person sees in it. The steps are:
 *
 *   flat_field, threshold   which pixels are wall
 *   pieces, widths          which walls make the maze, and how wide its corridors are
 *   outline, gaps           what is inside it, and where it is open
 *   spots, landmarks        its ends
 *
 * segmentation takes them in turn, and polarity chooses between dark walls and light ones.
 */
#ifndef MAZED_READ_PICTURE_PICTURE_H
#define MAZED_READ_PICTURE_PICTURE_H

#include "raster/image.h"
#include "read/read.h"

bool picture_read(struct context *context, const struct read_options *options,
                  const struct image *image, struct parsed_input *parsed);

#endif
