#include "read/text/named_numbers.h"

#include "base/number.h"
#include "maze/limits.h"
#include "read/text/line_labels.h"

/* The lines of numbers at one end of the text, from the outside in. Entry i is about the first i.
 */
struct margin {
    int lines;
    int count[MAX_NAMED_NUMBERS + 1];
    int rows[MAX_NAMED_NUMBERS + 1]; /* how much they look like rows of the maze */
    struct slice line[MAX_NAMED_NUMBERS + 1];
};

/* From 0 to 2: a point for the shape of a row, and one more if it has only 0 and 1. */
static int likeness_to_row(const struct row_likeness *likeness, struct slice line)
{

    return label_line(likeness, line) == LINE_ROW ? 1 + !slice_skip_any(line, "01 \t,;").size : 0;
}

/* False if the line is not one of numbers, or has more than there are names left. */
static bool margin_add(struct margin *margin, struct slice line, int wanted,
                       const struct row_likeness *likeness)
{
    int64_t values[MAX_NAMED_NUMBERS];
    const int before = margin->lines;
    const int count = numbers_of_line(line, values, wanted - margin->count[before]);
    if (count == 0)
        return false;
    margin->line[++margin->lines] = line;
    margin->count[before + 1] = margin->count[before] + count;
    margin->rows[before + 1] =
        margin->rows[before] + (likeness ? likeness_to_row(likeness, line) : 0);
    return true;
}

static bool is_title(const struct row_likeness *likeness, struct slice line)
{
    if (likeness)
        return label_line(likeness, line) == LINE_TITLE ||
               label_line(likeness, line) == LINE_ROW_OR_TITLE;
    return !slice_has(line, '(') &&
           (is_letter(line.data[0]) || (uint8_t)line.data[0] >= CODE_BLOCK || line.data[0] == '[');
}

static void find_top(const struct normalized_text *input, int wanted,
                     const struct row_likeness *likeness, struct margin *top,
                     const char **first_title)
{
    for (struct slice rest = input->text; rest.size;) {
        const struct slice line = text_trim(input, text_take_line(input, &rest));
        if (!line.size || margin_add(top, line, wanted, likeness))
            continue;
        if (!is_title(likeness, line))
            return;
        *first_title = *first_title ? *first_title : line.data;
    }
}

static void note_values(const struct number_names *names, const int64_t *values,
                        struct named_numbers *numbers)
{
    for (int i = 0; i < names->count; i++)
        numbers->of[names->of[i]] = (struct optional_int){true, values[i]};
}

/* Reads the outer `above` lines of the top and `below` lines of the bottom. */
static void read_margins(const struct normalized_text *input, const struct number_names *names,
                         const struct margin *top, int above, const struct margin *bottom,
                         int below, struct named_numbers *numbers)
{
    int64_t values[MAX_NAMED_NUMBERS] = {0};
    int count = 0;
    for (int i = 1; i <= above; i++)
        count += numbers_of_line(top->line[i], values + count, names->count - count);
    for (int i = below; i > 0; i--)
        count += numbers_of_line(bottom->line[i], values + count, names->count - count);
    note_values(names, values, numbers);

    struct slice data = input->text;
    if (below)
        data.size = (size_t)(bottom->line[below].data - data.data);
    if (above) {
        data = slice_skip(data, (size_t)(top->line[above].data - data.data));
        slice_cut(&data, '\n');
    }
    numbers->data = data;
    numbers->at = above ? top->line[1].data : bottom->line[below].data;
}

/* Whether they state a count of lines that the data does not have. */
static bool miscounts(const struct normalized_text *input, const struct named_numbers *numbers,
                      bool of_maze)
{
    const struct size_header header = named_numbers_header(numbers);
    const struct optional_int *count = &numbers->of[NUMBER_COUNT];
    const int64_t stated = of_maze ? header_rows(&header) : count->is_set ? count->value : -1;
    return stated >= 0 && stated != text_count_filled_lines(input, numbers->data);
}

/* A file that has lost its line breaks has all its numbers first. */
static bool take_prefix(const struct normalized_text *input, const struct number_names *names,
                        struct named_numbers *numbers)
{
    int64_t values[MAX_NAMED_NUMBERS];
    for (int i = 0; i < names->count; i++) {
        numbers->data = slice_skip_any(numbers->data, " \t,;");
        if (!slice_take_digits(&numbers->data, &values[i]))
            return false;
    }
    note_values(names, values, numbers);
    numbers->at = input->text.data;
    return true;
}

bool named_numbers_find(const struct normalized_text *input, const struct number_names *names,
                        const struct row_likeness *likeness, struct named_numbers *numbers)
{
    *numbers = (struct named_numbers){.data = input->text};
    if (names->count == 0)
        return true;
    if (!slice_has(slice_trim(input->text), '\n'))
        return take_prefix(input, names, numbers);

    struct margin top = {0};
    struct margin bottom = {0};
    const char *first_title = NULL;
    find_top(input, names->count, likeness, &top, &first_title);
    struct slice rest = input->text;
    while (margin_add(&bottom, text_take_last_line(input, &rest), names->count, likeness))
        continue;

    /* Of the ways to share the numbers between the two ends, the one that contradicts least. */
    int fewest = INT32_MAX;
    for (int above = top.lines, below = 0; above >= 0; above--) {
        while (below < bottom.lines && top.count[above] + bottom.count[below] < names->count)
            below++;
        if (top.count[above] + bottom.count[below] != names->count ||
            (above && below && top.line[above].data >= bottom.line[below].data))
            continue;
        struct named_numbers trial = {0};
        read_margins(input, names, &top, above, &bottom, below, &trial);
        const int conflicts =
            top.rows[above] + bottom.rows[below] + miscounts(input, &trial, likeness);
        numbers->could_lie_elsewhere |= conflicts == fewest;
        if (conflicts < fewest)
            *numbers = trial;
        fewest = MIN(fewest, conflicts);
    }
    numbers->first_title = first_title && first_title < numbers->data.data ? first_title : NULL;
    return fewest < INT32_MAX;
}

struct size_header named_numbers_header(const struct named_numbers *numbers)
{
    struct size_header header = {
        .at = numbers->at, .count = 2, .is_rows_cols = true, .is_named = true};
    for (int i = 0; i < 2; i++) {
        const struct optional_int size =
            numbers->of[numbers->of[NUMBER_N].is_set ? NUMBER_N : NUMBER_ROWS + i];
        header.numbers[i] = size.is_set ? MAX(size.value, 0) : ANY_SIZE;
    }
    return header;
}

/* `pair` is the row and the column. They take the place of any marker. */
static bool state_cell(struct context *context, const struct optional_int pair[2], int base,
                       struct markers *markers)
{
    if (!pair[0].is_set)
        return true;
    int32_t at[2];
    for (int i = 0; i < 2; i++)
        at[i] = (int32_t)MIN(MAX(pair[i].value, -MAX_CELLS), MAX_CELLS + 1) - base;
    *markers = (struct markers){.are_coordinates = true};
    return VEC_PUSH(&context->arena, &markers->cells, (struct cell){at[0], at[1]});
}

bool named_numbers_interpret(const struct normalized_text *input, const struct number_names *names,
                             const struct named_numbers *numbers, struct parsed_input *parsed)
{
    if (numbers->first_title)
        text_warn_skipped(input, numbers->first_title);
    if (numbers->could_lie_elsewhere)
        report_warning(
            &input->context->report, WARNING_ASSUMED,
            "The lines at both ends of the data could be those of `numbers=` and the upper ones "
            "were taken. If that is wrong, move the numbers to the top of the file.");
    parsed->stated =
        (struct stated_numbers){.k = numbers->of[NUMBER_K], .time = numbers->of[NUMBER_TIME]};
    return state_cell(input->context, &numbers->of[NUMBER_START_ROW], names->base,
                      &parsed->starts) &&
           state_cell(input->context, &numbers->of[NUMBER_GOAL_ROW], names->base, &parsed->goals);
}
