/* BMP of Windows and OS/2: with a palette or with masks, plain or run-length coded. */
#include "read/picture/decode/decoding.h"

/* Places in the file. */
enum { PIXELS_AT = 10, HEADER_AT = 14, CODING_AT = 30, MASKS_AT = 54 };

/* The sizes of the oldest header, of the usual one, and of the first that has a mask for alpha. */
enum { CORE_HEADER = 12, INFO_HEADER = 40, ALPHA_HEADER = 56 };

enum coding { PLAIN, RUNS_OF_8, RUNS_OF_4, MASKED, MASKED_WITH_ALPHA = 6 };

/* A run takes two bytes for 255 pixels, and the end of a row may be left out. */
enum { MAX_PIXELS_A_BYTE = 1024 };

struct bmp {
    struct context *context;
    struct slice file;
    uint32_t header_size;
    uint32_t depth; /* bits a pixel */
    uint32_t coding;
    bool is_top_down;
    struct image *image;
};

static uint32_t number_at(struct slice bytes, size_t at, size_t size)
{
    uint32_t number = 0;
    for (bytes = slice_head(slice_skip(bytes, MIN(at, bytes.size)), size); bytes.size;)
        number = number << 8 | (uint8_t)bytes.data[--bytes.size];
    return number;
}

static bool refuse(const struct bmp *bmp, const char *fault)
{
    return refuse_picture(bmp->context, "BMP", fault);
}

static uint8_t *row_in_file_order(const struct bmp *bmp, int32_t index)
{
    return image_bytes(bmp->image, bmp->is_top_down ? index : bmp->image->rows - 1 - index);
}

static bool take_palette(const struct bmp *bmp, size_t pixels_at)
{
    const size_t first = (size_t)HEADER_AT + bmp->header_size;
    const size_t size = bmp->header_size == CORE_HEADER ? 3 : 4;
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        const size_t at = first + i * size;
        const uint32_t bits =
            i >> bmp->depth || at + size > pixels_at ? 0 : number_at(bmp->file, at, 3);
        bmp->image->palette[i] = (struct colour){
            {(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits, UINT8_MAX}};
    }
    return first + size <= pixels_at || refuse(bmp, "it has no palette");
}

/* Of a pixel of up to eight bits. The first of a byte has its highest ones. */
static uint8_t index_at(const char *bytes, size_t pixel, uint32_t depth)
{
    const size_t bit = pixel * depth;
    return (uint8_t)((uint8_t)bytes[bit / 8] >> (8 - depth - bit % 8) & ((1U << depth) - 1));
}

/* Where a channel lies in a pixel, and the level that each of its values stands for. */
struct bit_field {
    uint32_t mask;
    int shift;
    uint8_t levels[UINT8_MAX + 1];
};

static void find_channels(const struct bmp *bmp, struct bit_field channels[ALPHA + 1])
{
    static const uint32_t usual[][ALPHA + 1] = {{0x7c00, 0x3e0, 0x1f}, {0xff0000, 0xff00, 0xff}};
    const bool has_alpha = bmp->coding == MASKED_WITH_ALPHA || bmp->header_size >= ALPHA_HEADER;
    for (size_t i = RED; i <= ALPHA; i++) {
        uint32_t mask = usual[bmp->depth > 16][i];
        if (bmp->coding != PLAIN && (i != ALPHA || has_alpha))
            mask = number_at(bmp->file, MASKS_AT + 4 * i, 4);
        const int shift = mask ? MAX(lowest_bit(mask), highest_bit(mask) - 7) : 0;
        channels[i] =
            (struct bit_field){mask >> shift, shift, {i == ALPHA && !mask ? UINT8_MAX : 0}};
        for (uint32_t value = 1; value <= channels[i].mask; value++)
            channels[i].levels[value] = (uint8_t)(value * UINT8_MAX / channels[i].mask);
    }
}

static void unpack_colours(const struct bmp *bmp, const struct bit_field channels[ALPHA + 1],
                           const char *from, uint8_t *to)
{
    const size_t size = bmp->depth / 8;
    const size_t channel_count = bmp->image->pixel_size / 8;
    for (const char *const end = from + (size_t)bmp->image->cols * size; from < end; from += size) {
        const uint32_t bits = number_at((struct slice){from, size}, 0, size);
        for (const struct bit_field *channel = channels; channel < channels + channel_count;
             channel++)
            *to++ = channel->levels[bits >> channel->shift & channel->mask];
    }
}

static bool take_rows(const struct bmp *bmp, const struct bit_field channels[ALPHA + 1],
                      struct slice pixels)
{
    const struct image *image = bmp->image;
    const size_t cols = (size_t)image->cols;
    const size_t stride = (cols * bmp->depth + 31) / 32 * 4;
    if (pixels.size < stride * (size_t)(image->rows - 1) + (cols * bmp->depth + 7) / 8)
        return refuse(bmp, "it ends too early");
    for (int32_t row = 0; row < image->rows; row++) {
        const char *const from = pixels.data + (size_t)row * stride;
        uint8_t *const to = row_in_file_order(bmp, row);
        if (!context_spend(bmp->context, 8 * image->stride + 20))
            return false;
        if (bmp->depth > INDEXED)
            unpack_colours(bmp, channels, from, to);
        else if (bmp->depth == (uint32_t)image->pixel_size)
            memcpy(to, from, image->stride);
        else
            for (size_t col = 0; col < cols; col++)
                to[col] = index_at(from, col, bmp->depth);
    }
    return true;
}

/* A code is a count and a byte to repeat. After a count of 0 the second byte is an escape, or else
 * the count of the pixels that follow as they are. Returns the code's size, or 0 if it is not
 * whole. */
static size_t take_code(const struct bmp *bmp, struct slice code, struct cell *at)
{
    enum { END_OF_ROW, END_OF_PICTURE, SKIP };
    const uint32_t run = number_at(code, 0, 1);
    const uint32_t second = number_at(code, 1, 1);
    const uint32_t plain = !run && second > SKIP ? second : 0;
    const size_t size = !run && second == SKIP ? 4 : 2 + (plain * bmp->depth + 15) / 16 * 2;
    if (code.size < size || !context_spend(bmp->context, 2 * (run + plain) + 20))
        return 0;
    uint8_t *const row = row_in_file_order(bmp, at->row);
    for (uint32_t i = 0; i < run + plain && at->col < bmp->image->cols; i++)
        row[at->col++] = run ? index_at(code.data + 1, i % (8 / bmp->depth), bmp->depth)
                             : index_at(code.data + 2, i, bmp->depth);
    if (run || plain)
        return size;
    if (second == SKIP)
        *at = (struct cell){at->row + (uint8_t)code.data[3],
                            MIN(at->col + (uint8_t)code.data[2], bmp->image->cols)};
    else
        *at = (struct cell){second == END_OF_ROW ? at->row + 1 : bmp->image->rows, 0};
    return size;
}

/* What is skipped has the first colour. */
static bool take_runs(const struct bmp *bmp, struct slice codes)
{
    const struct image *image = bmp->image;
    if (!context_fill(bmp->context, image->bytes, 0, image->stride * (size_t)image->rows))
        return false;
    for (struct cell at = {0}; at.row < image->rows;) {
        const size_t size = take_code(bmp, codes, &at);
        if (!size)
            return refuse(bmp, "it ends too early");
        codes = slice_skip(codes, size);
    }
    return true;
}

static bool has_runs(const struct bmp *bmp)
{
    return (bmp->coding == RUNS_OF_8 && bmp->depth == 8) ||
           (bmp->coding == RUNS_OF_4 && bmp->depth == 4);
}

static bool is_known_kind(const struct bmp *bmp)
{
    const uint32_t depth = bmp->depth;
    if (bmp->coding == MASKED || bmp->coding == MASKED_WITH_ALPHA)
        return depth == 16 || depth == 32;
    if (bmp->coding == PLAIN)
        return depth == 24 || (depth && 32 % depth == 0);
    return has_runs(bmp);
}

static struct picture_claim read_header(struct bmp *bmp)
{
    const struct slice file = bmp->file;
    bmp->header_size = number_at(file, HEADER_AT, 4);
    const size_t size = bmp->header_size == CORE_HEADER ? 2 : 4; /* of the width and the height */
    const uint32_t cols = number_at(file, HEADER_AT + 4, size);
    const int64_t rows = (int32_t)number_at(file, HEADER_AT + 4 + size, size);
    bmp->depth = number_at(file, HEADER_AT + 6 + 2 * size, 2);
    bmp->coding = bmp->header_size < INFO_HEADER ? PLAIN : number_at(file, CODING_AT, 4);
    bmp->is_top_down = rows < 0;
    const uint64_t area = (uint64_t)llabs(rows) * cols;
    return (struct picture_claim){"BMP", (uint64_t)llabs(rows), cols,
                                  has_runs(bmp) ? area / MAX_PIXELS_A_BYTE : area / 8 * bmp->depth};
}

bool read_bmp(struct source *source, struct parsed_input *parsed)
{
    struct bmp bmp = {source->context, source->document.text, .image = NULL};
    const struct picture_claim claim = read_header(&bmp);
    const size_t pixels_at = number_at(bmp.file, PIXELS_AT, 4);
    if (bmp.header_size < CORE_HEADER || pixels_at < (size_t)HEADER_AT + bmp.header_size ||
        pixels_at > bmp.file.size)
        return refuse(&bmp, "its header is not whole");
    if (!is_known_kind(&bmp))
        return refuse(&bmp, "its pixels are of no known kind");

    struct bit_field channels[ALPHA + 1];
    find_channels(&bmp, channels);
    const enum pixel_size of_colours = channels[ALPHA].mask ? RGBA : RGB;
    const enum pixel_size of_indices = bmp.depth == ONE_BIT ? ONE_BIT : INDEXED;
    if (!check_picture_claim(source, claim) ||
        !(bmp.image = create_image(source, claim, bmp.depth > INDEXED ? of_colours : of_indices)) ||
        (bmp.depth <= INDEXED && !take_palette(&bmp, pixels_at)))
        return false;
    const struct slice pixels = slice_skip(bmp.file, pixels_at);
    return (has_runs(&bmp) ? take_runs(&bmp, pixels) : take_rows(&bmp, channels, pixels)) &&
           picture_read(source->context, source->options, bmp.image, parsed);
}

/* No text has the zeros of its header. */
bool is_bmp(const struct source *source)
{
    const struct slice head = slice_head(source->document.text, HEADER_AT + 4);
    return slice_starts(head, "BM") && slice_has(head, '\0');
}
