/* A random maze, written in each format, reads back the same. */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

#include "api/problem_input.h"
#include "api/request_body.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/shapes.h"

enum { SEEDS = 40, MAX_SIDE = 40 };

/* It begins with floor and then wall, so that no format finds a page or a header. */
static struct grid random_grid(struct context *context, uint64_t seed)
{
    struct random random = {seed};
    const int32_t rows = random_between(&random, 10, MAX_SIDE);
    struct canvas canvas =
        canvas_new(context, &random, rows, random_between(&random, 10, MAX_SIDE));
    canvas_sprinkle(&canvas, 200, false);
    grid_set(&canvas.grid, (struct cell){0, 0}, true);
    grid_set(&canvas.grid, (struct cell){0, 1}, false);
    return canvas.grid;
}

/* It releases the file. */
static const struct maze *read_back(struct context *context, struct buffer *file)
{
    struct input input = {.options.scope = FOR_SOLVE};
    struct parsed_input parsed = {0};
    EXPECT(input_add_body(context, (struct slice){0}, buffer_slice(file), &input) &&
               input_read(context, &input, READING_FOR_WALK, &parsed),
           "%s\n%s", context->report.error.detail, buffer_string(file));
    buffer_release(file);
    report_clear(&context->report);
    return parsed.maze;
}

static void expect_same(const struct grid *read, const struct grid *written, uint64_t seed)
{
    EXPECT(read->rows == written->rows && read->cols == written->cols &&
               memcmp(read->bits, written->bits, grid_bytes(written) + GRID_SLACK) == 0,
           "seed %d", (int)seed);
}

struct spelling {
    const char *head;
    const char *row_head;
    const char *wall;
    const char *floor;
    const char *gap;
    const char *row_tail;
    const char *tail;
};

TEST(tables_arrays_and_plain_pictures)
{
    static const struct spelling spellings[] = {
        {"", "", "100", "0", ",", "\r\n", ""},
        {"", "", "1.000000000000000000e+00", "0.000000000000000000e+00", " ", "\n", ""},
        {"", " ", "-1", " 0", "\t", "\n", "\n"},
        {"[", " [", "1.", "0.", " ", "]\n", "]"},
        {"", "[", "'#'", "' '", ", ", "]\n", ""},
        {"(", "(", "1", "0", ", ", "), ", ")"},
        {"grid = np.array([  # the maze\n", "(", "True", "False", ", ", "),\n", "], dtype=bool)\n"},
        {"static const char m[N][M + 1] = {\n", "\"", "#", ".", "", "\", // row\n", "};\n"},
        {"int[][] m = new int[][] {", "{", "1", "0", ",", "},", "};"},
        {"```js\nconst m = [\n", "[", "'#'", "'.'", ", ", "],\n", "];\n```\n"},
        {"P1\n# a comment\n", "", "1", "0", "", "\n", ""},
        {"P3 ", "", "0 0 200", "255 255 99", " ", "\n", ""},
    };
    for (uint64_t seed = 0; seed < SEEDS * COUNT_OF(spellings); seed++) {
        struct context *context = fresh_context();
        const struct grid grid = random_grid(context, seed);
        const struct spelling *spelling = &spellings[seed % COUNT_OF(spellings)];
        struct buffer file = new_buffer();
        buffer_add_text(&file, spelling->head);
        if (spelling->head[0] == 'P')
            buffer_format(&file, "%d %d%s\n", grid.cols, grid.rows,
                          spelling->head[1] == '1' ? "" : " 255");
        for (struct cell cell = {0}; cell.row < grid.rows; cell.row++) {
            for (cell.col = 0; cell.col < grid.cols; cell.col++)
                buffer_format(&file, "%s%s", cell.col ? spelling->gap : spelling->row_head,
                              grid_is_floor(&grid, cell) ? spelling->floor : spelling->wall);
            buffer_add_text(&file, spelling->row_tail);
        }
        buffer_add_text(&file, spelling->tail);
        expect_same(&read_back(context, &file)->grid, &grid, seed);
    }
}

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

TEST(jpeg_in_one_scan_or_many)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct context *context = fresh_context();
        const struct grid grid = random_grid(context, seed);
        struct jpeg_error_mgr errors;
        struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
        unsigned char *bytes = NULL;
        unsigned long size = 0;
        jpeg_create_compress(&jpeg);
        jpeg_mem_dest(&jpeg, &bytes, &size);
        jpeg.image_width = (JDIMENSION)grid.cols;
        jpeg.image_height = (JDIMENSION)grid.rows;
        jpeg.input_components = 3;
        jpeg.in_color_space = JCS_RGB;
        jpeg_set_defaults(&jpeg);
        jpeg_set_quality(&jpeg, 90, TRUE);
        if (seed % 2)
            jpeg_simple_progression(&jpeg);
        jpeg_start_compress(&jpeg, TRUE);
        for (int32_t row = 0; row < grid.rows; row++) {
            JSAMPLE samples[3 * MAX_SIDE];
            for (int32_t i = 0; i < 3 * grid.cols; i++)
                samples[i] = grid_is_floor(&grid, (struct cell){row, i / 3}) ? 255 : 0;
            jpeg_write_scanlines(&jpeg, &(JSAMPROW){samples}, 1);
        }
        jpeg_finish_compress(&jpeg);
        jpeg_destroy_compress(&jpeg);

        struct buffer file = new_buffer();
        buffer_add(&file, (struct slice){(const char *)bytes, size});
        free(bytes);
        expect_same(&read_back(context, &file)->grid, &grid, seed);
    }
}

/* Thin walls, all of them round the edge and at the first post, which shows the pitch. */
static struct grid random_rooms(struct context *context, struct random *random)
{
    const int32_t rows = 2 * random_between(random, 2, 9) + 1;
    struct canvas canvas = canvas_new(context, random, rows, 2 * random_between(random, 2, 9) + 1);
    canvas_sprinkle(&canvas, 450, false);
    for (struct cell at = {0}; at.row < rows; at.row++) {
        for (at.col = 0; at.col < canvas.grid.cols; at.col++) {
            if (at.row % 2 == at.col % 2)
                grid_set(&canvas.grid, at, at.row % 2);
            else if (at.row == 0 || at.row == rows - 1 || at.col == 0 ||
                     at.col == canvas.grid.cols - 1 || at.row + at.col == 3)
                grid_set(&canvas.grid, at, false);
        }
    }
    return canvas.grid;
}

static const char *stroke_at(const struct grid *walls, struct cell at, char style)
{
    static const char *const junctions[] = {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                            "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    if (grid_is_floor(walls, at))
        return " ";
    if ((at.row + at.col) % 2)
        return style == 'b' ? at.row % 2 ? "│" : "─" : at.row % 2 ? "|" : "-";
    unsigned arms = 0;
    for (enum direction side = UP; side <= RIGHT; side++)
        arms |= (unsigned)(grid_contains(walls, cell_step(at, side, 1)) &&
                           !grid_is_floor(walls, cell_step(at, side, 1)))
                << side;
    return style == 'b' ? junctions[arms] : style == 'o' ? "o" : "+";
}

static const char *underscore_at(const struct grid *walls, struct cell at)
{
    if (at.col % 2)
        return grid_is_floor(walls, at) ? " " : "_";
    return at.row && !grid_is_floor(walls, cell_step(at, UP, 1)) ? "|" : " ";
}

static void draw_line(struct buffer *file, const struct grid *walls, int32_t row, int32_t width,
                      char style)
{
    buffer_add_text(file, "  ");
    for (struct cell at = {row, 0}; at.col < walls->cols; at.col++)
        for (int32_t i = 0; i < (at.col % 2 ? width : 1); i++)
            buffer_add_text(file,
                            style == '_' ? underscore_at(walls, at) : stroke_at(walls, at, style));
    buffer_add_char(file, '\n');
}

TEST(line_drawings_at_any_pitch)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct context *context = fresh_context();
        struct random random = {seed};
        const struct grid walls = random_rooms(context, &random);
        const char style = "+ob_"[seed % 4];
        const int32_t width = random_between(&random, 1, 4);
        const int32_t height = style == '_' ? 0 : random_between(&random, style != 'b', 2);
        struct buffer file = new_buffer();
        for (int32_t row = 0; row < walls.rows; row++)
            for (int32_t line = 0; line < (row % 2 ? height : 1); line++)
                draw_line(&file, &walls, row, width, style);
        expect_same(&read_back(context, &file)->thin_walls, &walls, seed);
    }
}

TEST(a_solved_picture_shows_the_same_walls)
{
    struct budget budget;
    struct request request;
    struct context *context = fresh_context();
    struct buffer file = read_file(source_path("examples/labyrinth.png"));
    budget_init(&budget, GIB);
    ask(&request, &budget,
        &(struct question){&solve_operation, "format=png", NULL, buffer_slice(&file)});
    MUST(request.reply.size > file.size);
    const struct maze *solved = read_back(context, &request.reply);
    expect_same(&solved->grid, &read_back(context, &file)->grid, 0);
    request_release(&request);
    budget_destroy(&budget);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_arrays_and_plain_pictures),
        cmocka_unit_test(packed_pbm),
        cmocka_unit_test(png_of_every_kind),
        cmocka_unit_test(jpeg_in_one_scan_or_many),
        cmocka_unit_test(line_drawings_at_any_pitch),
        cmocka_unit_test(a_solved_picture_shows_the_same_walls),
    };
    return RUN_TESTS(tests);
}
