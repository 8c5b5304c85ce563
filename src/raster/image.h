/* A picture's pixels as its file has them, and their colours as a viewer shows them. */
#ifndef MAZED_RASTER_IMAGE_H
#define MAZED_RASTER_IMAGE_H

#include "maze/box.h"

enum { RED, GREEN, BLUE, ALPHA, COLOUR_CHANNELS = ALPHA, PALETTE_SIZE = 256 };

struct colour {
    uint8_t of[ALPHA + 1];
};

/* In bits. The first two are places in the palette, and a byte's highest bit comes first. */
enum pixel_size { ONE_BIT = 1, INDEXED = 8, RGB = 24, RGBA = 32 };

/* Where a pixel is stored, given where it is shown. The swap comes first. */
struct orientation {
    bool swaps_axes;
    bool reverses_rows;
    bool reverses_cols;
};

struct image {
    int32_t rows; /* as stored */
    int32_t cols;
    enum pixel_size pixel_size;
    size_t stride;
    uint8_t *bytes;
    struct colour palette[PALETTE_SIZE];
    struct orientation orientation;
    bool is_greymap; /* it came as a PGM */
};

static inline uint8_t *image_bytes(const struct image *image, int32_t stored_row)
{
    return image->bytes + (size_t)stored_row * image->stride;
}

static inline struct colour grey_of(uint8_t level)
{
    return (struct colour){{level, level, level, UINT8_MAX}};
}

/* Laid over white, with the weights of ITU-R BT.601. */
static inline uint8_t brightness(struct colour colour)
{
    const uint8_t *const of = colour.of;
    const unsigned grey = (299U * of[RED] + 587U * of[GREEN] + 114U * of[BLUE] + 500) / 1000;
    return (uint8_t)((grey * of[ALPHA] + 255U * (255U - of[ALPHA]) + 127) / 255);
}

/* The largest difference in red, green or blue. */
static inline int colour_distance(struct colour a, struct colour b)
{
    const int red = abs(a.of[RED] - b.of[RED]);
    const int green = abs(a.of[GREEN] - b.of[GREEN]);
    const int blue = abs(a.of[BLUE] - b.of[BLUE]);
    return MAX(red, MAX(green, blue));
}

/* These go by the palette or the size of a pixel. */
bool image_may_have_colours(const struct image *image);
bool image_may_be_transparent(const struct image *image);

struct image_reader {
    struct context *context;
    const struct image *image;
    int32_t rows; /* as shown */
    int32_t cols;
    int32_t band_height;
    int32_t first_in_band;
    struct colour *band;
    struct grid sheet; /* if it has bits, all else is read as `blank` */
    struct colour blank;
};

/* It takes scratch memory. */
bool image_reader_init(struct context *context, const struct image *image,
                       struct image_reader *reader);

/* So many may be loaded from any place in a row. */
enum { COLOURS_AT_ONCE = 4 };

/* A row as it is shown, which is valid until the next call. NULL past the deadline. */
const struct colour *image_read_row(struct image_reader *reader, int32_t row);

/* Whether the picture has just two colours. Most that have more show a third at once. */
bool image_find_two_colours(struct image_reader *reader, struct colour colours[2]);

#endif
