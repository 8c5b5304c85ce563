/* An array of rows: strings, which are read as the rows of a file are, or a matrix of cells. */
#include "read/cells/array_spans.h"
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
    if (!source->tree && source->options->listed)
        return true;
    if (!source->tree &&
        !array_literal_scan(context, text, source->options->accepts_points, &source->array))
        return false;
    if (!source->tree && !source->array.is_found && json_sniff(text) &&
        !json_parse_sniffed(context, text, NULL, &source->tree))
        return false;
    if (source->tree && !array_rows_of_json(context, source->tree, &source->array))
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

/* The rows that are left of a tape. */
struct matrix {
    struct context *context;
    struct slice cells;
    struct tape_reader reader;
    size_t rows;
    size_t cols;
};

static struct located_symbol locate(const void *origin, struct cell cell)
{
    const struct matrix *matrix = origin;
    const size_t index = (size_t)cell.row * (matrix->cols + 1) + (size_t)cell.col;
    struct tape_reader reader = matrix->reader;
    tape_value value = 0;
    for (size_t i = reader.tape->values.count ? 0 : index;
         context_scans(matrix->context, i, index + 1); i++)
        value = tape_take(&reader, matrix->cells.data[i]);
    return (struct located_symbol){{cell.row + 1, cell.col + 1}, tape_text(reader.tape, value)};
}

static bool read_matrix(struct source *source, const struct matrix *matrix,
                        struct parsed_input *parsed)
{
    struct context *context = source->context;
    struct symbol_grid marks;
    struct symbol_grid grid;
    if (!symbol_grid_view(context, matrix->cells, matrix->rows, matrix->cols, &marks) ||
        !symbol_table_list_values(context, &source->symbols) ||
        !symbol_grid_decode(context, &source->symbols, &marks, matrix->reader, &grid))
        return false;
    grid.locate = locate;
    grid.origin = matrix;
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
static void skip_size(struct matrix *matrix)
{
    struct matrix rest = *matrix;
    const struct slice first = slice_cut(&rest.cells, '\n');
    const size_t cols = slice_cut(&(struct slice){rest.cells.data, rest.cells.size}, '\n').size;
    int64_t size[2];
    if (first.size == 2 && cols != 2 && cols &&
        tape_take_whole(&rest.reader, first.data[0], &size[0]) &&
        tape_take_whole(&rest.reader, first.data[1], &size[1]) && size[0] == (int64_t)--rest.rows &&
        size[1] == (int64_t)cols)
        *matrix = rest;
}

static bool find_width(struct matrix *matrix)
{
    struct slice rest = matrix->cells;
    for (int64_t row = 1; rest.size; row++) {
        const size_t count = slice_cut(&rest, '\n').size;
        matrix->cols = row == 1 ? count : matrix->cols;
        if (!context_spend(matrix->context, 10 + count / 16) || count != matrix->cols)
            return FAIL(&matrix->context->report,
                        CAUSE(BAD_SHAPE, .place = {row, (int64_t)MIN(count, matrix->cols) + 1}),
                        "Row %lld has %zu cells, but the first has %zu. Give all rows one width.",
                        (long long)row, count, matrix->cols);
    }
    return true;
}

bool is_array(const struct source *source)
{
    return source->array.is_found;
}

bool read_array(struct source *source, struct parsed_input *parsed)
{
    const struct array_rows *array = &source->array;
    struct matrix matrix = {.context = source->context,
                            .cells = tape_cells(&array->tape),
                            .reader = tape_read(&array->tape),
                            .rows = (size_t)array->count};
    if (array->flaw)
        return refuse_flaw(&source->context->report, array);
    if (array->has_title)
        report_warning(&source->context->report, WARNING_SKIPPED_TEXT,
                       "The text above the array was skipped.");
    if (array->is_matrix) {
        skip_size(&matrix);
        if (!find_width(&matrix))
            return false;
    }

    parsed->could_be_points = matrix.cols == 2 && array->kinds == 1U << JSON_NUMBER;
    if ((parsed->could_be_points || !array->count) && source->options->accepts_points &&
        !source->document.array)
        return read_point_matrix(source->context, &array->tape, parsed);
    symbol_table_settle_plus(&source->symbols, matrix.cells);
    return (array->is_matrix ? read_matrix(source, &matrix, parsed)
                             : read_strings(source, matrix.cells, parsed)) &&
           array_spans_note(source->context, array, parsed->maze);
}
