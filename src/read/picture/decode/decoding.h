/* What the decoders share. Each makes a `struct image`, and hands it to picture_read. */
#ifndef MAZED_READ_PICTURE_DECODE_DECODING_H
#define MAZED_READ_PICTURE_DECODE_DECODING_H

#include "read/picture/picture.h"
#include "read/source.h"

/* What the header of a picture says. */
struct picture_claim {
    const char *kind;
    uint64_t rows;
    uint64_t cols;
    uint64_t least_bytes; /* that a file with so many pixels has */
};

/* Refuses a size that is past the limits, or that the file cannot hold. Call it before anything is
 * taken or done for that size. */
bool check_picture_claim(const struct source *source, struct picture_claim claim);

/* For a claim that has been checked. The pixels have any content, and the palette is all greys. */
struct image *create_image(const struct source *source, struct picture_claim claim,
                           enum pixel_size pixel_size);

/* Turns the image as this Exif data says, if it says so. It begins with the TIFF header. */
bool orient_image(struct context *context, struct slice exif, struct image *image);

/* Records that a side has more than `limit` pixels. Always false. */
bool refuse_picture_side(struct context *context, uint64_t rows, uint64_t cols, int limit);

/* Records that the picture cannot be decoded, unless memory or time is the cause. Always false. */
bool refuse_picture(struct context *context, const char *kind, const char *fault);

#endif
