#include "wire/array_rows.h"

#include <stdio.h>

void array_rows_note(struct array_rows *rows, enum array_flaw flaw, int64_t line)
{
    rows->flaw_line = rows->flaw ? rows->flaw_line : line;
    rows->flaw = rows->flaw ? rows->flaw : flaw;
}

static bool append(struct context *context, struct array_rows *rows, struct slice text, char end)
{
    if (!VEC_RESERVE(&context->scratch, &rows->text, text.size + 1))
        return false;
    char *const to = rows->text.items + rows->text.count;
    rows->text.count += text.size + 1;
    to[text.size] = end;
    if (text.size == 1)
        *to = text.data[0];
    return context_spend(context, 10) &&
           (text.size <= 1 || context_copy(context, to, text.data, text.size));
}

static bool end_line(struct context *context, struct array_rows *rows, struct slice rest,
                     bool is_matrix)
{
    if (rows->count++ == 0)
        rows->is_matrix = is_matrix;
    if (is_matrix != rows->is_matrix)
        array_rows_note(rows, ARRAY_MISTYPED, rows->count);
    return append(context, rows, rest, '\n');
}

bool array_rows_add_value(struct context *context, struct array_rows *rows, struct slice value)
{
    const bool is_plain = value.size == 1 ? value.data[0] >= ' '
                                          : !slice_has(value, '\n') && !slice_has(value, VALUE_END);
    return append(context, rows, is_plain ? value : slice_of(""), VALUE_END);
}

bool array_rows_end_row(struct context *context, struct array_rows *rows)
{
    return end_line(context, rows, slice_of(""), true);
}

bool array_rows_add_string(struct context *context, struct array_rows *rows, struct slice row)
{
    if (!row.data)
        array_rows_note(rows, ARRAY_MISTYPED, rows->count + 1);
    row = row.data ? slice_skip_any(slice_drop_any(row, "\r\n"), "\r\n") : slice_of("");
    if (slice_has(row, '\n') || slice_has(row, '\r'))
        array_rows_note(rows, ARRAY_LINE_BREAK, rows->count + 1);
    return end_line(context, rows, row, false);
}

static bool add_json_value(struct context *context, struct array_rows *rows,
                           const struct json *value)
{
    static const char *const words[] = {
        [JSON_NULL] = "null", [JSON_ARRAY] = "[...]", [JSON_OBJECT] = "{...}"};
    char numeral[32];
    struct slice text = json_string(value);
    double number = 0;
    const bool is_number = json_number(value, &number);
    rows->has_non_number |= !is_number;
    if (json_kind(value) == JSON_BOOLEAN ||
        (is_number && number >= 0 && number <= 9 && number == (int)number))
        text = (struct slice){&"0123456789"[is_number ? (int)number : json_is_true(value)], 1};
    else if (is_number && context_spend(context, 200))
        text = (struct slice){numeral, (size_t)snprintf(numeral, sizeof numeral, "%.15g", number)};
    else if (!text.data)
        text = slice_of(words[json_kind(value)]);
    return array_rows_add_value(context, rows, text);
}

bool array_rows_from_json(struct context *context, const struct json *array,
                          struct array_rows *rows)
{
    *rows = (struct array_rows){.is_found = true};
    JSON_EACH(row, array) {
        const bool is_array = json_kind(row) == JSON_ARRAY;
        for (const struct json *value = is_array ? json_first(row) : NULL; value;
             value = json_next(value))
            if (!add_json_value(context, rows, value))
                return false;
        if (!(is_array ? array_rows_end_row(context, rows)
                       : array_rows_add_string(context, rows, json_string(row))))
            return false;
    }
    return true;
}
