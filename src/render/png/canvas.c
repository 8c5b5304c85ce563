#include "render/png/canvas.h"

#include <png.h>

bool canvas_create(struct context *context, int32_t rows, int32_t cols, struct canvas *canvas)
{
    *canvas = (struct canvas){context, rows, cols,
                              arena_take_zeroed(&context->scratch, (size_t)rows, (size_t)cols)};
    return canvas->pixels;
}

static void change(struct canvas *canvas, struct box box, uint8_t kept_bits, uint8_t new_bits)
{
    const int32_t left = MAX(box.first.col, 0);
    const int32_t width = MIN(box.last.col + 1, canvas->cols) - left;
    for (int32_t row = MAX(box.first.row, 0);
         width > 0 && row <= MIN(box.last.row, canvas->rows - 1) &&
         context_spend(canvas->context, (size_t)width + 2);
         row++) {
        uint8_t *const pixels = canvas_pixel(canvas, (struct cell){row, left});
        for (int32_t i = 0; i < width; i++)
            pixels[i] = (pixels[i] & kept_bits) | new_bits;
    }
}

void canvas_wall(struct canvas *canvas, struct box box)
{
    change(canvas, box, 0, 1);
}

void canvas_paint(struct canvas *canvas, struct box box, enum paint paint)
{
    change(canvas, box, 1, (uint8_t)(2 * paint));
}

void canvas_ring(struct canvas *canvas, struct cell centre, int32_t inner, int32_t outer,
                 enum paint paint)
{
    for (int32_t down = -outer; down <= outer && context_spend(canvas->context, 10 * (size_t)outer);
         down++) {
        for (int32_t across = -outer; across <= outer; across++) {
            const struct cell at = {centre.row + down, centre.col + across};
            const int32_t square = down * down + across * across;
            if (square >= inner * inner && square <= outer * (outer + 1))
                canvas_paint(canvas, (struct box){at, at}, paint);
        }
    }
}

static png_color mix(png_color from, png_color to, int share, int whole)
{
    return (png_color){(png_byte)(from.red + (to.red - from.red) * share / whole),
                       (png_byte)(from.green + (to.green - from.green) * share / whole),
                       (png_byte)(from.blue + (to.blue - from.blue) * share / whole)};
}

/* The first colour of each pair has a brightness of 128 or more, and the second less. */
static void fill_palette(png_color palette[PAINT_COUNT][2])
{
    static const png_color fixed[PAINT_SHADE][2] = {
        [PAINT_NONE] = {{255, 255, 255}, {24, 28, 34}},
        [PAINT_GLOW] = {{255, 205, 190}, {214, 20, 20}},
        [PAINT_START] = {{20, 205, 90}, {0, 140, 60}},
        [PAINT_GOAL] = {{60, 150, 255}, {0, 90, 220}},
        [PAINT_WAIT] = {{250, 215, 0}, {130, 110, 0}},
        [PAINT_FAULT] = {{255, 70, 255}, {190, 0, 190}},
        [PAINT_ROUTE] = {{255, 80, 60}, {200, 20, 20}},
        {{70, 160, 230}, {0, 80, 160}},
        {{240, 165, 0}, {140, 90, 0}},
        {{200, 120, 220}, {110, 40, 130}},
    };
    static const png_color ramp[] = {{80, 145, 225}, {110, 205, 190}, {246, 242, 170}};
    memcpy(palette, fixed, sizeof fixed);
    for (int paint = PAINT_SHADE; paint < PAINT_COUNT; paint++) {
        const int band = paint - PAINT_BAND;
        const int half = BAND_COUNT / 2;
        palette[paint][0] =
            band < 0
                ? mix(fixed[0][0], (png_color){185, 154, 98}, paint - PAINT_SHADE, SHADE_COUNT - 1)
                : mix(ramp[band / half], ramp[band / half + 1], band % half, half);
        palette[paint][1] = fixed[PAINT_NONE][1];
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

static bool write_picture(const struct canvas *canvas, png_structp png, png_infop info)
{
    enum { QUICK_LEVEL = 3 };
    png_color palette[PAINT_COUNT][2];
    fill_palette(palette);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, (uint32_t)canvas->cols, (uint32_t)canvas->rows, 8,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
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

bool canvas_encode(const struct canvas *canvas, struct buffer *out)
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
    return write_picture(canvas, png, info);
}
