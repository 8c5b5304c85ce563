#include "read/text/cases.h"

#include "read/cells/symbol_lists.h"
#include "read/text/cell_syntax.h"
#include "read/text/layout_report.h"
#include "read/text/number_reader.h"
#include "read/text/record.h"

/* What follows the numbers of each case. The first case shows it, if the options do not. */
enum body { BODY_UNKNOWN, BODY_ROWS, BODY_PAIRS };

struct splitter {
    const struct normalized_text *input;
    const struct read_options *options;
    struct number_reader reader; /* between cases, it is at the end of a line */
    struct normalized_text unsplit;
    enum body body;
    int numbers_above; /* at most */
    struct file_cases *cases;
};

/* The numbers of one case, as far as they have been met. */
struct head {
    struct named_numbers numbers;
    int count;
};

static bool refuse_case(const struct splitter *splitter, const char *fault)
{
    const struct number_reader *reader = &splitter->reader;
    const char *const at = reader->line.size ? reader->line.data : reader->rest.data;
    const struct place place = text_place(splitter->input, at);
    return FAIL(
        &splitter->input->context->report, CAUSE(BAD_SHAPE, .place = place),
        "At line %lld, case %zu %s. Look for missing or surplus lines above, and check that "
        "`numbers=` names each number of a case, and that `cases=` fits the file.",
        (long long)place.line, splitter->cases->count + 1, fault);
}

static bool has_blank_floor(const struct splitter *splitter, int64_t rows)
{
    struct slice rest = splitter->reader.rest;
    for (int64_t row = 0; row < rows && rest.size; row++)
        text_take_line(splitter->input, &rest);
    const char *const first = splitter->reader.rest.data;
    return !has_visible_floor(splitter->input, (struct slice){first, (size_t)(rest.data - first)});
}

/* Blank lines are skipped, unless they are long enough to be a row of `blanks` cells. */
static bool take_line(struct splitter *splitter, int64_t blanks, struct slice *line)
{
    struct number_reader *reader = &splitter->reader;
    while (reader->rest.size) {
        *line = text_take_line(splitter->input, &reader->rest);
        reader->lines++;
        if (text_trim(splitter->input, *line).size || (blanks > 0 && line->size >= (size_t)blanks))
            return true;
    }
    return false;
}

static bool peek_line(struct splitter *splitter, struct slice *line)
{
    const struct number_reader before = splitter->reader;
    const bool has_line = take_line(splitter, 0, line);
    splitter->reader = before;
    return has_line;
}

static bool has_no_size(const struct head *head)
{
    for (int name = NUMBER_N; name <= NUMBER_LAYERS; name++)
        if (head->numbers.of[name].is_set && head->numbers.of[name].value <= 0)
            return true;
    return false;
}

/* Takes whole lines for as long as they hold numbers, until the case has `wanted`. */
static void take_numbers(struct splitter *splitter, int wanted, struct head *head)
{
    const struct number_names *names = &splitter->options->numbers;
    for (struct slice line; head->count < wanted && peek_line(splitter, &line);) {
        int64_t values[MAX_NAMED_NUMBERS];
        const int count = numbers_of_line(line, values, wanted - head->count);
        if (!count)
            return;
        take_line(splitter, 0, &line);
        for (int i = 0; i < count; i++)
            head->numbers.of[names->of[head->count++]] = (struct optional_int){true, values[i]};
    }
}

/* Unless options name its symbols, a row of numbers has only 0 and 1. */
static bool is_at_row(struct splitter *splitter, int64_t cols)
{
    struct slice line;
    if (!peek_line(splitter, &line))
        return false;
    line = text_trim(splitter->input, line);
    const size_t fields = record_of(splitter->input, line).fields;
    return !numbers_of_line(line, (int64_t[MAX_NAMED_NUMBERS]){0}, MAX_NAMED_NUMBERS) ||
           (!slice_skip_any(line, "01" BETWEEN_NUMBERS).size &&
            (size_t)cols == (fields > 1 ? fields : line.size));
}

static bool take_rows(struct splitter *splitter, const struct size_header *size)
{
    if (size->numbers[0] == ANY_SIZE)
        return splitter->options->numbers.set & (1U << NUMBER_N | 1U << NUMBER_ROWS)
                   ? refuse_case(splitter, "does not begin with its size")
                   : FAIL(&splitter->input->context->report,
                          CAUSE(MISSING_OPTION, .option = "numbers"),
                          "Nothing says how many rows a case has. Name the numbers above each, as "
                          "in `numbers=rows,cols`. If there are none, give their side as `n=`.");
    const int64_t blanks = has_blank_floor(splitter, size->numbers[0]) ? size->numbers[1] : 0;
    struct slice first = {0};
    struct slice line = {0};
    for (int64_t row = 0; row < size->numbers[0]; row++) {
        if (!take_line(splitter, blanks, &line))
            return refuse_case(splitter, "has fewer rows than it says, as the file ends");
        first = row ? first : line;
    }
    const bool ends_in_header =
        !blanks && numbers_of_line(line, (int64_t[MAX_NAMED_NUMBERS]){0}, MAX_NAMED_NUMBERS) > 1 &&
        record_of(splitter->input, first).fields == 1;
    return !ends_in_header || refuse_case(splitter, "has fewer rows than it says");
}

static bool take_pairs(struct splitter *splitter, int64_t count)
{
    struct number_reader *reader = &splitter->reader;
    for (int64_t i = 0, value = 0; i / 2 < count; i++)
        if (!number_reader_take(reader, &value))
            return refuse_case(splitter, "has fewer pairs than it says");
    if (!number_reader_is_at_line_end(reader))
        return refuse_case(splitter, "has more pairs than it says");
    reader->line.size = 0;
    return true;
}

/* The numbers that are not above its rows are below them. */
static bool take_body(struct splitter *splitter, struct head *head)
{
    const struct size_header size = named_numbers_size(&head->numbers, splitter->options);
    if (splitter->body == BODY_UNKNOWN)
        splitter->body =
            head->count && !is_at_row(splitter, size.numbers[1]) ? BODY_PAIRS : BODY_ROWS;
    if (splitter->body == BODY_ROWS && !take_rows(splitter, &size))
        return false;
    take_numbers(splitter, splitter->options->numbers.count, head);
    if (head->count < splitter->options->numbers.count) {
        number_reader_seek(&splitter->reader);
        return refuse_case(splitter, "does not have the numbers that are named");
    }
    return splitter->body == BODY_ROWS ||
           take_pairs(splitter, head->numbers.of[NUMBER_COUNT].value);
}

/* The source from `at` on. Each call goes on where the last one ended, which keeps them linear. */
static const char *source_at(struct splitter *splitter, const char *at)
{
    struct normalized_text *unsplit = &splitter->unsplit;
    unsplit->source = text_source_from(unsplit, at);
    unsplit->text = slice_skip(unsplit->text, (size_t)(at - unsplit->text.data));
    return unsplit->source.data;
}

static bool add_case(struct splitter *splitter, const struct number_reader *at_start)
{
    struct context *context = splitter->input->context;
    if (splitter->cases->count == MAX_CASES)
        return FAIL(&context->report, CAUSE(TOO_LARGE, .option = "cases", .limit = MAX_CASES),
                    "The file has more than %d cases, which is the most. Split it.", MAX_CASES);
    const char *const first = source_at(splitter, at_start->rest.data);
    const char *const end = source_at(splitter, splitter->reader.rest.data);
    return VEC_PUSH(&context->arena, splitter->cases,
                    (struct file_case){{first, (size_t)(end - first)}, at_start->lines});
}

static bool take_count(struct splitter *splitter, int64_t *count)
{
    struct slice line = splitter->input->text;
    if (take_line(splitter, 0, &line) && numbers_of_line(line, count, 1) && *count >= 0)
        return true;
    return FAIL(&splitter->input->context->report,
                CAUSE(BAD_SHAPE, .place = text_place(splitter->input, line.data)),
                "The file begins with \"%s\", and not with a line of just the count of its cases. "
                "If it has none, give `cases=all`.",
                text_rest_of_line(splitter->input, line.data).text);
}

/* `count` is -1 if the file has none. */
static bool check_end(struct splitter *splitter, int64_t count)
{
    const size_t found = splitter->cases->count;
    struct report *report = &splitter->input->context->report;
    struct slice line;
    if (take_line(splitter, 0, &line))
        return FAIL(report, CAUSE(BAD_SHAPE, .place = text_place(splitter->input, line.data)),
                    "The file goes on with \"%s\" after %zu cases, where %s ends it. Remove the "
                    "rest, or check `numbers=` and `cases=`.",
                    text_rest_of_line(splitter->input, line.data).text, found,
                    count < 0 ? "a size of 0" : "its count");
    if (count >= 0 && found < (size_t)count)
        return FAIL(report, CAUSE(BAD_SHAPE),
                    "The file should hold %lld cases, but ends after %zu. Look for missing lines.",
                    (long long)count, found);
    return found || FAIL(report, CAUSE(BAD_SHAPE), "The file holds no case.");
}

static bool split(struct splitter *splitter, int64_t count)
{
    for (struct slice line;
         splitter->cases->count < (uint64_t)count && peek_line(splitter, &line);) {
        const struct number_reader at_start = splitter->reader;
        struct head head = {0};
        take_numbers(splitter, splitter->numbers_above, &head);
        if (has_no_size(&head) && count < 0)
            break;
        if (!take_body(splitter, &head))
            return false;
        if (splitter->reader.lines == at_start.lines)
            return refuse_case(splitter, "has neither numbers nor rows");
        if (!add_case(splitter, &at_start))
            return false;
    }
    return check_end(splitter, count);
}

/* Rows of digits look like numbers. So if the file does not split with all numbers above the rows,
 * it is tried with fewer. The first try has the error. */
static bool split_at_any_place(struct splitter first, int64_t count)
{
    struct context *context = first.input->context;
    struct splitter splitter = first;
    if (split(&splitter, count))
        return true;
    const struct error error = context->report.error;
    while (first.body != BODY_PAIRS && error.code == ERROR_BAD_SHAPE && --first.numbers_above > 0) {
        splitter = first;
        splitter.cases->count = 0;
        context->report.error.code = ERROR_NONE;
        if (split(&splitter, count) && splitter.body == BODY_ROWS)
            return true;
    }
    context->report.error = error;
    return false;
}

static bool has_marker(const struct normalized_text *input)
{
    for (int code = 0; code < CODE_COUNT; code++)
        if (input->table->roles[code] >= ROLE_START && !is_digit((char)code) &&
            context_spend(input->context, input->text.size / 16) &&
            slice_has(input->text, (char)code))
            return true;
    return false;
}

bool cases_split(struct context *context, const struct read_options *options, bool are_counted,
                 struct slice text, struct file_cases *cases)
{
    struct symbol_table table;
    struct normalized_text input;
    if (!symbol_table_init(context, options, &table) ||
        !normalize_text(context, &table, text, &input))
        return false;
    if (options->may_have_lost_breaks && !slice_has(input.text, '\n'))
        return layout_check(&input, &(struct layout){.flaw = FLAW_LOST_BREAKS});

    const enum body body = options->listed             ? BODY_PAIRS
                           : symbols_named_by(options) ? BODY_ROWS
                                                       : BODY_UNKNOWN;
    struct splitter splitter = {
        &input, options, {&input, .rest = input.text}, input, body, options->numbers.count, cases};
    int64_t count = -1;
    cases->have_markers = has_marker(&input);
    return (!are_counted || take_count(&splitter, &count)) && split_at_any_place(splitter, count) &&
           !context->is_late && !context->arena.account->refusal;
}
