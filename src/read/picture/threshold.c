#include "read/picture/threshold.h"

enum { LEVELS = 256, LEAST_CONTRAST = 24, ENOUGH_SAMPLES = 1 << 20, SAMPLED_BAND = 16 };

struct histogram {
    int64_t of[LEVELS];
    int64_t colourful[LEVELS]; /* those of them that are less than half as dark in some channel */
};

static void add_row(struct histogram *histogram, const struct colour *shades, int32_t cols)
{
    for (int32_t col = 0; col < cols; col++) {
        const int level = largest_channel(shades[col]);
        histogram->of[level]++;
        histogram->colourful[level] += 2 * smallest_channel(shades[col]) < level;
    }
}

static int64_t sum(const int64_t *counts, int first, int end)
{
    int64_t total = 0;
    for (int level = first; level < end; level++)
        total += counts[level];
    return total;
}

/* Otsu's method: the two classes whose means lie furthest apart, weighed by their sizes. */
static void split(const int64_t counts[LEVELS], struct contrast *contrast)
{
    const double count = (double)sum(counts, 0, LEVELS);
    double total = 0;
    for (int level = 0; level < LEVELS; level++)
        total += (double)level * (double)counts[level];

    double best = 0;
    double count_below = 0;
    double total_below = 0;
    for (int level = 0; level < LEVELS; level++) {
        count_below += (double)counts[level];
        total_below += (double)level * (double)counts[level];
        if (!counts[level] || count_below == count)
            continue;
        const double paper = total_below / count_below;
        const double walls = (total - total_below) / (count - count_below);
        const double spread =
            count_below * (count - count_below) * (walls - paper) * (walls - paper);
        if (spread > best) {
            best = spread;
            contrast->paper = (int)paper;
            contrast->walls = (int)walls;
        }
    }
}

/* The least shade of a wall. It is usually nearer to the paper, so that thin walls survive. */
static int threshold_of(const struct contrast *contrast, enum cut cut)
{
    static const int twelfths[] = {
        [USUAL] = 4, [PALE_TOO] = 2, [NO_COLOURS] = 4, [BOLD_ONLY] = 6, [LEAST_MENDED] = 4};
    return contrast->paper + (contrast->walls - contrast->paper) * twelfths[cut] / 12;
}

static void describe(const struct histogram *histogram, struct contrast *contrast)
{
    split(histogram->of, contrast);
    const int pale = threshold_of(contrast, PALE_TOO);
    const int usual = threshold_of(contrast, USUAL);
    const int bold = threshold_of(contrast, BOLD_ONLY);
    const int64_t walls = sum(histogram->of, usual, LEVELS);
    contrast->has_pale = 8 * sum(histogram->of, pale, usual) > walls;
    contrast->has_colours = 200 * sum(histogram->colourful, usual, LEVELS) > walls;
    contrast->is_murky = 4 * sum(histogram->of, pale, bold) > sum(histogram->of, 0, LEVELS);
    for (int level = 0; level < LEVELS; level++)
        contrast->shades += histogram->of[level] > 0;
}

bool contrast_measure(struct flat_field *field, struct contrast *contrast)
{
    const struct image_reader *reader = field->reader;
    struct histogram *histogram =
        arena_take_zeroed(&reader->context->scratch, 1, sizeof *histogram);
    if (!histogram)
        return false;
    const int64_t step = (int64_t)reader->rows * reader->cols / ENOUGH_SAMPLES + 1;
    for (int32_t row = 0; row < reader->rows; row++) {
        if (row / SAMPLED_BAND % step)
            continue;
        const struct colour *const shades = flat_field_row(field, row);
        if (!shades)
            return false;
        add_row(histogram, shades, reader->cols);
    }
    *contrast = (struct contrast){0};
    describe(histogram, contrast);
    return true;
}

bool contrast_is_visible(const struct contrast *contrast)
{
    return contrast->walls - contrast->paper >= LEAST_CONTRAST;
}

bool cut_by_contrast(struct flat_field *field, const struct contrast *contrast, enum cut cut,
                     struct grid *walls)
{
    const int threshold = threshold_of(contrast, cut);
    for (int32_t row = 0; row < walls->rows; row++) {
        const struct colour *const shades = flat_field_row(field, row);
        if (!shades)
            return false;
        uint8_t *const bits = grid_row(walls, row);
        for (int32_t first = 0, cols = walls->cols; first <= cols; first += 8) {
            unsigned byte = 0;
            for (int32_t col = MIN(first + 8, cols); col-- > first;)
                byte = 2 * byte + ((cut == NO_COLOURS ? smallest_channel(shades[col])
                                                      : largest_channel(shades[col])) >= threshold);
            bits[first / 8] = (uint8_t)byte;
        }
    }
    return true;
}

static bool is_wall(struct colour colour, int threshold, enum polarity polarity)
{
    return (brightness(colour) < threshold) == (polarity == DARK_WALLS);
}

/* Reverses the bits within each byte. */
static uint64_t mirror_bytes(uint64_t word)
{
    word = (word >> 4 & 0x0f0f0f0f0f0f0f0f) | (word & 0x0f0f0f0f0f0f0f0f) << 4;
    word = (word >> 2 & 0x3333333333333333) | (word & 0x3333333333333333) << 2;
    return (word >> 1 & 0x5555555555555555) | (word & 0x5555555555555555) << 1;
}

/* One bit a pixel is what a mask holds already. */
static bool cut_bits(const struct image_reader *reader, int threshold, enum polarity polarity,
                     struct grid *walls)
{
    const struct image *image = reader->image;
    const uint64_t if_clear = is_wall(image->palette[0], threshold, polarity) ? UINT64_MAX : 0;
    const uint64_t if_set = is_wall(image->palette[1], threshold, polarity) ? UINT64_MAX : 0;
    for (int32_t row = 0; row < walls->rows; row++) {
        uint8_t *const to = memcpy(grid_row(walls, row), image_bytes(image, row), image->stride);
        for (size_t at = 0; at < image->stride; at += sizeof(uint64_t)) {
            const uint64_t word = mirror_bytes(load_word(to + at));
            store_word(to + at, (word & if_set) | (~word & if_clear));
        }
        /* The last word ran past the row, into what is not cut yet. */
        to[walls->cols / 8] &= (uint8_t)((1 << walls->cols % 8) - 1);
        store_word(to + walls->stride, 0);
        if (!context_spend(reader->context, image->stride + 20))
            return false;
    }
    return true;
}

bool cut_by_brightness(struct image_reader *reader, int threshold, enum polarity polarity,
                       struct grid *walls)
{
    const struct orientation turn = reader->image->orientation;
    if (reader->image->pixel_size == ONE_BIT && !turn.swaps_axes && !turn.reverses_rows &&
        !turn.reverses_cols)
        return cut_bits(reader, threshold, polarity, walls);
    for (int32_t row = 0; row < walls->rows; row++) {
        const struct colour *const colours = image_read_row(reader, row);
        if (!colours)
            return false;
        uint8_t *const bits = memset(grid_row(walls, row), 0, (size_t)walls->stride);
        for (int32_t col = 0, cols = walls->cols; col < cols; col++)
            bits[col >> 3] |= (uint8_t)(is_wall(colours[col], threshold, polarity) << (col & 7));
    }
    return true;
}
