#include "judge/from_sample/test_file.h"

#include "base/numeral.h"
#include "judge/words.h"

enum { WIDEST_GAP = 2 /* lines */ };

static bool find_fault(struct test_reader *reader, const char *fault)
{
    reader->fault = reader->fault ? reader->fault : fault;
    return false;
}

/* Consumes blank lines, and counts them. */
static int skip_gap(struct test_reader *reader)
{
    int count = 0;
    for (struct slice after = reader->rest; after.size; reader->rest = after, reader->line++) {
        struct slice line = slice_cut(&after, '\n');
        take_spaces(reader->context, &line);
        if (line.size || !context_spend(reader->context, 10))
            break;
        count += count < WIDEST_GAP;
    }
    return count;
}

static void note_gap(struct test_reader *reader, enum gap gap, int lines)
{
    if (reader->seen.gaps[gap] < 0)
        reader->seen.gaps[gap] = lines;
}

/* From `from` to where the reader is. */
static void note_frame(const struct test_reader *reader, const char *from, struct slice *frame)
{
    if (!frame->data)
        *frame = make_slice(from, (size_t)(reader->rest.data - from));
}

static struct slice take_filled_line(struct test_reader *reader)
{
    skip_gap(reader);
    reader->line++;
    return slice_cut(&reader->rest, '\n');
}

/* Adds those of one line to the *count that there are, and wants no more than `most`. */
static bool read_numbers(struct test_reader *reader, int64_t *numbers, int *count, int most)
{
    const int before = *count;
    struct slice line = take_filled_line(reader);
    while (line.size && context_spend(reader->context, 5)) {
        if (is_one_of(line.data[0], " \t\r,;()"))
            line = slice_skip(line, 1);
        else if (*count == most || !slice_take_digits(&line, &numbers[(*count)++]))
            break;
    }
    return (!line.size && *count > before) ||
           find_fault(reader, "A line does not hold the whole numbers that belong there.");
}

struct test_reader test_reader_begin(struct context *context, const struct test_form *form,
                                     struct slice text)
{
    struct test_reader reader;
    memset(&reader, 0, sizeof reader);
    memset(reader.seen.gaps, -1, sizeof reader.seen.gaps);
    reader.context = context;
    reader.form = form;
    reader.rest = text;
    reader.stated = form->case_style == CASE_ALONE ? 1 : -1;
    int count = 0;
    if (form->case_style == CASES_COUNTED)
        read_numbers(&reader, &reader.stated, &count, 1);
    return reader;
}

/* The index of the longest that the line begins with, or -1. */
static int find_symbol(const struct test_form *form, struct slice line)
{
    int found = -1;
    for (int i = 0; i < form->symbol_count; i++) {
        const char *const text = form->symbols[i].text;
        if (text[0] == line.data[0] && slice_starts(line, text) &&
            (found < 0 || strlen(text) > strlen(form->symbols[found].text)))
            found = i;
    }
    return found;
}

struct symbol_indices {
    VEC_OF(uint8_t);
};

static bool read_row(struct test_reader *reader, struct symbol_indices *cells)
{
    const struct test_form *form = reader->form;
    for (struct slice line = take_filled_line(reader); line.size;) {
        const int symbol = find_symbol(form, line);
        if (symbol < 0 && !is_one_of(line.data[0], " \t\r,;"))
            return find_fault(reader, "A row has a symbol that the problem does not know.");
        if (!context_spend(reader->context, 10 + (size_t)form->symbol_count) ||
            (symbol >= 0 && !VEC_PUSH(&reader->context->scratch, cells, (uint8_t)symbol)))
            return false;
        line = slice_skip(line, symbol < 0 ? 1 : strlen(form->symbols[symbol].text));
    }
    return true;
}

static int32_t count_filled_lines(struct test_reader reader, struct slice text)
{
    int32_t count = 0;
    for (reader.rest = text; count < MAX_CELLS && take_filled_line(&reader).size;)
        count++;
    return count;
}

/* Where no number gives the width, the first row does. */
static bool read_rows(struct test_reader *reader, struct test_case *test)
{
    struct symbol_indices cells = {NULL, 0, 0};
    for (int32_t row = 0; row < test->rows; row++) {
        if (row && row % (test->rows / test->layers) == 0)
            note_gap(reader, GAP_OF_LAYERS, skip_gap(reader));
        if (!read_row(reader, &cells))
            return false;
        if (!row && !form_names_side(reader->form, NUMBER_COLS))
            test->cols = (int32_t)MIN(cells.count, (size_t)MAX_CELLS);
        if (!test->cols || cells.count != (size_t)(row + 1) * (size_t)test->cols ||
            cells.count > MAX_CELLS)
            return find_fault(reader, "A row is missing, or has not the width of the maze.");
    }
    test->cells = cells.items;
    return true;
}

static bool read_pairs(struct test_reader *reader, struct test_case *test)
{
    const struct test_form *form = reader->form;
    const bool is_floor = form->body == BODY_FLOOR_PAIRS;
    const bool is_column_first = number_names_have_cols_first(&form->numbers);
    const size_t area = (size_t)test->rows * (size_t)test->cols;
    test->cells = (uint8_t *)arena_take(&reader->context->scratch, area, 1);
    if (!test->cells || !context_fill(reader->context, test->cells, !is_floor, area))
        return false;
    for (int64_t left = test_case_number(form, test, NUMBER_COUNT, 0); left > 0; left--) {
        const char *const from = reader->rest.data;
        int64_t pair[2] = {0, 0};
        int count = 0;
        if (!read_numbers(reader, pair, &count, 2) || count < 2)
            return find_fault(reader, "A line does not hold a pair.");
        note_frame(reader, from, &reader->seen.pair);
        const int64_t row = pair[is_column_first] - form->numbers.base;
        const int64_t col = pair[!is_column_first] - form->numbers.base;
        if (row < 0 || row >= test->rows || col < 0 || col >= test->cols)
            return find_fault(reader, "A pair is outside the maze.");
        test->cells[row * test->cols + col] = is_floor;
        if (!VEC_PUSH(&reader->context->scratch, &test->pairs,
                      make_cell((int32_t)row, (int32_t)col)))
            return false;
    }
    return true;
}

static int64_t side_of(const struct test_form *form, const struct test_case *test,
                       enum number_name name, int64_t otherwise)
{
    const int64_t side =
        test_case_number(form, test, name, test_case_number(form, test, NUMBER_N, otherwise));
    return MIN(side, (int64_t)MAX_CELLS + 1);
}

/* A size that no number gives is fixed, unless the rows show it. */
static bool find_size(struct test_reader *reader, struct test_case *test)
{
    const struct test_form *form = reader->form;
    const struct range *limits = form->limits;
    const int64_t stated = test_case_number(form, test, NUMBER_LAYERS, limits[MEASURE_LAYERS].most);
    const int64_t layers = MIN(stated, (int64_t)MAX_CELLS + 1);
    const int64_t cols = side_of(form, test, NUMBER_COLS, limits[MEASURE_COLS].most);
    int64_t rows = layers * limits[MEASURE_ROWS].most;
    if (form_names_side(form, NUMBER_ROWS))
        rows = side_of(form, test, NUMBER_ROWS, 0) * (form_names(form, NUMBER_LAYERS) ? layers : 1);
    else if (form_has_rows(form) && form->case_style == CASE_ALONE)
        rows = count_filled_lines(*reader, reader->rest) -
               count_filled_lines(*reader, form->frames.below);
    if (layers < 1 || rows < 1 || cols < 1 || rows % layers || rows > MAX_CELLS / cols)
        return find_fault(reader, "The size is not that of a maze.");
    test->layers = (int32_t)layers;
    test->rows = (int32_t)rows;
    test->cols = (int32_t)cols;
    return true;
}

static bool has_size_of_zero(const struct test_form *form, const int64_t *numbers, int count)
{
    for (int i = 0; i < count; i++)
        if (form->numbers.of[i] <= NUMBER_LAYERS && numbers[i] == 0)
            return true;
    return false;
}

static bool is_at_end(struct test_reader *reader)
{
    const bool has_all = reader->count == reader->stated;
    if (has_all && reader->rest.size)
        find_fault(reader, "The file goes on after its last case.");
    if (!has_all && !reader->rest.size && (reader->stated >= 0 || !reader->count))
        find_fault(reader, "The file ends too soon.");
    return reader->has_ended = has_all || !reader->rest.size || reader->fault;
}

bool test_reader_next(struct test_reader *reader, struct test_case *test)
{
    const struct test_form *form = reader->form;
    const int gap = skip_gap(reader);
    const struct slice first = reader->rest;
    int count = 0;
    memset(test, 0, sizeof *test);
    if (is_at_end(reader))
        return false;
    while (count < form->numbers_above) {
        if (!read_numbers(reader, test->numbers, &count, form->numbers_above))
            return false;
        if (reader->stated < 0 && reader->count && has_size_of_zero(form, test->numbers, count)) {
            note_gap(reader, GAP_BEFORE_ENDING, gap);
            reader->seen.ending = first;
            reader->has_ended = true;
            return false;
        }
    }
    note_gap(reader, reader->count++ ? GAP_OF_CASES : GAP_AFTER_COUNT, gap);
    if (form_has_rows(form) || test_case_number(form, test, NUMBER_COUNT, 0))
        skip_gap(reader);
    note_frame(reader, first.data, &reader->seen.above);

    if (!find_size(reader, test) ||
        !(form_has_rows(form) ? read_rows(reader, test) : read_pairs(reader, test)))
        return false;
    const char *const below = reader->rest.data;
    while (count < form->numbers.count)
        if (!read_numbers(reader, test->numbers, &count, form->numbers.count))
            return false;
    note_frame(reader, below, &reader->seen.below);
    return test_case_complete(reader->context, &reader->context->scratch, form, test) &&
           (!test->fault || find_fault(reader, test->fault));
}

/* Writing. */

void frame_write(struct slice frame, const char *const *words, const char *line_end,
                 struct buffer *out)
{
    while (frame.size) {
        struct slice line = slice_cut(&frame, '\n');
        while (line.size && is_space(line.data[line.size - 1]))
            line.size--;
        for (int64_t number = 0; line.size;) {
            const struct slice before = line;
            if (!slice_take_digits(&line, &number))
                line = slice_skip(line, 1);
            buffer_add(out, words && is_digit(before.data[0])
                                ? slice_of(*words++)
                                : slice_head(before, before.size - line.size));
        }
        buffer_add_text(out, line_end);
    }
}

static void write_numbers(const struct test_form *form, struct slice frame, const int64_t *numbers,
                          int count, struct buffer *out)
{
    struct numeral numerals[MAX_NAMED_NUMBERS];
    const char *words[MAX_NAMED_NUMBERS];
    for (int i = 0; i < count; i++) {
        numerals[i] = numeral_of_integer(numbers[i]);
        words[i] = numerals[i].text;
    }
    frame_write(frame, count ? words : NULL, form->line_end, out);
}

static void write_gap(const struct test_form *form, enum gap gap, struct buffer *out)
{
    for (int i = 0; i < form->frames.gaps[gap]; i++)
        buffer_add_text(out, form->line_end);
}

static void write_row(const struct test_form *form, const uint8_t *cells, int32_t count,
                      struct buffer *out)
{
    enum { STRETCH = 1024, LONGEST_CELL = 64 };
    char text[STRETCH + LONGEST_CELL];
    size_t size = 0;
    for (int32_t col = 0; col < count; col++) {
        for (const char *from = col ? form->separator : ""; *from;)
            text[size++] = *from++;
        for (const char *from = form->symbols[cells[col]].text; *from;)
            text[size++] = *from++;
        if (size >= STRETCH || col == count - 1) {
            buffer_add(out, make_slice(text, size));
            size = 0;
        }
    }
    buffer_add_text(out, form->line_end);
}

void test_write_opening(const struct test_form *form, int64_t case_count, struct buffer *out)
{
    if (form->case_style != CASES_COUNTED)
        return;
    write_numbers(form, slice_of("1"), &case_count, 1, out);
    write_gap(form, GAP_AFTER_COUNT, out);
}

void test_write_case(struct context *context, const struct test_form *form,
                     const struct test_case *test, bool is_first, struct buffer *out)
{
    if (!is_first)
        write_gap(form, GAP_OF_CASES, out);
    write_numbers(form, form->frames.above, test->numbers, form->numbers_above, out);
    for (int32_t row = 0; form_has_rows(form) && row < test->rows &&
                          context_spend(context, 20 + 4 * (size_t)test->cols);
         row++) {
        if (row && row % (test->rows / test->layers) == 0)
            write_gap(form, GAP_OF_LAYERS, out);
        write_row(form, test->cells + (size_t)row * (size_t)test->cols, test->cols, out);
    }
    const bool is_column_first = number_names_have_cols_first(&form->numbers);
    for (size_t i = 0; i < test->pairs.count && context_spend(context, 200); i++) {
        int64_t pair[2];
        pair[is_column_first] = test->pairs.items[i].row + form->numbers.base;
        pair[!is_column_first] = test->pairs.items[i].col + form->numbers.base;
        write_numbers(form, form->frames.pair, pair, 2, out);
    }
    write_numbers(form, form->frames.below, test->numbers + form->numbers_above,
                  form->numbers.count - form->numbers_above, out);
}

void test_write_ending(const struct test_form *form, struct buffer *out)
{
    if (form->frames.ending.size)
        write_gap(form, GAP_BEFORE_ENDING, out);
    frame_write(form->frames.ending, NULL, form->line_end, out);
}
