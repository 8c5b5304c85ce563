/* Small files that claim to be large mazes are refused for what they are, in little memory. */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

#include "base/number.h"
#include "support/expect.h"
#include "support/fixture.h"

/* It releases the file. A request that took what the file claims would be too large for the budget.
 */
static void expect_outcome(struct buffer file, size_t memory, enum error_code code,
                           const char *detail)
{
    struct budget budget;
    struct request request;
    budget_init(&budget, memory);
    ask(&request, &budget,
        &(struct question){&solve_operation, "start=0,0&goal=0,0", NULL, buffer_slice(&file)});
    const struct error *error = &request.context.report.error;
    EXPECT(error->code == code && (!code || strstr(error->detail, detail)), "%d: %s", error->code,
           error->detail);
    request_release(&request);
    budget_destroy(&budget);
    buffer_release(&file);
}

static void take_bytes(png_structp png, png_bytep bytes, size_t size)
{
    buffer_add(png_get_io_ptr(png), (struct slice){(const char *)bytes, size});
}

/* All black, with one bit a pixel. Unless it `is_whole`, it ends where the pixels begin. */
static struct buffer black_png(uint32_t rows, uint32_t cols, bool is_whole)
{
    static const uint8_t row[16 * KIB];
    struct buffer file = new_buffer();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, take_bytes, NULL);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_compression_level(png, 9);
    png_set_IHDR(png, info, cols, rows, 1, PNG_COLOR_TYPE_GRAY, 0, 0, 0);
    png_write_info(png, info);
    for (uint32_t i = 0; is_whole && i < rows; i++)
        png_write_row(png, row);
    if (is_whole)
        png_write_end(png, NULL);
    else
        png_write_chunk(png, (png_const_bytep) "IDAT", row, 9);
    png_destroy_write_struct(&png, &info);
    return file;
}

TEST(a_png)
{
    expect_outcome(black_png(1, 40000000, false), MIB, ERROR_TOO_LARGE, "a side may have 65535");
    expect_outcome(black_png(65536, 1, true), MIB, ERROR_TOO_LARGE, "a side may have 65535");
    expect_outcome(black_png(11585, 11585, false), MIB, ERROR_BAD_ENCODING, "bytes are too few");
    expect_outcome(black_png(500, 65535, true), 48 * MIB, ERROR_NONE, NULL);
}

/* One block of grey in several scans, with the size in its header changed. */
static struct buffer false_jpeg(unsigned rows, unsigned cols, bool is_arithmetic)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *bytes = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = jpeg.image_height = 1;
    jpeg.input_components = 1;
    jpeg.in_color_space = JCS_GRAYSCALE;
    jpeg_set_defaults(&jpeg);
    jpeg.arith_code = is_arithmetic;
    jpeg.scan_info = (const jpeg_scan_info[]){{1, {0}, 0, 0, 0, 0}, {1, {0}, 1, 63, 0, 0}};
    jpeg.num_scans = 2;
    jpeg_start_compress(&jpeg, TRUE);
    jpeg_write_scanlines(&jpeg, &(JSAMPROW){&(JSAMPLE){128}}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);

    struct buffer file = new_buffer();
    buffer_add(&file, (struct slice){(const char *)bytes, size});
    free(bytes);
    const size_t frame =
        slice_find(buffer_slice(&file), slice_of(is_arithmetic ? "\xff\xca" : "\xff\xc2"));
    MUST(frame != NOWHERE);
    memcpy(file.data + frame + 5,
           (const char[]){(char)(rows >> 8), (char)rows, (char)(cols >> 8), (char)cols}, 4);
    return file;
}

TEST(a_jpeg)
{
    for (int is_arithmetic = 0; is_arithmetic < 2; is_arithmetic++) {
        expect_outcome(false_jpeg(1, 1, is_arithmetic), MIB, ERROR_NONE, NULL);
        expect_outcome(false_jpeg(11585, 11585, is_arithmetic), MIB, ERROR_BAD_ENCODING,
                       "bytes are too few");
        expect_outcome(false_jpeg(1, 65535, is_arithmetic), MIB, ERROR_TOO_LARGE,
                       "a side may have");
    }
}

TEST(a_jpeg_that_repeats_a_scan_without_end)
{
    struct buffer file = false_jpeg(2048, 2048, true);
    char scan[32];
    size_t size = sizeof "\xff\xda";
    buffer_truncate(&file, file.size - 2);
    while (!slice_starts(slice_skip(buffer_slice(&file), file.size - size), "\xff\xda"))
        size++;
    MUST(size <= sizeof scan);
    memcpy(scan, file.data + file.size - size, size);
    for (int i = 0; i < 1000; i++)
        buffer_add(&file, (struct slice){scan, size});
    buffer_add_text(&file, "\xff\xd9");
    expect_outcome(file, 16 * MIB, ERROR_BAD_ENCODING, "more scans");
}

static void add_times(struct buffer *out, const char *text, int times)
{
    while (times-- > 0)
        buffer_add_text(out, text);
}

TEST(a_netpbm_picture)
{
    struct buffer file = new_buffer();
    buffer_add_text(&file, "P4 11585 11585\nabc");
    expect_outcome(file, MIB, ERROR_BAD_ENCODING, "bytes are too few");
}

static struct buffer ragged_drawing(int rooms)
{
    struct buffer file = new_buffer();
    add_times(&file, "+-", rooms);
    add_times(&file, "+\n|\n", rooms);
    add_times(&file, "+-", rooms);
    buffer_add_text(&file, "+\n");
    return file;
}

static struct buffer blank_field(int side)
{
    struct buffer file = new_buffer();
    buffer_format(&file, "%d %d\nS", side, side);
    add_times(&file, "\n", side - 1);
    buffer_add_text(&file, "# E\n");
    return file;
}

TEST(lines_that_are_far_too_short)
{
    expect_outcome(ragged_drawing(300), 2 * MIB, ERROR_NONE, NULL);
    expect_outcome(ragged_drawing(5000), 2 * MIB, ERROR_BAD_SHAPE, "far shorter");
    expect_outcome(blank_field(300), 2 * MIB, ERROR_NONE, NULL);
    expect_outcome(blank_field(11585), 2 * MIB, ERROR_BAD_SHAPE, "far shorter");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png),
        cmocka_unit_test(a_jpeg),
        cmocka_unit_test(a_jpeg_that_repeats_a_scan_without_end),
        cmocka_unit_test(a_netpbm_picture),
        cmocka_unit_test(lines_that_are_far_too_short),
    };
    return RUN_TESTS(tests);
}
