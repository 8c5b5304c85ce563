/* One set of options reads every file of a layout alike, whatever its size and its values. */
#include "api/problem_input.h"
#include "api/request_body.h"
#include "base/random.h"
#include "support/expect.h"
#include "support/fixture.h"

enum { MAX_SIDE = 6, WALL = 0, FLOOR, SOURCE };

#define PICK(random, array) (array)[random_between(random, 0, (int32_t)COUNT_OF(array) - 1)]

struct drawn {
    int32_t rows;
    int32_t cols;
    int cells[MAX_SIDE][MAX_SIDE];
    struct cell source;
};

static struct drawn draw(struct random *random)
{
    static const int32_t shares[] = {0, 30, 100};
    const int32_t share = PICK(random, shares);
    struct drawn maze = {.rows = random_between(random, 1, MAX_SIDE)};
    maze.cols = random_between(random, 1, MAX_SIDE);
    for (int32_t row = 0; row < maze.rows; row++)
        for (int32_t col = 0; col < maze.cols; col++)
            maze.cells[row][col] = random_chance(random, share) ? WALL : FLOOR;
    maze.source.row = random_between(random, 0, maze.rows - 1);
    maze.source.col = random_between(random, 0, maze.cols - 1);
    maze.cells[maze.source.row][maze.source.col] = SOURCE;
    return maze;
}

static void write_rows(const struct drawn *maze, const char *const values[3], const char *gap,
                       struct buffer *file)
{
    for (int32_t row = 0; row < maze->rows; row++)
        for (int32_t col = 0; col < maze->cols; col++)
            buffer_format(file, "%s%s", values[maze->cells[row][col]],
                          col + 1 < maze->cols ? gap : "\n");
}

static bool read_as(struct context *context, const char *query, struct buffer *file,
                    struct parsed_input *parsed)
{
    struct input input = {.options.scope = FOR_DIFFUSE};
    struct fields fields = {0};
    MUST(query_parse(context, slice_of(query), option_lists_symbols, &fields) &&
         options_add_fields(context, &fields, &input.options));
    return input_add_body(context, (struct slice){0}, buffer_slice(file), &input) &&
           input_read(context, &input, DOCUMENT_FOR_INK_IN_MAZE, parsed);
}

static bool has_same_walls(const struct drawn *maze, const struct parsed_input *parsed)
{
    const struct grid *grid = &parsed->maze->grid;
    bool is_same = grid->rows == maze->rows && grid->cols == maze->cols;
    for (struct cell cell = {0}; is_same && cell.row < maze->rows; cell.row++)
        for (cell.col = 0; cell.col < maze->cols; cell.col++)
            is_same &= grid_is_floor(grid, cell) == (maze->cells[cell.row][cell.col] != WALL);
    return is_same;
}

static const char *const value_sets[][3] = {
    {"1", "0", "2"},   {"0", "1", "9"},   {"#", ".", "S"},
    {"X", "O", "m"},   {"2", "3", "1"}, /* these may be packed */
    {"-1", "0", "1"},  {"10", "0", "1"},  {"1", "0", "10"},
    {"100", "1", "0"}, {"-2", "-1", "2"}, {"255", "0", "25"},
};

enum { PACKED_SETS = 5 };

/* Says what the numbers are in the query, and writes them round the rows. */
static void write_layout(struct random *random, const struct drawn *maze, struct buffer *query,
                         struct buffer *file)
{
    static const char *const gaps[] = {" ", ",", "\t", ", ", ""};
    const int32_t set = random_between(random, 0, COUNT_OF(value_sets) - 1);
    const char *const *values = value_sets[set];
    const char *const gap = gaps[random_between(random, 0, set < PACKED_SETS ? 4 : 3)];
    const int32_t lists = random_between(random, 1, 3);
    bool has_floor = false;
    for (int i = 0; i < MAX_SIDE * MAX_SIDE; i++)
        has_floor |= maze->cells[i / MAX_SIDE][i % MAX_SIDE] == FLOOR;
    if (lists & 1 || !has_floor) /* or else the floor would seem mistyped */
        buffer_format(query, "wall=%s&", values[WALL]);
    if (lists & 2)
        buffer_format(query, "floor=%s&", values[FLOOR]);

    const bool is_width_first = random_chance(random, 50);
    buffer_format(query, "marker=%s&numbers=%s", values[SOURCE],
                  is_width_first ? "cols,rows" : "rows,cols");
    buffer_format(file, "%d%s%d\n", is_width_first ? maze->cols : maze->rows,
                  random_chance(random, 80) ? " " : "\n", is_width_first ? maze->rows : maze->cols);

    /* Below a narrow maze, the time could be a cell unless all values are listed. */
    const int32_t time_line = random_between(random, 0, maze->cols > 2 || lists == 3 ? 2 : 1);
    buffer_add_text(query, time_line ? ",time" : "");
    buffer_add_text(file, time_line == 1 ? "77\n" : "");
    write_rows(maze, values, gap, file);
    buffer_add_text(file, time_line == 2 ? "77\n" : "");
}

TEST(options_mean_the_same_for_every_file)
{
    for (uint64_t seed = 0; seed < 20000; seed++) {
        struct random random = {seed};
        struct context *context = fresh_context();
        const struct drawn maze = draw(&random);
        char storage[2][512];
        struct buffer query = buffer_over(storage[0], sizeof storage[0]);
        struct buffer file = buffer_over(storage[1], sizeof storage[1]);
        write_layout(&random, &maze, &query, &file);

        struct parsed_input parsed;
        const bool is_read = read_as(context, buffer_string(&query), &file, &parsed);
        EXPECT(is_read && has_same_walls(&maze, &parsed) && parsed.starts.cells.count == 1 &&
                   cell_equal(parsed.starts.cells.items[0], maze.source),
               "%s %s\n%s", query.data, is_read ? "" : context->report.error.detail,
               buffer_string(&file));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_mean_the_same_for_every_file),
    };
    return RUN_TESTS(tests);
}
