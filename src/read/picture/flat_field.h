/* A picture as it would be with dark walls on evenly lit, white paper. */
#ifndef MAZED_READ_PICTURE_FLAT_FIELD_H
#define MAZED_READ_PICTURE_FLAT_FIELD_H

#include "raster/image.h"

enum polarity { DARK_WALLS, LIGHT_WALLS };

struct flat_field {
    struct image_reader *reader;
    enum polarity polarity;
    int32_t patch; /* the side of the squares for which the paper's colour is estimated */
    int32_t patch_rows;
    int32_t patch_cols;
    struct colour *lightest; /* of each patch; its alpha is the mean channel of the darkest */
    struct colour *paper;
    struct colour *bounds;
    struct colour *shades; /* of one row */
    int least_range; /* that is stretched to 255, so that noise in the dark does not become wall */
    bool has_shadow;
    bool is_see_through; /* much of the picture is transparent */
};

/* It takes scratch memory. */
bool flat_field_init(struct image_reader *reader, enum polarity polarity, struct flat_field *field);

/* Follows the shadows more closely, given that a wall is seldom wider than `width`. */
void flat_field_refine(struct flat_field *field, int32_t width);

/* How much darker than the paper each pixel is in red, green and blue, from 0 to 255. The row is
 * valid until the next call, and NULL past the deadline. */
const struct colour *flat_field_row(struct flat_field *field, int32_t row);

static inline uint8_t largest_channel(struct colour colour)
{
    return MAX(colour.of[RED], MAX(colour.of[GREEN], colour.of[BLUE]));
}

static inline uint8_t smallest_channel(struct colour colour)
{
    return MIN(colour.of[RED], MIN(colour.of[GREEN], colour.of[BLUE]));
}

#endif
