#include "render/png/encode.h"

#include <png.h>
#include <zlib.h>

static png_color mix(png_color from, png_color to, int share, int whole)
{
    return (png_color){(png_byte)(from.red + (to.red - from.red) * share / whole),
                       (png_byte)(from.green + (to.green - from.green) * share / whole),
                       (png_byte)(from.blue + (to.blue - from.blue) * share / whole)};
}

/* The colour itself, if it is on the side of middle grey that `limit` is on. */
static png_color toward(png_color limit, const char *name)
{
    const unsigned long code = name ? strtoul(name + 1, NULL, 16) : 0;
    png_color colour = {(png_byte)(code >> 16), (png_byte)(code >> 8), (png_byte)code};
    while ((brightness((struct colour){{colour.red, colour.green, colour.blue, UINT8_MAX}}) >=
            128) != (limit.red > 0))
        colour = mix(colour, limit, 1, 8);
    return colour;
}

/* The first colour of each pair has a brightness of 128 or more, and the second less. */
static void fill_palette(const struct canvas *canvas, png_color palette[PAINT_COUNT][2])
{
    static const png_color fixed[PAINT_SHADE][2] = {
        [PAINT_NONE] = {{255, 255, 255}, {24, 28, 34}},
        [PAINT_GLOW] = {{255, 205, 190}, {214, 20, 20}},
        [PAINT_START] = {{20, 205, 90}, {0, 140, 60}},
        [PAINT_GOAL] = {{60, 150, 255}, {0, 90, 220}},
        [PAINT_WAIT] = {{250, 215, 0}, {130, 110, 0}},
        [PAINT_FAULT] = {{255, 70, 255}, {190, 0, 190}},
        [PAINT_LAYER_END] = {{175, 130, 255}, {125, 75, 220}},
        [PAINT_ROUTE] = {{255, 80, 60}, {200, 20, 20}},
        {{70, 160, 230}, {0, 80, 160}},
        {{240, 165, 0}, {140, 90, 0}},
        {{200, 120, 220}, {110, 40, 130}},
    };
    static const png_color ramp[] = {{80, 145, 225}, {110, 205, 190}, {246, 242, 170}};
    memcpy(palette, fixed, sizeof fixed);
    for (int paint = PAINT_SHADE; paint < PAINT_OVERLAY; paint++) {
        const int band = paint - PAINT_BAND;
        const int half = BAND_COUNT / 2;
        palette[paint][0] =
            band < 0
                ? mix(fixed[0][0], (png_color){185, 154, 98}, paint - PAINT_SHADE, SHADE_COUNT - 1)
                : mix(ramp[band / half], ramp[band / half + 1], band % half, half);
        palette[paint][1] = fixed[PAINT_NONE][1];
    }
    for (int i = 0; i < OVERLAY_PAINTS; i++) {
        palette[PAINT_OVERLAY + i][0] = toward(fixed[PAINT_NONE][0], canvas->overlay_colours[i]);
        palette[PAINT_OVERLAY + i][1] = toward((png_color){0}, canvas->overlay_colours[i]);
    }
}

static png_voidp allocate(png_structp png, png_alloc_size_t size)
{
    /* Touching a long row's pages here leaves libpng less to do between two looks at the clock. */
    return arena_take_zeroed(png_get_mem_ptr(png), size, 1);
}

static void leave_to_arena(png_structp png, png_voidp memory)
{
    (void)png, (void)memory;
}

/* It can only lack memory or time, which the context remembers. */
static void fail(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

struct sink {
    struct context *context;
    struct buffer *out;
};

/* The only chance to stop within a long row. A byte here may stand for a thousand pixels. */
static void take_bytes(png_structp png, png_bytep bytes, size_t size)
{
    const struct sink *sink = png_get_io_ptr(png);
    buffer_add(sink->out, (struct slice){(const char *)bytes, size});
    if (!context_spend(sink->context, 100 * size))
        png_longjmp(png, 1);
}

static void write_header(const struct canvas *canvas, int colour_type, png_structp png,
                         png_infop info)
{
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, (uint32_t)canvas->cols, (uint32_t)canvas->rows, 8, colour_type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
}

static bool write_paints(const struct canvas *canvas, png_structp png, png_infop info)
{
    enum { QUICK_LEVEL = 3 };
    png_color palette[PAINT_COUNT][2];
    fill_palette(canvas, palette);
    write_header(canvas, PNG_COLOR_TYPE_PALETTE, png, info);
    png_set_PLTE(png, info, palette[0], 2 * PAINT_COUNT);
#ifdef PNG_CHECK_FOR_INVALID_INDEX_SUPPORTED
    png_set_check_for_invalid_index(png, -1);
#endif
    png_set_compression_level(png, QUICK_LEVEL);
    png_write_info(png, info);
    for (struct cell first = {0}; first.row < canvas->rows; first.row++) {
        png_write_row(png, canvas_pixel(canvas, first));
        if (!context_spend(canvas->context, 20 * (size_t)canvas->cols))
            return false;
    }
    png_write_end(png, NULL);
    return true;
}

static bool write_over(const struct canvas *canvas, const struct image *background, png_structp png,
                       png_infop info)
{
    struct context *context = canvas->context;
    const bool has_alpha = image_may_be_transparent(background);
    const size_t pixel_bytes = COLOUR_CHANNELS + has_alpha;
    struct image_reader reader;
    uint8_t *const bytes =
        arena_take(&context->scratch, (size_t)canvas->cols, sizeof(struct colour));
    if (!bytes || !image_reader_init(context, background, &reader))
        return false;
    png_color palette[PAINT_COUNT][2];
    fill_palette(canvas, palette);
    write_header(canvas, has_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, png, info);
    /* A search for repeats in a photo takes several times as long, and finds few. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    for (struct cell first = {0}; first.row < canvas->rows; first.row++) {
        const struct colour *const colours = image_read_row(&reader, first.row);
        const uint8_t *const pixels = canvas_pixel(canvas, first);
        if (!colours || !context_spend(context, 30 * (size_t)canvas->cols))
            return false;
        for (size_t col = 0, cols = (size_t)canvas->cols; col < cols; col++) {
            struct colour colour = colours[col];
            if (pixels[col] / 2 != PAINT_NONE) {
                const png_color paint = palette[pixels[col] / 2][pixels[col] % 2];
                colour = (struct colour){{paint.red, paint.green, paint.blue, UINT8_MAX}};
            }
            memcpy(bytes + col * pixel_bytes, &colour, sizeof colour);
        }
        png_write_row(png, bytes);
    }
    png_write_end(png, NULL);
    return true;
}

bool canvas_encode(const struct canvas *canvas, const struct image *background, struct buffer *out)
{
    png_structp png =
        png_create_write_struct_2(PNG_LIBPNG_VER_STRING, NULL, fail, ignore_warning,
                                  &canvas->context->scratch, allocate, leave_to_arena);
    png_infop info = png_create_info_struct(png);
    if (!info)
        return false;
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_write_fn(png, &(struct sink){canvas->context, out}, take_bytes, NULL);
    return background ? write_over(canvas, background, png, info) : write_paints(canvas, png, info);
}
