/*
 * The checker of a maze problem in which any fastest route is right. It compiles as C11 and as
 * C++14, and needs no library. It solves each test itself, and no message gives the answer away.
 *
 * The search, the rules and the verdicts are mazed's own text. What is particular to this problem
 * follows the words "The problem".
 */
#include "base/context.h"
#include "judge/standalone/conventions.h"
#include "judge/walk_verdict.h"
#include "judge/words.h"
#include "rules/search.h"
#include "rules/table.h"

enum role { WALL, FLOOR, START, GOAL };

struct symbol {
    const char *text;
    enum role role;
    const struct rule *rule; /* if it is a feature of one */
    int kind;
};

struct given_rule {
    const struct rule *rule;
    int64_t number;
};

static struct feature_map features;

/* The problem. `numbers` has a letter for each number above and below the rows: r and c for the
 * start, R and C for the goal. */
static const struct symbol symbols[] = {{".", FLOOR, NULL, 0}}; /* @symbols */
static const char numbers[] = "..";                             /* @numbers */
static const int lines_above = 1;                               /* @lines_above */
static const int lines_below = 0;                               /* @lines_below */
static const int base = 0;                                      /* @base */
static const bool escapes = false;                              /* @escapes */
static const bool start_is_exit = false;                        /* @start_is_exit */
static const bool wants_fewest_turns = false;                   /* @wants_fewest_turns */
static const struct given_rule given_rules[] = {{NULL, 0}};     /* @rules */

/* The template of an output with a route, and the output without one. */
static struct piece pieces[] = {{{"", 0}, FIELD_LETTERS}};     /* @pieces */
static struct template_line lines[] = {{pieces, 1, 0, false}}; /* @lines */
static const unsigned fields = 1U << FIELD_LETTERS;            /* @fields */
static const struct slice no_route = {"-1", 2};                /* @no_route */

static struct context the_context;
static struct board the_board;
static struct solved_walk the_walk;

static void need(bool has_memory)
{
    if (!has_memory)
        finish(JURY_FAULT, "There is not enough memory.");
}

/* A NUL follows the text, which is valid until the next call. */
static struct slice read_all(FILE *file)
{
    static char *bytes;
    size_t size = 0;
    for (size_t room = 1, last = 0; size == last; last = room, room *= 2) {
        char *const larger = (char *)realloc(bytes, room + 1);
        need(larger);
        bytes = larger;
        size += fread(bytes + size, 1, room - size, file);
    }
    bytes[size] = '\0';
    return make_slice(bytes, size);
}

/* The test. */

struct test {
    int32_t rows;
    int32_t cols;
    VEC_OF(uint8_t); /* the index of each cell's symbol */
    long values[sizeof numbers];
    size_t value_count;
};

/* The index of the longest that the line begins with, or -1. */
static int find_symbol(struct slice line)
{
    int found = -1;
    for (int i = 0; i < (int)COUNT_OF(symbols); i++)
        if (slice_starts(line, symbols[i].text) &&
            (found < 0 || strlen(symbols[i].text) > strlen(symbols[found].text)))
            found = i;
    return found;
}

static void read_row(struct slice line, struct test *test)
{
    const size_t before = test->count;
    while (line.size) {
        const int symbol = find_symbol(line);
        if (symbol < 0 && !is_one_of(line.data[0], " \t\r,;"))
            finish(JURY_FAULT, "The input has an unknown symbol.");
        need(symbol < 0 || VEC_PUSH(&the_context.arena, test, (uint8_t)symbol));
        line = slice_skip(line, symbol < 0 ? 1 : strlen(symbols[symbol].text));
    }
    if (test->rows++ && test->count - before != (size_t)test->cols)
        finish(JURY_FAULT, "The rows of the input differ in width.");
    test->cols = (int32_t)(test->count - before);
}

static void read_numbers(struct slice line, struct test *test)
{
    for (int64_t value = 0; line.size && test->value_count < sizeof numbers;
         line = slice_skip(line, 1))
        if (slice_take_digits(&line, &value))
            test->values[test->value_count++] = (long)MIN(value, (int64_t)MAX_CELLS);
}

static struct slice take_line(struct slice *rest)
{
    const struct slice line = slice_cut(rest, '\n');
    take_spaces(&the_context, rest);
    return line;
}

static void read_test(struct slice input, struct test *test)
{
    input = words_begin(&the_context, input);
    int count = 0;
    for (struct slice rest = input; rest.size; take_line(&rest))
        count++;
    for (int line = 0; line < count; line++) {
        if (line < lines_above || line >= count - lines_below)
            read_numbers(take_line(&input), test);
        else
            read_row(take_line(&input), test);
    }
    if (!test->count || test->count > MAX_CELLS || test->value_count != strlen(numbers))
        finish(JURY_FAULT, "The input has no rows, or not the right numbers round them.");
}

static void lay_out(const struct test *test)
{
    struct grid *floor = &the_board.floor;
    features.codes = (uint8_t *)arena_take_zeroed(&the_context.arena, test->count, 1);
    need(features.codes && grid_create(&the_context.arena, test->rows, test->cols, floor));
    for (size_t i = 0; i < test->count; i++) {
        const struct symbol *symbol = &symbols[test->items[i]];
        grid_set(floor, grid_cell(floor, i), symbol->role != WALL);
        if (symbol->rule) {
            features.codes[i] = (uint8_t)(test->items[i] + 1);
            features.of_code[features.codes[i]].rule = symbol->rule;
            features.of_code[features.codes[i]].kind = symbol->kind;
            features.count++;
        }
    }
    struct rule_set *rules = &the_board.rules;
    rules->features = &features;
    for (const struct given_rule *given = given_rules; given->rule; given++) {
        rules->of[rules->count].rule = given->rule;
        rules->of[rules->count++].number = given->number;
    }
    need(board_prepare(&the_context, &the_board));
}

/* The cell that two of the numbers give, else those that are marked, else the corner. */
static struct cells find_end(const struct test *test, const char *letters, enum role role,
                             struct cell corner)
{
    struct cells cells = {NULL, 0, 0};
    const char *const row = strchr(numbers, letters[0]);
    const char *const col = strchr(numbers, letters[1]);
    if (row && col)
        corner = make_cell((int32_t)test->values[row - numbers] - base,
                           (int32_t)test->values[col - numbers] - base);
    if (!grid_contains(&the_board.floor, corner))
        finish(JURY_FAULT, "An end is outside the maze.");
    for (size_t i = 0; !row && i < test->count; i++)
        need(symbols[test->items[i]].role != role ||
             VEC_PUSH(&the_context.arena, &cells, grid_cell(&the_board.floor, i)));
    need(cells.count || VEC_PUSH(&the_context.arena, &cells, corner));
    return cells;
}

static struct cells find_exits(struct cell start)
{
    const struct grid *floor = &the_board.floor;
    struct cells exits = {NULL, 0, 0};
    for (size_t i = 0; i < (size_t)grid_area(floor); i++) {
        const struct cell cell = grid_cell(floor, i);
        const bool is_on_edge =
            !cell.row || !cell.col || cell.row == floor->rows - 1 || cell.col == floor->cols - 1;
        if (is_on_edge && grid_is_floor(floor, cell) && (start_is_exit || !cell_equal(cell, start)))
            need(VEC_PUSH(&the_context.arena, &exits, cell));
    }
    return exits;
}

/* The solution, and the output. */

static void solve(const struct test *test)
{
    struct board_query query = board_query_from(find_end(test, "rc", START, make_cell(0, 0)));
    const struct cell start = query.starts.items[0];
    query.starts.count = 1;
    query.goals = escapes ? find_exits(start)
                          : find_end(test, "RC", GOAL, make_cell(test->rows - 1, test->cols - 1));
    query.wants_route = true;
    struct board_result result;
    need(!wants_fewest_turns ||
         arrivals_create(&the_context.arena, test->count, true, &query.arrivals));
    need(board_search(&the_context, &the_board, &query, &result));

    the_walk.board = &the_board;
    the_walk.goals = query.goals;
    the_walk.preference.kind = wants_fewest_turns ? PREFER_STRAIGHT : PREFER_ANY;
    the_walk.time = result.time;
    the_walk.route = result.route;
    the_walk.route.start = start;
    if (wants_fewest_turns && result.time > 0)
        need(prefer_route(&the_context, &the_board, the_walk.preference, query.arrivals,
                          query.goals, &the_walk.route, &result.goal));
}

static enum outcome judge_file(FILE *file, struct buffer *message)
{
    const struct judging judging = {{{lines, COUNT_OF(lines), 0, fields, {NULL, 0}, {NULL, 0}},
                                     {NULL, 1, 0, 0, no_route, {NULL, 0}},
                                     base},
                                    false,
                                    false,
                                    false,
                                    0,
                                    false};
    const enum language language = in_chinese ? LANGUAGE_CHINESE : LANGUAGE_ENGLISH;
    struct ruling ruling;
    struct blanks blanks;
    need(judge_walk(&the_context, &the_walk, &judging, read_all(file), &ruling));
    blanks.count = 0;
    ruling_set_blanks(&ruling, &judging.form, language, &blanks);
    message->size = 0;
    sentence_add(ruling.reason, language, &blanks, message);
    sentence_add(ruling.advice, language, &blanks, message);
    message->data[message->size] = '\0';
    return (enum outcome)ruling.verdict;
}

int main(int count, char **arguments)
{
    static struct test test;
    static char text[1024];
    const struct files files = open_files(count, arguments);
    read_test(read_all(files.input), &test);
    lay_out(&test);
    solve(&test);

    struct buffer message = buffer_over(text, sizeof text - 1);
    if (files.answer && judge_file(files.answer, &message) != ACCEPTED)
        finish(JURY_FAULT, "The jury's answer is not right.");
    if (!files.output)
        finish(BAD_FORMAT, sentence_table[SAY_NO_FILE].in[in_chinese]);
    finish(judge_file(files.output, &message), text);
}
