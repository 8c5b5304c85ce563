/* The sheet of paper in a photo, where it lies on something darker. */
#ifndef MAZED_READ_PICTURE_SHEET_H
#define MAZED_READ_PICTURE_SHEET_H

#include "read/picture/flat_field.h"

/* Makes `cropped` a reader that sees blank paper in place of all round the sheet. Its sheet has no
 * bits if there is none. It takes scratch memory. */
bool sheet_find(const struct flat_field *field, struct image_reader *cropped);

#endif
