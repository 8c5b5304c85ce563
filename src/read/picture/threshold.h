/* Which pixels are wall, each taken by itself. */
#ifndef MAZED_READ_PICTURE_THRESHOLD_H
#define MAZED_READ_PICTURE_THRESHOLD_H

#include "raster/mask.h"
#include "read/picture/flat_field.h"

/* How the shades of a picture are spread. */
struct contrast {
    int paper; /* the mean of each of the two classes */
    int walls;
    int shades;       /* how many there are */
    bool has_pale;    /* a cut of PALE_TOO would add much */
    bool has_colours; /* NO_COLOURS would drop some */
    bool is_murky;    /* much lies close to the usual cut */
};

/* What counts as wall. The last has the usual pixels, but fewer of the gaps between them are
 * filled. */
enum cut { USUAL, PALE_TOO, NO_COLOURS, BOLD_ONLY, LEAST_MENDED };

bool contrast_measure(struct flat_field *field, struct contrast *contrast);

/* Whether it is enough to tell walls from paper. */
bool contrast_is_visible(const struct contrast *contrast);

/* These two overwrite the mask. */
bool cut_by_contrast(struct flat_field *field, const struct contrast *contrast, enum cut cut,
                     struct grid *walls);
bool cut_by_brightness(struct image_reader *reader, int threshold, enum polarity polarity,
                       struct grid *walls);

#endif
