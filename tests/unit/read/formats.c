/* A random maze, written in each format of text, reads back the same. */
#include "support/expect.h"
#include "support/fixture.h"
#include "support/round_trip.h"
#include "support/shapes.h"

enum { SEEDS = 40 };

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_arrays_and_plain_pictures),
        cmocka_unit_test(line_drawings_at_any_pitch),
    };
    return RUN_TESTS(tests);
}
