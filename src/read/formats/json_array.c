#include "read/formats/json_array.h"

#include "read/formats/grid_text.h"
#include "read/sheet.h"
#include "read/text/rows.h"

static bool wrong_type(struct context *context, int64_t row)
{
    return FAIL(&context->report, CAUSE(BAD_OPTION, .place = {row, 1}, .option = "maze"),
                "Row %lld of maze has the wrong type. The rows are all strings, or all arrays of "
                "cells.",
                (long long)row);
}

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

/* Joins the rows into text, one to a line, so that they are read as rows of a file are. */
static bool read_strings(struct context *context, const struct read_options *options,
                         const struct json *array, struct parsed_input *parsed)
{
    size_t capacity = 0;
    JSON_EACH(member, array)
        capacity += json_string(member).size + 1;
    char *const text = arena_take(&context->scratch, capacity, 1);
    if (!text)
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
        memcpy(text + size, row.data, row.size);
        size += row.size;
        text[size++] = '\n';
    }
    return text_read_rows(context, options, (struct slice){text, size}, parsed);
}

/* The code of a cell that is a digit or a string of one character, else CODE_BROKEN. */
static uint8_t cell_code(const struct symbol_table *table, const struct json *cell)
{
    struct slice text = json_string(cell);
    int64_t digit = 0;
    if (!text.data)
        return json_integer(cell, &digit) && digit >= 0 && digit <= 9 ? (uint8_t)('0' + digit)
                                                                      : CODE_BROKEN;
    const uint32_t character = text.size ? fold_character(utf8_take(&text)) : UTF8_BROKEN;
    while (text.size)
        if (fold_character(utf8_take(&text)))
            return CODE_BROKEN;
    return symbol_code(table, character);
}

static const struct json *member_at(const struct json *array, int32_t index)
{
    const struct json *member = json_first(array);
    while (index-- > 0)
        member = json_next(member);
    return member;
}

static bool refuse_cell(struct context *context, const struct json *array,
                        const struct sheet *sheet, const struct symbols *symbols)
{
    const struct cell cell = symbols->error_cell;
    const struct place place = {cell.row + 1, cell.col + 1};
    const char *code = &sheet->cells[cell.row * sheet->cols + cell.col];
    if ((uint8_t)*code == CODE_BROKEN)
        return FAIL(&context->report, CAUSE(BAD_SYMBOL, .place = place),
                    "Cell %lld of row %lld is neither a digit nor a string of one symbol. wall= "
                    "says which symbols are walls.",
                    (long long)place.column, (long long)place.line);
    const struct slice text = json_string(member_at(member_at(array, cell.row), cell.col));
    return symbols_refuse(&context->report, symbols, place,
                          excerpt(text.data ? text : (struct slice){code, 1}));
}

static bool read_matrix(struct context *context, const struct read_options *options,
                        const struct json *array, struct parsed_input *parsed)
{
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

    struct symbol_table table;
    struct sheet sheet;
    char *to = sheet_create(context, (size_t)rows, cols, &sheet);
    if (!to || !symbol_table_init(context, options, &table))
        return false;
    JSON_EACH(row, array)
        JSON_EACH(cell, row)
            *to++ = (char)cell_code(&table, cell);

    struct symbols symbols;
    if (!symbols_classify(context, &table, options, &sheet, &symbols, parsed))
        return false;
    return symbols.error ? refuse_cell(context, array, &sheet, &symbols)
                         : symbols_conclude(&context->report, &table, options, &symbols, parsed);
}

bool array_read_maze(struct context *context, const struct read_options *options,
                     const struct json *array, struct parsed_input *parsed)
{
    const struct json *first = json_first(array);
    return first && json_kind(first) == JSON_ARRAY ? read_matrix(context, options, array, parsed)
                                                   : read_strings(context, options, array, parsed);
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
