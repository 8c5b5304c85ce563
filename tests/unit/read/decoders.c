/* A random maze, written in each format of picture, reads back the same. */
#include <gif_lib.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <webp/encode.h>

#include <jpeglib.h>

#include "raster/mask.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/round_trip.h"

enum { SEEDS = 40 };

/* The bits that fill up a row's last byte may be anything. */
TEST(packed_pbm)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct context *context = fresh_context();
        const struct grid grid = random_grid(context, seed);
        struct buffer file = new_buffer();
        buffer_format(&file, "P4 %d %d\n", grid.cols, grid.rows);
        for (int32_t row = 0; row < grid.rows; row++) {
            for (int32_t first = 0; first < grid.cols; first += 8) {
                unsigned byte = 0;
                for (int32_t col = first; col < first + 8; col++)
                    byte = byte << 1 |
                           (col < grid.cols ? !grid_is_floor(&grid, (struct cell){row, col})
                                            : seed % 2 == 1);
                buffer_add_char(&file, (char)byte);
            }
        }
        expect_same(&read_back(context, &file)->grid, &grid, seed);
    }
}

static void take_bytes(png_structp png, png_bytep bytes, size_t size)
{
    buffer_add(png_get_io_ptr(png), (struct slice){(const char *)bytes, size});
}

struct png_kind {
    int colour_type;
    int depth;
    size_t pixel_size;
    uint8_t pixels[2][8]; /* wall and floor; one of several bits has a byte to itself */
};

static void write_png(const struct grid *grid, const struct png_kind *kind, int interlace,
                      struct buffer *file)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, take_bytes, NULL);
    png_set_IHDR(png, info, (uint32_t)grid->cols, (uint32_t)grid->rows, kind->depth,
                 kind->colour_type, interlace, 0, 0);
    if (kind->colour_type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {90, 0, 0}}, 2);
        png_set_tRNS(png, info, (png_byte[]){0}, 1, NULL);
    }
    png_write_info(png, info);
    png_set_packing(png);
    for (int32_t line = 0, lines = grid->rows * png_set_interlace_handling(png); line < lines;
         line++) {
        uint8_t row[MAX_SIDE * sizeof kind->pixels[0]];
        for (struct cell cell = {line % grid->rows, 0}; cell.col < grid->cols; cell.col++)
            memcpy(row + (size_t)cell.col * kind->pixel_size,
                   kind->pixels[grid_is_floor(grid, cell)], kind->pixel_size);
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}

TEST(png_of_every_kind)
{
    static const struct png_kind kinds[] = {
        {PNG_COLOR_TYPE_GRAY, 1, 1, {{0}, {1}}},
        {PNG_COLOR_TYPE_GRAY, 2, 1, {{1}, {2}}},
        {PNG_COLOR_TYPE_GRAY, 8, 1, {{127}, {128}}},
        {PNG_COLOR_TYPE_GRAY, 16, 2, {{1, 255}, {254, 0}}},
        {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 2, {{0, 200}, {0, 50}}},
        {PNG_COLOR_TYPE_PALETTE, 1, 1, {{1}, {0}}},
        {PNG_COLOR_TYPE_PALETTE, 4, 1, {{1}, {0}}},
        {PNG_COLOR_TYPE_RGB, 8, 3, {{255, 0, 255}, {0, 255, 0}}},
        {PNG_COLOR_TYPE_RGBA, 16, 8, {{0, 0, 0, 0, 0, 0, 255, 255}, {0}}},
    };
    for (uint64_t seed = 0; seed < SEEDS * COUNT_OF(kinds); seed++) {
        struct context *context = fresh_context();
        const struct grid grid = random_grid(context, seed);
        struct buffer file = new_buffer();
        write_png(&grid, &kinds[seed % COUNT_OF(kinds)], (int)(seed % 2), &file);
        expect_same(&read_back(context, &file)->grid, &grid, seed);
    }
}

static struct buffer write_jpeg(const struct grid *grid, bool is_progressive, struct slice exif)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *bytes = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = (JDIMENSION)grid->cols;
    jpeg.image_height = (JDIMENSION)grid->rows;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 90, TRUE);
    if (is_progressive)
        jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    if (exif.size)
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, (const JOCTET *)exif.data, (unsigned)exif.size);
    for (int32_t row = 0; row < grid->rows; row++) {
        JSAMPLE samples[3 * MAX_SIDE];
        for (int32_t i = 0; i < 3 * grid->cols; i++)
            samples[i] = grid_is_floor(grid, (struct cell){row, i / 3}) ? 255 : 0;
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){samples}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);

    struct buffer file = new_buffer();
    buffer_add(&file, (struct slice){(const char *)bytes, size});
    free(bytes);
    return file;
}

TEST(jpeg_in_one_scan_or_many_and_without_its_end_mark)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct context *context = fresh_context();
        const struct grid grid = random_grid(context, seed);
        struct buffer file = write_jpeg(&grid, seed % 2, (struct slice){0});
        buffer_truncate(&file, file.size - (seed & 2));
        expect_same(&read_back(context, &file)->grid, &grid, seed);
    }
}

/* As the Exif standard puts it: the sides on which the first stored row and column are shown. */
static struct grid as_shown(struct context *context, const struct grid *stored, int orientation)
{
    static const enum direction sides[][2] = {{UP, LEFT}, {UP, RIGHT}, {DOWN, RIGHT}, {DOWN, LEFT},
                                              {LEFT, UP}, {RIGHT, UP}, {RIGHT, DOWN}, {LEFT, DOWN}};
    const enum direction *const side = sides[orientation - 1];
    const bool is_turned = side[0] & HORIZONTAL;
    struct grid shown;
    MUST(grid_create(&context->arena, is_turned ? stored->cols : stored->rows,
                     is_turned ? stored->rows : stored->cols, &shown));
    const struct cell corner = {side[0] == DOWN || side[1] == DOWN ? shown.rows - 1 : 0,
                                side[0] == RIGHT || side[1] == RIGHT ? shown.cols - 1 : 0};
    for (struct cell at = {0}; at.row < stored->rows; at.row++)
        for (at.col = 0; at.col < stored->cols; at.col++)
            grid_set(&shown, cell_step(cell_step(corner, side[0], -at.row), side[1], -at.col),
                     grid_is_floor(stored, at));
    return shown;
}

TEST(jpeg_in_each_orientation)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct context *context = fresh_context();
        const struct grid stored = random_grid(context, seed);
        const int orientation = (int)(seed % 8) + 1;
        char exif[] = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0";
        *(char *)memchr(exif, '?', sizeof exif) = (char)orientation;
        struct buffer file = write_jpeg(&stored, false, (struct slice){exif, sizeof exif});
        const struct grid shown = as_shown(context, &stored, orientation);
        expect_same(&read_back(context, &file)->grid, &shown, seed);
    }
}

static int take_gif_bytes(GifFileType *gif, const GifByteType *bytes, int size)
{
    buffer_add(gif->UserData, (struct slice){(const char *)bytes, (size_t)size});
    return size;
}

static struct buffer write_gif(const struct grid *grid, bool is_interlaced)
{
    struct buffer file = new_buffer();
    int error = 0;
    GifFileType *gif = EGifOpen(&file, take_gif_bytes, &error);
    MUST(gif);
    gif->SWidth = grid->cols;
    gif->SHeight = grid->rows;
    gif->SColorResolution = 1;
    ColorMapObject colours = {2, 1, false, (GifColorType[]){{0, 0, 90}, {255, 255, 200}}};
    GifByteType pixels[MAX_SIDE * MAX_SIDE];
    for (int32_t i = 0; i < grid_area(grid); i++)
        pixels[i] = grid_is_floor(grid, (struct cell){i / grid->cols, i % grid->cols});
    MUST(EGifPutScreenDesc(gif, grid->cols, grid->rows, 1, 0, &colours) &&
         EGifPutImageDesc(gif, 0, 0, grid->cols, grid->rows, is_interlaced, NULL));
    for (int pass = 0; pass < 4; pass++)
        for (int32_t row = 0; row < grid->rows; row++)
            if (pass == (is_interlaced ? 3 - lowest_bit((uint64_t)row | 8) : 0))
                MUST(EGifPutLine(gif, pixels + (ptrdiff_t)row * grid->cols, grid->cols));
    MUST(EGifCloseFile(gif, &error));
    return file;
}

TEST(gif_plain_or_interlaced)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct context *context = fresh_context();
        const struct grid grid = random_grid(context, seed);
        struct buffer file = write_gif(&grid, seed % 2);
        expect_same(&read_back(context, &file)->grid, &grid, seed);
    }
}

/* Its own colours have white where the file's have black, which is the background. */
TEST(gif_with_a_frame_that_is_smaller_than_it)
{
    struct buffer file = new_buffer();
    int error = 0;
    GifFileType *gif = EGifOpen(&file, take_gif_bytes, &error);
    ColorMapObject global = {2, 1, false, (GifColorType[]){{255, 255, 255}, {0, 0, 0}}};
    ColorMapObject own = {2, 1, false, (GifColorType[]){{0, 0, 0}, {255, 255, 255}}};
    MUST(gif && EGifPutScreenDesc(gif, 4, 1, 1, 0, &global) &&
         EGifPutImageDesc(gif, 1, 0, 2, 1, false, &own) &&
         EGifPutLine(gif, (GifByteType[]){0, 1}, 2) && EGifCloseFile(gif, &error));
    assert_int_equal(read_back(fresh_context(), &file)->grid.bits[0], 0xd);
}

struct bmp_kind {
    uint32_t header_size;
    uint32_t depth;
    uint32_t coding;
    uint32_t pixels[2]; /* wall and floor */
    uint32_t table[4];  /* the palette, or the masks */
};

static void add_number(struct buffer *file, uint64_t number, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++)
        buffer_add_char(file, (char)(i < sizeof number ? number >> 8 * i : 0));
}

/* With zeros up to a multiple of `unit` bits. */
static void add_pixels(struct buffer *file, const struct grid *grid, const struct bmp_kind *kind,
                       struct span span, uint32_t unit)
{
    uint64_t bits = 0;
    for (uint32_t size = 0; span.first < span.end || size % unit; span.first++) {
        const bool is_floor =
            grid_is_floor(grid, (struct cell){span.row, MIN(span.first, span.end)});
        if (span.first < span.end || kind->depth < 8) {
            bits = bits << kind->depth % 8 | (span.first < span.end ? kind->pixels[is_floor] : 0);
            size += kind->depth;
        } else {
            size += 8;
        }
        if (size % 8 == 0) {
            add_number(file, bits, span.first < span.end ? (kind->depth + 7) / 8 : 1);
            bits = 0;
        }
    }
}

/* Some pixels go as they are, some as runs, and those of the first colour may be skipped. */
static void add_runs(struct buffer *file, const struct grid *grid, const struct bmp_kind *kind,
                     int32_t row)
{
    const int32_t plain = 3 + row % 4;
    add_number(file, (uint64_t)plain << 8, 2);
    add_pixels(file, grid, kind, (struct span){row, 0, plain}, 16);
    for (struct span rest = {row, plain, grid->cols}; rest.first < rest.end;) {
        const bool is_floor = grid_is_floor(grid, (struct cell){row, rest.first});
        const uint64_t count = (uint64_t)(mask_find(grid, rest, !is_floor) - rest.first);
        if (!is_floor && row % 2)
            add_number(file, count << 16 | 0x200, 4);
        else
            add_number(file,
                       count |
                           (uint64_t)kind->pixels[is_floor] * (kind->depth == 4 ? 0x1100U : 0x100U),
                       2);
        rest.first += (int32_t)count;
    }
    add_number(file, 0, 2);
}

static const struct bmp_kind bmp_kinds[] = {
    {12, 1, 0, {1, 0}, {0xffffff, 0x000040}},
    {40, 1, 0, {0, 1}, {0, 0xffffff}},
    {40, 2, 0, {3, 2}, {0, 0, 0xe0e0e0, 0x202020}},
    {124, 4, 0, {2, 1}, {0, 0xffffff, 0x400000}},
    {40, 8, 0, {1, 3}, {0xffffff, 0, 0, 0xffffff}},
    {40, 8, 1, {0, 2}, {0, 0, 0xffffff}},
    {40, 4, 2, {0, 1}, {0, 0xffffff}},
    {40, 16, 0, {0x7c00, 0x03e0}, {0}},
    {40, 16, 3, {0x001f, 0x07e0}, {0xf800, 0x07e0, 0x001f}},
    {12, 24, 0, {0x0000ff, 0x00ff00}, {0}},
    {40, 32, 0, {0, 0xffffff}, {0}},
    {124, 32, 3, {0xff, 0}, {0xff000000, 0xff0000, 0xff00, 0xff}},
};

static struct buffer write_bmp(const struct grid *grid, const struct bmp_kind *kind,
                               bool is_top_down)
{
    const bool is_core = kind->header_size == 12;
    const bool has_runs = kind->coding == 1 || kind->coding == 2;
    const uint32_t entry_size = is_core ? 3 : 4;
    const uint32_t pixels_at = 14 + kind->header_size + 4 * entry_size;
    is_top_down &= !is_core && !has_runs;
    struct buffer file = new_buffer();
    buffer_add_text(&file, "BM");
    add_number(&file, 0, 8);
    add_number(&file, pixels_at | (uint64_t)kind->header_size << 32, 8);
    add_number(&file, (uint64_t)grid->cols, is_core ? 2 : 4);
    add_number(&file, (uint64_t)(is_top_down ? -grid->rows : grid->rows), is_core ? 2 : 4);
    add_number(&file, 1 | kind->depth << 16 | (uint64_t)kind->coding << 32,
               is_core             ? 4
               : kind->coding == 3 ? 28
                                   : kind->header_size - 12);
    for (size_t i = 0; i < COUNT_OF(kind->table); i++)
        add_number(&file, kind->table[i], entry_size);
    add_number(&file, 0, pixels_at - (uint32_t)file.size);
    for (int32_t i = 0; i < grid->rows; i++) {
        const int32_t row = is_top_down ? i : grid->rows - 1 - i;
        if (has_runs)
            add_runs(&file, grid, kind, row);
        else
            add_pixels(&file, grid, kind, (struct span){row, 0, grid->cols}, 32);
    }
    return file;
}

TEST(bmp_of_every_kind)
{
    for (uint64_t seed = 0; seed < SEEDS * COUNT_OF(bmp_kinds); seed++) {
        struct context *context = fresh_context();
        const struct grid grid = random_grid(context, seed);
        struct buffer file = write_bmp(&grid, &bmp_kinds[seed / SEEDS], seed % 2);
        expect_same(&read_back(context, &file)->grid, &grid, seed);
    }
}

static struct buffer write_webp(const struct grid *grid, bool is_lossy, bool is_transparent)
{
    uint8_t pixels[MAX_SIDE * MAX_SIDE][4];
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const bool is_floor = grid_is_floor(grid, (struct cell){i / grid->cols, i % grid->cols});
        memset(pixels[i], is_floor && !is_transparent ? 255 : 0, 3);
        pixels[i][3] = is_floor && is_transparent ? 0 : 255;
    }
    uint8_t *bytes = NULL;
    const size_t size =
        is_lossy ? WebPEncodeRGBA(*pixels, grid->cols, grid->rows, 4 * grid->cols, 90, &bytes)
                 : WebPEncodeLosslessRGBA(*pixels, grid->cols, grid->rows, 4 * grid->cols, &bytes);
    struct buffer file = new_buffer();
    buffer_add(&file, (struct slice){(const char *)bytes, size});
    WebPFree(bytes);
    return file;
}

TEST(webp_of_every_kind)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct context *context = fresh_context();
        const struct grid grid = random_grid(context, seed);
        struct buffer file = write_webp(&grid, seed & 1, seed & 2);
        expect_same(&read_back(context, &file)->grid, &grid, seed);
    }
}

TEST(a_file_that_is_cut_short_is_refused)
{
    const struct grid grid = random_grid(fresh_context(), 1);
    struct buffer files[] = {write_bmp(&grid, &bmp_kinds[0], false),
                             write_bmp(&grid, &bmp_kinds[6], false),
                             write_bmp(&grid, &bmp_kinds[8], true),
                             write_gif(&grid, true),
                             write_webp(&grid, true, false),
                             write_webp(&grid, false, true),
                             write_jpeg(&grid, false, (struct slice){0}),
                             write_jpeg(&grid, true, (struct slice){0})};
    struct budget budget;
    budget_init(&budget, GIB);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        for (size_t size = 16; size + 8 < files[i].size; size++) {
            struct request request;
            ask(&request, &budget,
                &(struct question){&solve_operation, "start=0,0&goal=0,0", NULL,
                                   slice_head(buffer_slice(&files[i]), size)});
            EXPECT(request.context.report.error.code == ERROR_BAD_ENCODING, "file %zu at %zu", i,
                   size);
            request_release(&request);
        }
        buffer_release(&files[i]);
    }
    budget_destroy(&budget);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packed_pbm),
        cmocka_unit_test(png_of_every_kind),
        cmocka_unit_test(jpeg_in_one_scan_or_many_and_without_its_end_mark),
        cmocka_unit_test(jpeg_in_each_orientation),
        cmocka_unit_test(gif_plain_or_interlaced),
        cmocka_unit_test(gif_with_a_frame_that_is_smaller_than_it),
        cmocka_unit_test(bmp_of_every_kind),
        cmocka_unit_test(webp_of_every_kind),
        cmocka_unit_test(a_file_that_is_cut_short_is_refused),
    };
    return RUN_TESTS(tests);
}
