/* An array of rows: strings, which are read as the rows of a file are, or a matrix of cells. */
#include "read/cells/roles.h"
#include "read/source.h"
#include "read/text/literal_readings.h"
#include "read/text/rows.h"
#include "wire/array_literal.h"
#include "wire/json_sniff.h"

bool view_array(struct source *source)
{
    struct context *context = source->context;
    const struct slice text = source->document.text;
    source->tree = source->document.array;
    if (!source->tree &&
        !array_literal_scan(context, text, source->options->accepts_points, &source->array))
        return false;
    if (!source->tree && !source->array.is_found && json_sniff(text) &&
        !json_parse_sniffed(context, text, &source->tree))
        return false;
    if (source->tree && !array_rows_from_json(context, source->tree, &source->array))
        return false;
    return !source->array.is_found || !source->options->numbers.count ||
           FAIL(&context->report, CAUSE(BAD_SHAPE, .option = "numbers"),
                "An array has no numbers round its rows. Leave out `numbers=` or send the whole "
                "file.");
}

static bool refuse_flaw(struct report *report, const struct array_rows *array)
{
    const long long line = array->flaw_line;
    switch (array->flaw) {
    case ARRAY_MISTYPED:
        return FAIL(
            report, CAUSE(BAD_OPTION, .place = {line, 1}, .option = "maze"),
            "Row %lld of maze has the wrong type. The rows are all strings, or all arrays of "
            "cells, so a flat list needs brackets round each row.",
            line);
    case ARRAY_LINE_BREAK:
        return FAIL(report, CAUSE(BAD_SHAPE, .place = {line, 1}),
                    "Row %lld of maze has a line break in its middle. Give one string a row, "
                    "or the whole file as text.",
                    line);
    case ARRAY_ELIDED:
        return FAIL(report, CAUSE(BAD_SHAPE),
                    "The array has \"...\" where cells were left out in printing. Print it "
                    "whole, with tolist() or numpy.savetxt().");
    case ARRAY_PARTED:
        return FAIL(
            report, CAUSE(AMBIGUOUS, .place = {line, 1}),
            "Line %lld is an empty line or a comment between rows that have no outer brackets. "
            "Remove it if they belong together, or else send one maze at a time.",
            line);
    default:
        return FAIL(report, CAUSE(BAD_SHAPE),
                    "More text follows the array, or its rows are not assigned in order from 0. "
                    "Send the array alone, and give any start and "
                    "goal as options.");
    }
}

struct matrix {
    struct context *context;
    struct slice text;
};

static struct located_symbol locate(const void *origin, struct cell cell)
{
    const struct matrix *matrix = origin;
    struct slice rest = matrix->text;
    for (int32_t row = 0; row < cell.row && context_spend(matrix->context, 20); row++)
        context_spend(matrix->context, slice_cut(&rest, '\n').size / 16);
    for (int32_t col = 0; col < cell.col && context_spend(matrix->context, 20); col++)
        slice_cut(&rest, VALUE_END);
    return (struct located_symbol){{cell.row + 1, cell.col + 1},
                                   excerpt(slice_cut(&rest, VALUE_END))};
}

static size_t count_cells(struct context *context, struct slice row)
{
    size_t count = 0;
    for (size_t i = 0; context_scans(context, i, row.size); i++)
        count += row.data[i] == VALUE_END;
    return count;
}

static bool put_cell(struct source *source, struct slice text, struct symbol_grid *grid, char *to)
{
    double number = 0;
    if (cell_is_number(&source->symbols, text, &number))
        return symbol_grid_put_number(source->context, &source->symbols, number, grid, to);
    const uint32_t character = text.size ? fold_character(utf8_take(&text)) : UTF8_BROKEN;
    *to = (char)code_of_character(&source->symbols, character);
    if (text.size && (fold_character(utf8_take(&text)) || text.size))
        *to = (char)CODE_BROKEN;
    return true;
}

static bool read_matrix(struct source *source, struct slice text, size_t cols,
                        struct parsed_input *parsed)
{
    struct context *context = source->context;
    struct symbol_grid grid;
    char *to = symbol_grid_create(context, (size_t)source->array.count, cols, &grid);
    if (!to || !symbol_table_list_values(context, &source->symbols))
        return false;
    grid.locate = locate;
    grid.origin = &(struct matrix){context, text};
    while (text.size)
        for (struct slice row = slice_cut(&text, '\n'); row.size; to++)
            if (!put_cell(source, slice_cut(&row, VALUE_END), &grid, to) ||
                !context_spend(context, 20))
                return false;
    return roles_read(context, &source->symbols, &grid, parsed);
}

static bool read_strings(struct source *source, struct slice text, struct parsed_input *parsed)
{
    literal_wall_find(source->context, text, &source->symbols);
    if (!normalize_text(source->context, &source->symbols, text, &source->normalized))
        return false;
    const struct slice rows = slice_drop_any(slice_skip_any(source->normalized.text, "\n"), "\n");
    return rows_read(&source->normalized, &(struct layout){.kind = ROWS_OF_ARRAY, .rows = rows},
                     parsed);
}

/* Consumes a first row such as (3, 4), if that is the size of the rest. */
static void skip_size(struct source *source, struct slice *text)
{
    struct slice rest = *text;
    struct slice first = slice_cut(&rest, '\n');
    const struct slice below = rest;
    const size_t cols = count_cells(source->context, slice_cut(&rest, '\n'));
    int64_t size[2];
    if (cols != 2 && slice_to_integer(slice_cut(&first, VALUE_END), &size[0]) &&
        slice_to_integer(slice_cut(&first, VALUE_END), &size[1]) && !first.size &&
        size[0] == source->array.count - 1 && size[1] == (int64_t)cols && cols) {
        *text = below;
        source->array.count--;
    }
}

bool is_array(const struct source *source)
{
    return source->array.is_found;
}

bool read_array(struct source *source, struct parsed_input *parsed)
{
    const struct array_rows *array = &source->array;
    struct slice text = {array->count ? array->text.items : "", array->text.count};
    if (array->flaw)
        return refuse_flaw(&source->context->report, array);
    if (array->has_title)
        report_warning(&source->context->report, WARNING_SKIPPED_TEXT,
                       "The text above the array was skipped.");
    if (array->is_matrix)
        skip_size(source, &text);
    size_t cols = 0;
    struct slice rest = text;
    for (int64_t row = 1; array->is_matrix && rest.size; row++) {
        const size_t count = count_cells(source->context, slice_cut(&rest, '\n'));
        cols = row == 1 ? count : cols;
        if (!context_spend(source->context, 20 + count) || count != cols)
            return FAIL(&source->context->report,
                        CAUSE(BAD_SHAPE, .place = {row, (int64_t)MIN(count, cols) + 1}),
                        "Row %lld has %zu cells, but the first has %zu. Give all rows one width.",
                        (long long)row, count, cols);
    }

    parsed->could_be_points = cols == 2 && !array->has_non_number;
    if ((parsed->could_be_points || !array->count) && source->options->accepts_points &&
        !source->document.array)
        return read_point_matrix(source->context, text, parsed);
    symbol_table_settle_plus(&source->symbols, text);
    return array->is_matrix ? read_matrix(source, text, cols, parsed)
                            : read_strings(source, text, parsed);
}
