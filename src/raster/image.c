#include "raster/image.h"

#include "raster/mask.h"

/* Rows that are stored as columns are fetched several at a time, which is kinder to the cache. */
enum { SWAPPED_BAND_HEIGHT = 16 };

bool image_may_have_colours(const struct image *image)
{
    for (const struct colour *colour = image->palette; colour < image->palette + PALETTE_SIZE;
         colour++)
        if (colour->of[RED] != colour->of[GREEN] || colour->of[RED] != colour->of[BLUE])
            return true;
    return image->pixel_size > INDEXED;
}

bool image_may_be_transparent(const struct image *image)
{
    for (const struct colour *colour = image->palette; colour < image->palette + PALETTE_SIZE;
         colour++)
        if (colour->of[ALPHA] < UINT8_MAX)
            return true;
    return image->pixel_size == RGBA;
}

bool image_reader_init(struct context *context, const struct image *image,
                       struct image_reader *reader)
{
    const bool swaps = image->orientation.swaps_axes;
    *reader = (struct image_reader){.context = context,
                                    .image = image,
                                    .rows = swaps ? image->cols : image->rows,
                                    .cols = swaps ? image->rows : image->cols,
                                    .first_in_band = -1};
    reader->band_height = swaps ? MIN(SWAPPED_BAND_HEIGHT, reader->rows) : 1;
    reader->band = arena_take(&context->scratch,
                              (size_t)reader->band_height * (size_t)reader->cols + COLOURS_AT_ONCE,
                              sizeof *reader->band);
    return reader->band;
}

/* Writes `count` pixels of a stored row to every `gap`th place of `to`. */
static void expand(const struct image *image, struct cell first, int32_t count, struct colour *to,
                   ptrdiff_t gap)
{
    const struct orientation orientation = image->orientation;
    const uint8_t *const bytes =
        image_bytes(image, orientation.reverses_rows ? image->rows - 1 - first.row : first.row);
    const ptrdiff_t step = orientation.reverses_cols ? -1 : 1;
    ptrdiff_t col = orientation.reverses_cols ? image->cols - 1 - first.col : first.col;
    switch (image->pixel_size) {
    case ONE_BIT:
        for (ptrdiff_t i = 0; i < count; i++, col += step)
            to[i * gap] = image->palette[bytes[col / 8] >> (7 - col % 8) & 1];
        break;
    case INDEXED:
        for (ptrdiff_t i = 0; i < count; i++, col += step)
            to[i * gap] = image->palette[bytes[col]];
        break;
    case RGB:
        for (ptrdiff_t i = 0; i < count; i++, col += step) {
            memcpy(to[i * gap].of, bytes + 3 * col, COLOUR_CHANNELS);
            to[i * gap].of[ALPHA] = UINT8_MAX;
        }
        break;
    case RGBA:
        for (ptrdiff_t i = 0; i < count; i++, col += step)
            memcpy(to[i * gap].of, bytes + 4 * col, sizeof to->of);
        break;
    }
}

static void fetch_band(struct image_reader *reader, int32_t first)
{
    reader->first_in_band = first;
    if (!reader->image->orientation.swaps_axes) {
        expand(reader->image, (struct cell){first, 0}, reader->cols, reader->band, 1);
        return;
    }
    const int32_t height = MIN(reader->band_height, reader->rows - first);
    for (int32_t col = 0; col < reader->cols && context_spend(reader->context, 40); col++)
        expand(reader->image, (struct cell){col, first}, height, reader->band + col, reader->cols);
}

const struct colour *image_read_row(struct image_reader *reader, int32_t row)
{
    const int32_t within = row % reader->band_height;
    if (reader->first_in_band != row - within)
        fetch_band(reader, row - within);

    struct colour *const colours = reader->band + (ptrdiff_t)within * reader->cols;
    for (struct span rest = {row, 0, reader->cols}; reader->sheet.bits && rest.first < rest.end;) {
        for (const int32_t end = mask_find(&reader->sheet, rest, true); rest.first < end;)
            colours[rest.first++] = reader->blank;
        rest.first = mask_find(&reader->sheet, rest, false);
    }

    /* This is also for what the caller does with the row. */
    context_spend(reader->context, 5 * (size_t)reader->cols + 20);
    return reader->context->is_late ? NULL : colours;
}

static bool is_same(struct colour a, struct colour b)
{
    return memcmp(a.of, b.of, sizeof a.of) == 0;
}

bool image_find_two_colours(struct image_reader *reader, struct colour colours[2])
{
    if (reader->image->pixel_size == ONE_BIT) {
        memcpy(colours, reader->image->palette, 2 * sizeof *colours);
        return true;
    }
    for (int32_t row = 0; row < reader->rows; row++) {
        const struct colour *const pixels = image_read_row(reader, row);
        if (!pixels)
            return false;
        if (row == 0)
            colours[0] = colours[1] = pixels[0];
        for (int32_t col = 0; col < reader->cols; col++) {
            /* A sum, since a branch on which of the two it is cannot be predicted. */
            if (is_same(pixels[col], colours[0]) + is_same(pixels[col], colours[1]) > 0)
                continue;
            if (!is_same(colours[0], colours[1]))
                return false;
            colours[1] = pixels[col];
        }
    }
    return !is_same(colours[0], colours[1]);
}
