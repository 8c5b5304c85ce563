#include "wire/array_rows.h"

#include <stdio.h>

void array_rows_note(struct array_rows *rows, enum array_flaw flaw, int64_t line)
{
    rows->flaw_line = rows->flaw ? rows->flaw_line : line;
    rows->flaw = rows->flaw ? rows->flaw : flaw;
}

static void end_line(struct array_rows *rows, bool is_matrix)
{
    if (rows->count++ == 0)
        rows->is_matrix = is_matrix;
    if (is_matrix != rows->is_matrix)
        array_rows_note(rows, ARRAY_MISTYPED, rows->count);
    *rows->tape.end++ = '\n';
}

void array_rows_end_row(struct array_rows *rows)
{
    end_line(rows, true);
}

void array_rows_add_string(struct array_rows *rows, struct slice row)
{
    if (!row.data)
        array_rows_note(rows, ARRAY_MISTYPED, rows->count + 1);
    row = row.data ? slice_skip_any(slice_drop_any(row, "\r\n"), "\r\n") : slice_of("");
    if (slice_has(row, '\n') || slice_has(row, '\r'))
        array_rows_note(rows, ARRAY_LINE_BREAK, rows->count + 1);
    if (row.data != rows->tape.end)
        memmove(rows->tape.end, row.data, row.size);
    rows->tape.end += row.size;
    end_line(rows, false);
}

static bool add_json_value(struct context *context, struct array_rows *rows,
                           const struct json *value)
{
    static const char *const words[] = {[JSON_NULL] = "null",
                                        [JSON_BOOLEAN] = "0",
                                        [JSON_ARRAY] = "[...]",
                                        [JSON_OBJECT] = "{...}"};
    char numeral[32];
    struct slice text = json_string(value);
    double number = 0;
    rows->kinds |= 1U << json_kind(value);
    if (json_number(value, &number))
        text = (struct slice){numeral, (size_t)snprintf(numeral, sizeof numeral, "%.17g", number)};
    else if (!text.data)
        text = slice_of(json_is_true(value) ? "1" : words[json_kind(value)]);
    return context_spend(context, 200 + text.size / 16) &&
           tape_add(&rows->tape, text, &(tape_value){0});
}

static const struct json *first_value(const struct json *row)
{
    return json_kind(row) == JSON_ARRAY ? json_first(row) : NULL;
}

bool array_rows_of_json(struct context *context, const struct json *array, struct array_rows *rows)
{
    if (json_scanned_rows(array)) {
        *rows = *json_scanned_rows(array);
        return true;
    }
    size_t size = 0;
    JSON_EACH(row, array) {
        size += 1 + json_string(row).size;
        for (const struct json *value = first_value(row); value && context_spend(context, 10);
             value = json_next(value))
            size++;
        context_spend(context, 10 + json_string(row).size / 8);
    }
    char *const room = context->is_late ? NULL : arena_take(&context->scratch, size, 1);
    if (!room)
        return false;
    *rows = (struct array_rows){.is_found = true, .tape = tape_in(&context->scratch, room)};
    JSON_EACH(row, array) {
        for (const struct json *value = first_value(row); value; value = json_next(value))
            if (!add_json_value(context, rows, value))
                return false;
        if (json_kind(row) == JSON_ARRAY)
            array_rows_end_row(rows);
        else
            array_rows_add_string(rows, json_string(row));
        if (!context_spend(context, 50 + json_string(row).size))
            return false;
    }
    return true;
}
