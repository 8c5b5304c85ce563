/* A random maze, written in each form alone and in random mixes of forms, reads back the same. */
#include <iconv.h>

#include "base/cpu.h"
#include "base/number.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/naive.h"
#include "support/shapes.h"
#include "wire/json_write.h"

/* A form is one choice for each aspect. Choice 0 is that of a clean file. */
enum aspect {
    SYMBOLS,
    SEPARATOR,
    HEADER,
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
enum { N_K, LABELLED, TWO_LINES, ROWS_COLS_K, HEADER_COUNT };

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

static void write_header(struct writing *writing, int32_t n, int64_t k)
{
    const int32_t header = writing->variant[HEADER];
    const char *gap = separators[MAX(writing->variant[SEPARATOR], 1)];
    begin_line(writing);
    write_data(writing, header == LABELLED ? "N = " : "");
    write_data(writing, numeral_of_integer(n).text);
    if (header == ROWS_COLS_K) {
        write_data(writing, gap);
        write_data(writing, numeral_of_integer(n).text);
    }
    if (header == TWO_LINES)
        begin_line(writing);
    else
        write_data(writing, gap);
    write_data(writing, header == LABELLED ? "k=" : "");
    write_data(writing, numeral_of_integer(k).text);
    write_data(writing, trailers[writing->variant[TRAILER]]);
}

static void write_line(struct writing *writing, const char *line)
{
    if (line) {
        begin_line(writing);
        buffer_add_text(&writing->text, line);
    }
}

static struct buffer write_file(const struct grid *grid, int64_t k, const int32_t *variant)
{
    struct writing writing = {.variant = variant, .text = new_buffer()};
    buffer_add_text(&writing.text, variant[ENCODING] == PLAIN_UTF8 ? "" : "\ufeff");
    write_line(&writing, titles[variant[TITLE]]);
    write_line(&writing, variant[FENCED] ? "```text" : NULL);
    write_header(&writing, grid->rows, k);
    for (struct cell cell = {0}; cell.row < grid->rows; cell.row++) {
        begin_line(&writing);
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            write_data(&writing, cell.col ? separators[variant[SEPARATOR]] : "");
            write_data(&writing, symbols[variant[SYMBOLS]][grid_is_floor(grid, cell)]);
        }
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

static void check_variant(struct random *random, const int32_t *variant)
{
    struct context *context = fresh_context();
    const int32_t n = random_between(random, 5, random_chance(random, 50) ? 12 : 70);
    const int64_t k = n + random_between(random, 1, 500);
    struct canvas canvas = canvas_new(context, random, n, n);
    canvas_sprinkle(&canvas, random_between(random, 0, 600), false);
    for (int32_t i = 0; i < n && k % 2; i++) {
        grid_set(&canvas.grid, (struct cell){0, i}, false);
        grid_set(&canvas.grid, (struct cell){n - 1, i}, false);
    }
    grid_set(&canvas.grid, (struct cell){2, 2}, true);

    struct buffer file = write_file(&canvas.grid, k, variant);
    if (variant[ENCODING] >= UTF16_LE && variant[ENVELOPE] != JSON_TEXT)
        recode(&file, variant[ENCODING] == UTF16_LE ? "UTF-16LE" : "UTF-16BE");
    struct buffer body = new_buffer();
    struct question question = {&solve_operation, "echo=true&path=none", NULL, {0}};
    if (symbols[variant[SYMBOLS]][0][0] == '1' && random_chance(random, 50))
        question.query = "echo=true&path=none&wall=1";
    question.content_type = wrap(buffer_slice(&file), variant[ENVELOPE], &body);
    question.body = buffer_slice(&body);
    struct request request;
    ask(&request, context->arena.account->budget, &question);
    EXPECT(!request.context.report.error.code, "%s\n%s", request.context.report.error.detail,
           buffer_string(&file));

    struct buffer expected = new_buffer();
    buffer_format(&expected, "\"durations\":[%jd,%jd]", k, k);
    json_put_grid(&expected, "maze", &canvas.grid);
    EXPECT(slice_find(buffer_slice(&request.reply), buffer_slice(&expected)) != NOWHERE,
           "misread:\n%s", buffer_string(&file));
    request_release(&request);
    buffer_release(&expected);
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

static void write_blank_floor(struct buffer *text, const struct walk_problem *walk,
                              const char *separator, bool trims)
{
    for (struct cell cell = {0}; cell.row < walk->grid.rows; cell.row++) {
        size_t end = text->size;
        for (cell.col = 0; cell.col < walk->grid.cols; cell.col++) {
            const char *symbol = grid_is_floor(&walk->grid, cell) ? "" : "#";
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
        struct walk_problem walk = random_walk(context, &random, 7);
        struct canvas canvas = {context, &random, walk.grid};
        canvas_sprinkle(&canvas, 300, false);
        grid_set(&walk.grid, walk.start, true);
        grid_set(&walk.grid, walk.goal, true);
        walk.walker = walker_of_size(1);
        if (cell_equal(walk.start, walk.goal) || walk.grid.cols == 1)
            continue;

        struct buffer text = buffer_over((char[256]){0}, 256);
        if (seed % 3)
            buffer_format(&text, "%d %d\n", walk.grid.rows, walk.grid.cols);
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
