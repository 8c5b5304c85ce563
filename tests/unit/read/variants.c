/* A random maze, written in each variant alone and in random mixes of them, reads back the same. */
#include <iconv.h>

#include "base/cpu.h"
#include "base/number.h"
#include "render/json_result.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/naive.h"
#include "support/shapes.h"
#include "wire/json_write.h"

/* A file variant is one choice for each aspect. Choice 0 is that of a clean file. */
enum aspect {
    SYMBOLS,
    SEPARATOR,
    HEADER,
    MARKERS,
    QUOTED,
    TITLE,
    INDENT,
    TRAILER,
    LINE_END,
    DOUBLE_SPACED,
    FENCED,
    ENDING,
    ESCAPED,
    FULL_WIDTH,
    ENCODING,
    ENVELOPE,
    ASPECT_COUNT
};

enum { PLAIN_UTF8, UTF8_BOM, UTF16_LE, UTF16_BE, ENCODING_COUNT };
enum { RAW, URL_ENCODED, MULTIPART, JSON_TEXT, ENVELOPE_COUNT };
enum { LAST_BREAK, NO_LAST_BREAK, CONTROL_Z, ENDING_COUNT };
enum { N_K, LABELLED, TWO_LINES, ROWS_COLS_K, ROWS_COLS, NO_HEADER, HEADER_COUNT };

static const char *const symbols[][2] = {{"*", "+"}, {"#", "."}, {"1", "0"},
                                         {"█", "."}, {"X", "."}, {"@", "+"}};
static const char *const separators[] = {"", " ", "\t", ",", ";", ", ", "\u00a0"};
static const char *const titles[] = {NULL, "Input", "Sample input 2:", "输入样例"};
static const char *const indents[] = {"", "    ", "\t", "\u3000"};
static const char *const trailers[] = {"", " ", " \t", "\u200b", ",,"};
static const char *const line_ends[] = {"\n", "\r\n", "\r"};

static const int32_t choices[ASPECT_COUNT] = {COUNT_OF(symbols),
                                              COUNT_OF(separators),
                                              HEADER_COUNT,
                                              2,
                                              2,
                                              COUNT_OF(titles),
                                              COUNT_OF(indents),
                                              COUNT_OF(trailers),
                                              COUNT_OF(line_ends),
                                              2,
                                              2,
                                              ENDING_COUNT,
                                              2,
                                              2,
                                              ENCODING_COUNT,
                                              ENVELOPE_COUNT};

struct writing {
    const int32_t *variant;
    struct buffer text;
    int lines;
};

static void begin_line(struct writing *writing)
{
    const int32_t *variant = writing->variant;
    for (int i = 0; writing->lines && i <= variant[DOUBLE_SPACED]; i++)
        buffer_add_text(&writing->text, line_ends[variant[LINE_END]]);
    writing->lines++;
    buffer_add_text(&writing->text, indents[variant[INDENT]]);
}

static void write_data(struct writing *writing, const char *data)
{
    for (; *data; data++) {
        char wide[UTF8_MAX_BYTES];
        if (writing->variant[FULL_WIDTH] && *data > ' ' && *data <= '~')
            buffer_add(
                &writing->text,
                (struct slice){wide, (size_t)(utf8_write(wide, (uint32_t)*data + 0xfee0) - wide)});
        else if (writing->variant[ESCAPED] && *data == '*')
            buffer_add_text(&writing->text, "\\*");
        else
            buffer_add_char(&writing->text, *data);
    }
}

static void write_header(struct writing *writing, const struct grid *grid, int64_t k)
{
    const int32_t header = writing->variant[HEADER];
    const char *gap = separators[MAX(writing->variant[SEPARATOR], 1)];
    if (header == NO_HEADER)
        return;
    begin_line(writing);
    write_data(writing, header == LABELLED ? "N = " : "");
    write_data(writing, numeral_of_integer(grid->rows).text);
    if (header == ROWS_COLS_K) {
        write_data(writing, gap);
        write_data(writing, numeral_of_integer(grid->cols).text);
    }
    if (header == TWO_LINES)
        begin_line(writing);
    else
        write_data(writing, gap);
    write_data(writing, header == LABELLED ? "k=" : "");
    write_data(writing, numeral_of_integer(header == ROWS_COLS ? grid->cols : k).text);
    write_data(writing, trailers[writing->variant[TRAILER]]);
}

static void write_cell(struct writing *writing, const struct walk_query *walk, struct cell cell)
{
    const int32_t *variant = writing->variant;
    const char *symbol = symbols[variant[SYMBOLS]][grid_is_floor(&walk->maze->grid, cell)];
    if (variant[MARKERS] && (cell_equal(cell, walk->start) || cell_equal(cell, walk->goal)))
        symbol = cell_equal(cell, walk->start) ? "S" : "E";
    const bool quotes_each = variant[QUOTED] && variant[SEPARATOR];
    write_data(writing, cell.col ? separators[variant[SEPARATOR]] : "");
    write_data(writing, quotes_each || (variant[QUOTED] && cell.col == 0) ? "\"" : "");
    write_data(writing, symbol);
    write_data(writing, quotes_each || (variant[QUOTED] && cell.col + 1 == walk->maze->grid.cols)
                            ? "\""
                            : "");
}

static void write_line(struct writing *writing, const char *line)
{
    if (line) {
        begin_line(writing);
        buffer_add_text(&writing->text, line);
    }
}

static struct buffer write_file(const struct walk_query *walk, int64_t k, const int32_t *variant)
{
    const struct grid *grid = &walk->maze->grid;
    struct writing writing = {.variant = variant, .text = new_buffer()};
    buffer_add_text(&writing.text, variant[ENCODING] == PLAIN_UTF8 ? "" : "\ufeff");
    write_line(&writing, titles[variant[TITLE]]);
    write_line(&writing, variant[FENCED] ? "```text" : NULL);
    write_header(&writing, grid, k);
    for (struct cell cell = {0}; cell.row < grid->rows; cell.row++) {
        begin_line(&writing);
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            write_cell(&writing, walk, cell);
        write_data(&writing, trailers[variant[TRAILER]]);
    }
    write_line(&writing, variant[FENCED] ? "```" : NULL);
    buffer_add_text(&writing.text,
                    variant[ENDING] == NO_LAST_BREAK ? "" : line_ends[variant[LINE_END]]);
    buffer_add_text(&writing.text, variant[ENDING] == CONTROL_Z ? "\x1a" : "");
    return writing.text;
}

static void recode(struct buffer *text, const char *encoding)
{
    struct buffer wide = new_buffer();
    size_t room = 2 * text->size;
    char *to = buffer_reserve(&wide, room);
    iconv_t converter = iconv_open(encoding, "UTF-8");
    MUST(iconv(converter, &(char *){text->data}, &(size_t){text->size}, &to, &room) == 0);
    iconv_close(converter);
    buffer_commit(&wide, to);
    buffer_release(text);
    *text = wide;
}

/* Returns the Content-Type. */
static const char *wrap(struct slice file, int32_t envelope, struct buffer *body)
{
    if (envelope == MULTIPART) {
        buffer_add_text(body, "--cut\r\nContent-Disposition: form-data; name=\"upload\"; "
                              "filename=\"1.in\"\r\n\r\n");
        buffer_add(body, file);
        buffer_add_text(body, "\r\n--cut--\r\n");
        return "multipart/form-data; boundary=cut";
    }
    if (envelope == URL_ENCODED) {
        buffer_add_text(body, "maze=");
        add_percent_encoded(body, file);
    } else if (envelope == JSON_TEXT) {
        json_put_open(body, NULL, '{');
        json_put_slice(body, "text", file);
        json_put_close(body, '}');
    } else {
        buffer_add(body, file);
    }
    return "application/x-www-form-urlencoded";
}

/* Square unless the header can tell its shape, or there is none. */
static struct walk_query random_problem(struct context *context, struct random *random,
                                        const int32_t *variant, int64_t k)
{
    const int32_t rows = random_between(random, 5, random_chance(random, 50) ? 12 : 70);
    const int32_t cols =
        variant[HEADER] >= ROWS_COLS_K ? rows + random_between(random, 1, 9) : rows;
    const bool is_tall = random_chance(random, 50);
    struct canvas canvas =
        canvas_new(context, random, is_tall ? cols : rows, is_tall ? rows : cols);
    canvas_sprinkle(&canvas, random_between(random, 0, 600), false);
    for (int32_t col = 0; col < canvas.grid.cols && k % 2; col++) {
        grid_set(&canvas.grid, (struct cell){0, col}, false);
        grid_set(&canvas.grid, (struct cell){canvas.grid.rows - 1, col}, false);
    }
    struct walk_query walk = walk_of_contest(canvas.maze, k);
    if (variant[MARKERS]) {
        walk.start = random_cell(random, &canvas.grid);
        walk.goal = (struct cell){(walk.start.row + 1) % canvas.grid.rows,
                                  random_cell(random, &canvas.grid).col};
    }
    grid_set(&canvas.grid, walk.start, true);
    grid_set(&canvas.grid, walk.goal, true);
    grid_set(&canvas.grid, (struct cell){2, 2}, true);
    return walk;
}

static void check_variant(struct random *random, const int32_t *variant)
{
    struct context *context = fresh_context();
    const int64_t k = random_between(random, 100, 600);
    const struct walk_query walk = random_problem(context, random, variant, k);
    struct buffer file = write_file(&walk, k, variant);
    if (variant[ENCODING] >= UTF16_LE && variant[ENVELOPE] != JSON_TEXT)
        recode(&file, variant[ENCODING] == UTF16_LE ? "UTF-16LE" : "UTF-16BE");
    struct buffer body = new_buffer();
    struct buffer query = new_buffer();
    buffer_add_text(&query, "echo=true&path=none");
    if (symbols[variant[SYMBOLS]][0][0] == '1' && random_chance(random, 50))
        buffer_add_text(&query, "&wall=1");
    if (variant[HEADER] >= ROWS_COLS || (variant[HEADER] == ROWS_COLS_K && variant[SYMBOLS]))
        buffer_format(&query, "&k=%jd", k);
    struct question question = {&solve_operation, buffer_string(&query), NULL, {0}};
    question.content_type = wrap(buffer_slice(&file), variant[ENVELOPE], &body);
    question.body = buffer_slice(&body);
    struct request request;
    ask(&request, context->arena.account->budget, &question);
    EXPECT(!request.context.report.error.code, "%s\n%s", request.context.report.error.detail,
           buffer_string(&file));

    struct buffer expected = new_buffer();
    json_put_cell(&expected, "start", walk.start);
    json_put_cell(&expected, "goal", walk.goal);
    buffer_format(&expected, ",\"sizes\":[5,3,1],\"durations\":[%jd,%jd]", k, k);
    json_put_grid(context, &expected, "maze", &walk.maze->grid);
    EXPECT(slice_find(buffer_slice(&request.reply), buffer_slice(&expected)) != NOWHERE,
           "misread:\n%s", buffer_string(&file));
    request_release(&request);
    buffer_release(&expected);
    buffer_release(&query);
    buffer_release(&body);
    buffer_release(&file);
}

TEST(each_variant_alone)
{
    struct random random = {1};
    for (int aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        int32_t variant[ASPECT_COUNT] = {0};
        for (; variant[aspect] < choices[aspect]; variant[aspect]++)
            check_variant(&random, variant);
    }
}

TEST(random_mixes_with_and_without_avx2)
{
    for (uint64_t seed = 0; seed < 2500; seed++) {
        struct random random = {seed};
        int32_t variant[ASPECT_COUNT] = {0};
        const int32_t percent = random_between(&random, 5, 100);
        for (int aspect = 0; aspect < ASPECT_COUNT; aspect++)
            if (random_chance(&random, percent))
                variant[aspect] = random_between(&random, 0, choices[aspect] - 1);
        cpu_allow_avx2(seed % 2);
        check_variant(&random, variant);
    }
}

static void write_blank_floor(struct buffer *text, const struct walk_query *walk,
                              const char *separator, bool trims)
{
    for (struct cell cell = {0}; cell.row < walk->maze->grid.rows; cell.row++) {
        size_t end = text->size;
        for (cell.col = 0; cell.col < walk->maze->grid.cols; cell.col++) {
            const char *symbol = grid_is_floor(&walk->maze->grid, cell) ? "" : "#";
            symbol = cell_equal(cell, walk->start) ? "S" : symbol;
            symbol = cell_equal(cell, walk->goal) ? "E" : symbol;
            buffer_format(text, "%s%s", cell.col ? separator : "",
                          *symbol || *separator ? symbol : " ");
            end = *symbol ? text->size : end;
        }
        buffer_truncate(text, trims ? end : text->size);
        buffer_add_char(text, '\n');
    }
}

/* Only a trimmed file without a header has lost its margins for good, so none is written. */
TEST(blank_floor_gives_the_right_answer_or_says_that_it_guessed)
{
    int certain = 0;
    for (uint64_t seed = 0; seed < 20000; seed++) {
        struct random random = {seed};
        struct context *context = fresh_context();
        struct walk_query walk = random_walk(context, &random, 7);
        struct canvas canvas = {context, &random, walk.maze->grid, walk.maze};
        canvas_sprinkle(&canvas, 300, false);
        grid_set(&walk.maze->grid, walk.start, true);
        grid_set(&walk.maze->grid, walk.goal, true);
        walk.walker = walker_of_size(1);
        if (cell_equal(walk.start, walk.goal) || walk.maze->grid.cols == 1)
            continue;

        struct buffer text = buffer_over((char[256]){0}, 256);
        if (seed % 3)
            buffer_format(&text, "%d %d\n", walk.maze->grid.rows, walk.maze->grid.cols);
        write_blank_floor(&text, &walk, seed % 2 ? "," : "", seed % 3 == 2);
        struct request request;
        ask(&request, context->arena.account->budget,
            &(struct question){&solve_operation, "sizes=1&format=text", NULL, buffer_slice(&text)});
        int64_t answer = 0;
        if (slice_to_integer(buffer_slice(&request.reply), &answer) &&
            !request.context.report.warning_count) {
            EXPECT(answer == naive_walk(context, &walk, NO_MISTAKE), "misread:\n%s",
                   buffer_string(&text));
            certain++;
        }
        request_release(&request);
    }
    EXPECT(certain > 12000, "only %d were read without doubt", certain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_variant_alone),
        cmocka_unit_test(blank_floor_gives_the_right_answer_or_says_that_it_guessed),
        cmocka_unit_test(random_mixes_with_and_without_avx2),
    };
    return RUN_TESTS(tests);
}
