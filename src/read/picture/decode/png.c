/* PNG, of every colour type and depth, through libpng. */
#include <png.h>

#include "read/picture/decode/decoding.h"

enum { MAX_DEFLATE_RATIO = 1032 };

struct decoder {
    struct context *context;
    struct slice rest;
    png_structp png;
    png_infop info;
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

/* Greys of up to 8 bits are taken for a palette too. */
static void fill_palette(const struct decoder *decoder, int depth, struct image *image)
{
    png_colorp colours = NULL;
    int colour_count = 0;
    png_bytep opacities = NULL;
    int opacity_count = 0;
    png_color_16p transparent = NULL;
    const bool is_grey = png_get_color_type(decoder->png, decoder->info) == PNG_COLOR_TYPE_GRAY;
    png_get_PLTE(decoder->png, decoder->info, &colours, &colour_count);
    png_get_tRNS(decoder->png, decoder->info, &opacities, &opacity_count, &transparent);

    for (int i = 0; i < 1 << depth; i++) {
        const png_color colour = i < colour_count ? colours[i] : (png_color){0};
        image->palette[i] = is_grey ? grey_of((uint8_t)(i * UINT8_MAX / ((1 << depth) - 1)))
                                    : (struct colour){{colour.red, colour.green, colour.blue,
                                                       i < opacity_count ? opacities[i] : 255}};
        if (is_grey && transparent && transparent->gray == i)
            image->palette[i].of[ALPHA] = 0;
    }
}

/* Sets the library up to deliver what is returned. */
static enum pixel_size choose_pixel_size(const struct decoder *decoder)
{
    png_structp png = decoder->png;
    const int type = png_get_color_type(png, decoder->info);
    const int depth = png_get_bit_depth(png, decoder->info);
    const bool has_alpha =
        type & PNG_COLOR_MASK_ALPHA || png_get_valid(png, decoder->info, PNG_INFO_tRNS);
    if (depth == 1)
        return ONE_BIT;
    png_set_packing(png);
    png_set_scale_16(png);
    if (type == PNG_COLOR_TYPE_PALETTE ||
        (type == PNG_COLOR_TYPE_GRAY && (depth <= 8 || !has_alpha)))
        return INDEXED;
    png_set_tRNS_to_alpha(png);
    png_set_gray_to_rgb(png);
    return has_alpha ? RGBA : RGB;
}

/* Viewers heed it only before the pixels. */
static struct slice find_exif(const struct decoder *decoder)
{
    png_unknown_chunkp chunks = NULL;
    return png_get_unknown_chunks(decoder->png, decoder->info, &chunks)
               ? (struct slice){(const char *)chunks->data, chunks->size}
               : (struct slice){0};
}

static bool decode(const struct source *source, struct decoder *decoder,
                   struct parsed_input *parsed)
{
    struct context *context = decoder->context;
    png_structp png = decoder->png;
    png_set_read_fn(png, decoder, supply);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* All but pixels, colours and Exif. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) "eXIf", 1);
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON); /* the chunks have checksums too */
#endif
    png_read_info(png, decoder->info);
    const uint32_t rows = png_get_image_height(png, decoder->info);
    const struct picture_claim claim = {"PNG", rows, png_get_image_width(png, decoder->info),
                                        png_get_rowbytes(png, decoder->info) * rows /
                                            MAX_DEFLATE_RATIO};
    struct image *image = check_picture_claim(source, claim)
                              ? create_image(source, claim, choose_pixel_size(decoder))
                              : NULL;
    if (!image || !orient_image(context, find_exif(decoder), image))
        return false;
    if (image->pixel_size <= INDEXED)
        fill_palette(decoder, MIN(png_get_bit_depth(png, decoder->info), 8), image);

    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, decoder->info);
    for (int32_t line = 0; line < passes * image->rows; line++) {
        png_read_row(png, image_bytes(image, line % image->rows), NULL);
        if (!context_spend(context, 5 * image->stride + 50))
            return false;
    }
    png_read_end(png, NULL);
    return picture_read(context, source->options, image, parsed);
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
