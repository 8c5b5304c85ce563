/* PNG, of every colour type and depth, through libpng. */
#include <png.h>

#include "read/picture/decode/decoding.h"

enum { MAX_DEFLATE_RATIO = 1032 };

struct decoder {
    struct context *context;
    struct slice rest;
    png_structp png;
    png_infop info;
    struct pixels pixels;
    uint8_t *samples; /* of one row */
};

static png_voidp allocate(png_structp png, png_alloc_size_t size)
{
    const struct decoder *decoder = png_get_mem_ptr(png);
    return arena_take(&decoder->context->scratch, size, 1);
}

static void leave_to_arena(png_structp png, png_voidp memory)
{
    (void)png, (void)memory;
}

static void fail(png_structp png, png_const_charp message)
{
    const struct decoder *decoder = png_get_error_ptr(png);
    refuse_picture(decoder->context, "PNG", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static void supply(png_structp png, png_bytep to, size_t size)
{
    /* A byte can inflate to a thousand. */
    struct decoder *decoder = png_get_io_ptr(png);
    if (size > decoder->rest.size || !context_spend(decoder->context, 100 * size))
        png_error(png, "it ends too early");
    memcpy(to, decoder->rest.data, size);
    decoder->rest = slice_skip(decoder->rest, size);
}

/* The brightness of a clear and of a set bit. */
static void find_levels(const struct decoder *decoder, uint8_t levels[2])
{
    png_colorp palette = (png_color[]){{0, 0, 0}, {255, 255, 255}};
    int colours = 2;
    png_bytep opacities = NULL;
    int opacity_count = 0;
    png_color_16p transparent = NULL;
    const bool has_palette =
        png_get_color_type(decoder->png, decoder->info) == PNG_COLOR_TYPE_PALETTE;
    if (has_palette)
        png_get_PLTE(decoder->png, decoder->info, &palette, &colours);
    png_get_tRNS(decoder->png, decoder->info, &opacities, &opacity_count, &transparent);

    for (int bit = 0; bit < 2; bit++) {
        const png_color colour = bit < colours ? palette[bit] : (png_color){0};
        const unsigned opacity = has_palette ? bit < opacity_count ? opacities[bit] : 255
                                 : transparent && transparent->gray == bit ? 0
                                                                           : 255;
        levels[bit] = brightness(colour.red, colour.green, colour.blue, opacity);
    }
}

/* One bit a pixel is what the grid holds already. */
static bool decode_bits(struct decoder *decoder, uint32_t rows)
{
    uint8_t levels[2];
    find_levels(decoder, levels);
    for (uint32_t row = 0; row < rows; row++) {
        png_read_row(decoder->png, decoder->samples, NULL);
        if (!pixels_add_bits(&decoder->pixels, (int32_t)row, decoder->samples, levels))
            return false;
    }
    return true;
}

static bool decode_row(struct decoder *decoder, struct cell first, int32_t step, size_t count)
{
    const size_t channels = png_get_channels(decoder->png, decoder->info);
    const size_t colour = channels > 2;
    png_read_row(decoder->png, decoder->samples, NULL);
    const uint8_t *sample = decoder->samples;
    for (size_t i = 0; context_scans(decoder->context, i, count); i++, sample += channels)
        decoder->pixels.row[i] = channels == 1
                                     ? *sample
                                     : brightness(sample[0], sample[colour], sample[2 * colour],
                                                  channels % 2 ? 255 : sample[channels - 1]);
    return pixels_add_row(&decoder->pixels, first, step, count);
}

/* The passes of an interlaced picture are taken as they come, since joining them needs it whole. */
static bool decode_passes(struct decoder *decoder, int32_t rows, int32_t cols, bool is_interlaced)
{
    for (int pass = 0; pass < (is_interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        struct cell first = {0, 0};
        struct cell step = {1, 1};
        if (is_interlaced) {
            first = (struct cell){PNG_PASS_START_ROW(pass), PNG_PASS_START_COL(pass)};
            step = (struct cell){PNG_PASS_ROW_OFFSET(pass), PNG_PASS_COL_OFFSET(pass)};
        }
        const int32_t count = (cols - first.col + step.col - 1) / step.col;
        for (; count > 0 && first.row < rows; first.row += step.row)
            if (!decode_row(decoder, first, step.col, (size_t)count))
                return false;
    }
    return true;
}

static bool decode(const struct source *source, struct decoder *decoder,
                   struct parsed_input *parsed)
{
    png_structp png = decoder->png;
    png_set_read_fn(png, decoder, supply);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* All but pixels and colours. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON); /* the chunks have checksums too */
#endif
    png_read_info(png, decoder->info);
    const uint32_t rows = png_get_image_height(png, decoder->info);
    const uint32_t cols = png_get_image_width(png, decoder->info);
    const uint64_t least_bytes = png_get_rowbytes(png, decoder->info) * rows / MAX_DEFLATE_RATIO;
    if (!pixels_check_claim(source, (struct picture_claim){"PNG", rows, cols, least_bytes}) ||
        !pixels_begin(source, rows, cols, parsed, &decoder->pixels))
        return false;

    const bool is_interlaced = png_get_interlace_type(png, decoder->info) != PNG_INTERLACE_NONE;
    const bool is_bits = png_get_bit_depth(png, decoder->info) == 1 && !is_interlaced;
    if (!is_bits) {
        png_set_expand(png);
        png_set_scale_16(png);
    }
    png_read_update_info(png, decoder->info);
    decoder->samples =
        arena_take(&decoder->context->scratch, png_get_rowbytes(png, decoder->info), 1);
    if (!decoder->samples ||
        !(is_bits ? decode_bits(decoder, rows)
                  : decode_passes(decoder, (int32_t)rows, (int32_t)cols, is_interlaced)))
        return false;
    png_read_end(png, NULL);
    return pixels_end(&decoder->pixels);
}

bool read_png(struct source *source, struct parsed_input *parsed)
{
    struct decoder decoder = {.context = source->context, .rest = source->document.text};
    decoder.png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &decoder, fail, ignore_warning,
                                           &decoder, allocate, leave_to_arena);
    decoder.info = png_create_info_struct(decoder.png);
    if (!decoder.info)
        return false;
    if (setjmp(png_jmpbuf(decoder.png)))
        return false;
    return decode(source, &decoder, parsed);
}

bool is_png(const struct source *source)
{
    /* Only its start, so that one that has lost its line breaks is called broken. */
    return slice_starts(source->document.text, "\x89PNG");
}
