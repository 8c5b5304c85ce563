/* From the brightness of pixels to a maze, a row at a time, for every kind of picture. */
#ifndef MAZED_READ_PICTURE_DECODE_DECODING_H
#define MAZED_READ_PICTURE_DECODE_DECODING_H

#include "read/source.h"

struct pixels {
    const struct source *source;
    struct parsed_input *parsed;
    uint8_t threshold;
    uint8_t *row;  /* for the reader to fill with the brightness of a row */
    int64_t greys; /* pixels that are neither dark nor light */
};

/* What the header of a picture says. */
struct picture_claim {
    const char *kind;
    uint64_t rows;
    uint64_t cols;
    uint64_t least_bytes; /* that a file with so many pixels has */
};

/* Refuses a size that is past the limits, or that the file cannot hold. Call it before anything is
 * taken or done for that size. */
bool pixels_check_claim(const struct source *source, struct picture_claim claim);

/* Records that a side has more than `limit` pixels. Always false. */
bool refuse_picture_side(struct context *context, uint64_t rows, uint64_t cols, int limit);

bool pixels_begin(const struct source *source, uint64_t rows, uint64_t cols,
                  struct parsed_input *parsed, struct pixels *pixels);

/* Takes `count` pixels from pixels->row. They belong at `first` and at every `step` columns on. */
bool pixels_add_row(struct pixels *pixels, struct cell first, int32_t step, size_t count);

/* Takes the next row, of one bit a pixel, highest first. `levels` is the brightness of 0 and 1. */
bool pixels_add_bits(struct pixels *pixels, int32_t row, const uint8_t *bits,
                     const uint8_t levels[2]);

/* Finds the frame, and tells of guesses. */
bool pixels_end(const struct pixels *pixels);

/* Records that the picture cannot be decoded, unless memory or time is the cause. Always false. */
bool refuse_picture(struct context *context, const char *kind, const char *fault);

/* Laid over white, with the weights of ITU-R BT.601. */
static inline uint8_t brightness(unsigned red, unsigned green, unsigned blue, unsigned opacity)
{
    const unsigned grey = (299 * red + 587 * green + 114 * blue + 500) / 1000;
    return (uint8_t)((grey * opacity + 255 * (255 - opacity) + 127) / 255);
}

#endif
