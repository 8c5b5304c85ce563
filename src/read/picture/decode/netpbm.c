/* PBM, PGM and PPM, plain or raw. */
#include "read/picture/decode/decoding.h"

enum { MAX_LEVEL = 65535, MAX_HEADER_SIZE = 1 << 16 };

struct netpbm {
    bool is_plain;  /* its samples are text */
    bool is_bitmap; /* a set bit is black */
    int channels;
    int64_t cols;
    int64_t rows;
    int64_t white;
    struct slice raster;
};

static struct slice skip_blanks_and_comments(struct slice text)
{
    while (slice_starts(text = slice_skip_any(text, " \t\r\n"), "#"))
        while (text.size && text.data[0] != '\n' && text.data[0] != '\r')
            text = slice_skip(text, 1);
    return text;
}

static bool take_number(struct slice *rest, int64_t *number)
{
    const struct slice after_gap = skip_blanks_and_comments(*rest);
    const bool has_gap = after_gap.size < rest->size;
    *rest = after_gap;
    return has_gap && slice_take_digits(rest, number);
}

static bool read_header(struct slice bytes, struct netpbm *picture)
{
    if (bytes.size < 2 || bytes.data[0] != 'P' || bytes.data[1] < '1' || bytes.data[1] > '6')
        return false;
    const int kind = bytes.data[1] - '1';
    *picture = (struct netpbm){.is_plain = kind < 3,
                               .is_bitmap = kind % 3 == 0,
                               .channels = kind % 3 == 2 ? 3 : 1,
                               .white = 1};
    struct slice rest = slice_skip(slice_head(bytes, MAX_HEADER_SIZE), 2);
    if (!take_number(&rest, &picture->cols) || !take_number(&rest, &picture->rows) ||
        (!picture->is_bitmap && !take_number(&rest, &picture->white)))
        return false;
    if (picture->is_plain)
        rest = skip_blanks_and_comments(rest);
    picture->raster = slice_skip(bytes, (size_t)(rest.data - bytes.data) + !picture->is_plain);

    /* Else "P1" is the title of a maze of symbols. */
    return !picture->is_plain || (rest.size && is_digit(rest.data[0]));
}

bool is_netpbm(const struct source *source)
{
    return read_header(source->document.text, &(struct netpbm){0});
}

/* From 0 to 255, or -1 if it is missing or out of range. */
static int take_sample(struct netpbm *picture)
{
    struct slice *rest = &picture->raster;
    const size_t size = picture->white > UINT8_MAX ? 2 : 1;
    int64_t level = 0;
    if (picture->is_plain) {
        *rest = slice_skip_any(*rest, " \t\r\n");
        struct slice digits = picture->is_bitmap ? slice_head(*rest, 1) : *rest;
        if (!slice_take_digits(&digits, &level))
            return -1;
        *rest = slice_skip(*rest, (size_t)(digits.data - rest->data));
    } else {
        if (rest->size < size)
            return -1;
        for (size_t i = 0; i < size; i++)
            level = level << 8 | (uint8_t)rest->data[i];
        *rest = slice_skip(*rest, size);
    }
    if (level > picture->white)
        return -1;
    if (picture->is_bitmap)
        return level ? 0 : UINT8_MAX;
    return (int)(picture->white == UINT8_MAX
                     ? level
                     : (level * UINT8_MAX + picture->white / 2) / picture->white);
}

static bool take_row(struct context *context, struct netpbm *picture, uint8_t *row, size_t size)
{
    if (!picture->is_plain && (picture->is_bitmap || picture->white == UINT8_MAX)) {
        const struct slice bytes = slice_head(picture->raster, size);
        memcpy(row, bytes.data, bytes.size);
        picture->raster = slice_skip(picture->raster, size);
        return bytes.size == size && context_spend(context, size + 10);
    }
    for (size_t i = 0; i < size; i++) {
        const int level = take_sample(picture);
        if (level < 0 || !context_spend(context, 10))
            return false;
        row[i] = (uint8_t)level;
    }
    return true;
}

static bool decode(const struct source *source, struct netpbm *picture, struct parsed_input *parsed)
{
    static const char kind[] = "Netpbm picture";
    struct context *context = source->context;
    if (picture->white < 1 || picture->white > MAX_LEVEL)
        return refuse_picture(context, kind, "its white is not from 1 to 65535");
    const bool is_packed = picture->is_bitmap && !picture->is_plain;
    const uint64_t rows = (uint64_t)picture->rows;
    const uint64_t cols = (uint64_t)picture->cols;
    const struct picture_claim claim = {kind, rows, cols, rows * cols / (is_packed ? 8 : 1)};
    const enum pixel_size pixel_size = is_packed ? ONE_BIT : picture->channels > 1 ? RGB : INDEXED;
    struct image *image =
        check_picture_claim(source, claim) ? create_image(source, claim, pixel_size) : NULL;
    if (!image)
        return false;
    image->is_greymap = !picture->is_bitmap && picture->channels == 1;
    if (is_packed) {
        image->palette[0] = grey_of(UINT8_MAX);
        image->palette[1] = grey_of(0);
    }
    for (int32_t row = 0; row < image->rows; row++)
        if (!take_row(context, picture, image_bytes(image, row), image->stride))
            return refuse_picture(context, kind, "a pixel is missing or out of range");

    /* What follows may be further pictures, but not further pixels. */
    const struct slice rest =
        skip_blanks_and_comments(slice_head(picture->raster, MAX_HEADER_SIZE));
    if (rest.size && rest.data[0] != 'P')
        return refuse_picture(context, kind, "it has more pixels than its header says");
    return picture_read(context, source->options, image, parsed);
}

bool read_netpbm(struct source *source, struct parsed_input *parsed)
{
    struct netpbm picture;
    return read_header(source->document.text, &picture) && decode(source, &picture, parsed);
}
