/* From the pixels of a picture to the maze that a person sees in it. The steps are:
 *
 *   sheet, flat_field, threshold   which pixels are wall
 *   pieces, widths                 which walls make the maze, and how wide its corridors are
 *   outline, gaps                  what is inside it, and where it is open
 *   spots, marks, landmarks        its ends
 *
 * segmentation takes them in turn for one view, and views chooses among those. rooms/ then fits a
 * lattice, if that is asked for.
 */
#ifndef MAZED_READ_PICTURE_PICTURE_H
#define MAZED_READ_PICTURE_PICTURE_H

#include "raster/image.h"
#include "read/read.h"

bool picture_read(struct context *context, const struct read_options *options,
                  const struct image *image, struct parsed_input *parsed);

#endif
