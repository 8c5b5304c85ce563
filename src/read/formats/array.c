#include "read/formats/array.h"

#include "base/numeral.h"
#include "read/cells/symbol_grid.h"
#include "read/cells/table.h"
#include "read/text/rows.h"
#include "wire/token.h"

static bool wrong_type(struct context *context, int64_t row)
{
    return FAIL(&context->report, CAUSE(BAD_OPTION, .place = {row, 1}, .option = "maze"),
                "Row %lld of maze has the wrong type. The rows are all strings, or all arrays of "
                "cells, so a flat list needs brackets round each row.",
                (long long)row);
}

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

/* Joins the rows into text, one to a line, so that they are read as rows of a file are. */
static bool read_strings(struct source *source, struct parsed_input *parsed)
{
    struct context *context = source->context;
    const struct json *array = source->document.array;
    size_t capacity = 0;
    JSON_EACH(member, array)
        capacity += context_spend(context, 20) ? json_string(member).size + 1 : 0;
    char *const text = arena_take(&context->scratch, capacity, 1);
    if (!text || context->is_late)
        return false;

    size_t size = 0;
    int64_t number = 0;
    JSON_EACH(member, array) {
        struct slice row = json_string(member);
        if (!row.data)
            return wrong_type(context, number + 1);
        number++;
        while (row.size && is_line_end(row.data[row.size - 1]))
            row.size--;
        row = slice_skip_any(row, "\r\n");
        if (slice_has(row, '\n') || slice_has(row, '\r'))
            return FAIL(&context->report, CAUSE(BAD_SHAPE, .place = {number, 1}),
                        "Row %lld of maze has a line break in its middle. Give one string a row, "
                        "or the whole file as text.",
                        (long long)number);
        if (!context_copy(context, text + size, row.data, row.size) || !context_spend(context, 20))
            return false;
        size += row.size;
        text[size++] = '\n';
    }
    if (!normalize_text(context, &source->symbols, (struct slice){text, size}, &source->normalized))
        return false;
    struct slice rows = slice_skip_any(source->normalized.text, "\n");
    while (rows.size && rows.data[rows.size - 1] == '\n')
        rows.size--;
    return rows_read(source, &(struct sections){.rows = rows, .is_array = true}, parsed);
}

static int32_t table_cell_of_json(struct symbol_table *symbols, const struct json *cell)
{
    double number = 0;
    if (json_number(cell, &number))
        return table_cell_of(number);
    if (json_kind(cell) == JSON_BOOLEAN)
        return json_is_true(cell);

    struct slice text = json_string(cell);
    struct slice rest = text;
    const struct token token = token_take(&rest);
    if (token.kind == TOKEN_NUMBER && !rest.size &&
        !(text.size > 1 && text.data[0] == '0' && is_digit(text.data[1])))
        return table_cell_of(token.number);

    const uint32_t character = text.size ? fold_character(utf8_take(&text)) : UTF8_BROKEN;
    while (text.size)
        if (fold_character(utf8_take(&text)))
            return TABLE_BROKEN;
    return TABLE_SYMBOL + symbol_table_meet(symbols, character);
}

static const struct json *member_at(const struct json *array, int32_t index)
{
    const struct json *member = json_first(array);
    while (index-- > 0)
        member = json_next(member);
    return member;
}

static struct located_symbol locate(const void *array, struct cell cell)
{
    const struct json *member = member_at(member_at(array, cell.row), cell.col);
    char numeral[32] = "?";
    double number = 0;
    if (json_number(member, &number))
        snprintf(numeral, sizeof numeral, "%.15g", number);
    const struct slice text = json_string(member).data ? json_string(member) : slice_of(numeral);
    return (struct located_symbol){{cell.row + 1, cell.col + 1}, excerpt(text)};
}

static bool read_matrix(struct source *source, struct parsed_input *parsed)
{
    struct context *context = source->context;
    const struct json *array = source->document.array;
    const size_t cols = json_count(json_first(array));
    int64_t rows = 0;
    JSON_EACH(row, array) {
        rows++;
        if (json_kind(row) != JSON_ARRAY)
            return wrong_type(context, rows);
        const size_t count = json_count(row);
        if (count != cols)
            return FAIL(&context->report,
                        CAUSE(BAD_SHAPE, .place = {rows, (int64_t)MIN(count, cols) + 1}),
                        "Row %lld has %zu cells, but the first has %zu. Give all rows one width.",
                        (long long)rows, count, cols);
    }

    int32_t *to = check_maze_size(context, (size_t)rows, cols)
                      ? arena_take(&context->scratch, (size_t)rows * cols, sizeof *to)
                      : NULL;
    if (!to)
        return false;
    const struct table table = {to, cols, (int32_t)rows, (int32_t)cols, false, locate, array};
    JSON_EACH(row, array)
        JSON_EACH(cell, row)
            *to++ = context_spend(context, 10) ? table_cell_of_json(&source->symbols, cell) : 0;
    return table_read(source, &table, parsed);
}

enum read_status read_json_array(struct source *source, struct parsed_input *parsed)
{
    if (!source->document.array)
        return READ_DECLINED;
    if (source->options->numbers.count) {
        report_error(
            &source->context->report, CAUSE(BAD_SHAPE, .option = "numbers"),
            "An array has no numbers round its rows. Leave out `numbers=` or send the whole file.");
        return READ_FAILED;
    }
    const struct json *first = json_first(source->document.array);
    return read_done_if(first && json_kind(first) == JSON_ARRAY ? read_matrix(source, parsed)
                                                                : read_strings(source, parsed));
}

bool array_holds_pairs(const struct json *array)
{
    JSON_EACH(pair, array) {
        if (json_kind(pair) != JSON_ARRAY || json_count(pair) != 2)
            return false;
        JSON_EACH(number, pair)
            if (json_kind(number) != JSON_NUMBER)
                return false;
    }
    return true;
}
