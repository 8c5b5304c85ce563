#include "read/text/cell_syntax.h"

#include "read/text/record.h"

/* How the neighbouring cells of all rows meet. */
struct gap_stats {
    size_t lines;
    size_t rows;
    size_t joins;          /* they touch */
    size_t count;          /* separators lie between them */
    size_t hard_gaps;      /* not only spaces do */
    const char *mixed_row; /* the first with commas beside semicolons or tabs */
    bool has_even_gap;     /* so the cells are not simply spaced out */
    bool has_delimiter;    /* anywhere, even at the end of a row */
    bool alternates;
    bool double_spaced;
};

static void count_row_gaps(const struct normalized_text *input, struct slice row,
                           struct gap_stats *gaps)
{
    if (row.size && !slice_has(row, ' ') && !is_delimited(input, row)) {
        gaps->joins += row.size - 1;
        return;
    }
    size_t gap = 0;
    bool hard = false;
    for (size_t i = 1; context_scans(input->context, i, row.size); i++) {
        if (is_separator(input->table, row.data[i])) {
            gap++;
            hard |= row.data[i] != ' ';
        } else if (gap) {
            gaps->count++;
            gaps->hard_gaps += hard;
            gaps->has_even_gap |= gap % 2 == 0;
            gap = 0;
            hard = false;
        } else {
            gaps->joins += row.data[i] != ' ' && row.data[i - 1] != ' ';
        }
    }
}

static bool count_gaps(const struct normalized_text *input, struct slice rows,
                       struct gap_stats *gaps)
{
    *gaps = (struct gap_stats){.alternates = true, .double_spaced = true};
    for (size_t before = 0; rows.size; gaps->lines++) {
        const struct slice line = text_take_line(input, &rows);
        const struct slice row = text_trim(input, line);
        gaps->rows += row.size > 0;
        gaps->double_spaced &= gaps->lines % 2 == 0 || line.size == 0;
        gaps->alternates &= gaps->lines % 2 == 0 || (!row.size && line.size < before);
        before = line.size;
        gaps->has_delimiter |= slice_trim(line).size > row.size;
        count_row_gaps(input, row, gaps);
        if (!gaps->mixed_row && slice_has(row, ',') &&
            (slice_has(row, ';') ||
             (slice_has(row, '\t') && slice_find(row, slice_of(",\t")) == NOWHERE)))
            gaps->mixed_row = row.data;
    }
    return !input->context->is_late;
}

bool has_visible_floor(const struct normalized_text *input, struct slice text)
{
    const struct symbol_table *table = input->table;
    if ((table->settled && table->others != ROLE_FLOOR) ||
        (table->costs['1'] && !table->listed['1']))
        return true;
    for (size_t i = 0; context_scans(input->context, i, text.size); i++) {
        const char c = text.data[i];
        if (c != '\n' && !table->roles[(uint8_t)c] && !is_separator(table, c) &&
            (table->settled || usual_role((uint8_t)c) == ROLE_FLOOR))
            return true;
    }
    return false;
}

bool cell_syntax_find(const struct normalized_text *input, const struct layout *layout,
                      struct cell_syntax *syntax)
{
    const struct symbol_table *table = input->table;
    struct report *report = &input->context->report;
    struct gap_stats gaps;
    if (!count_gaps(input, layout->rows, &gaps))
        return false;

    const bool is_table = layout->kind == ROWS_OF_FIELDS;
    if (is_table && gaps.mixed_row)
        return FAIL(report, CAUSE(BAD_SYMBOL, .place = text_place(input, gaps.mixed_row)),
                    "A row has commas beside another separator. If they are decimal commas, scale "
                    "all cells to whole numbers. Else use one separator.");
    *syntax = (struct cell_syntax){
        .input = input, .padding = is_table ? '\t' : ' ', .has_labels = layout->has_row_labels};
    syntax->space_is_cell = table->listed[' '] || ((!is_table || gaps.hard_gaps) &&
                                                   !has_visible_floor(input, layout->rows));

    /* The majority decides, so that one stray comma is reported as what it is. */
    const bool is_sparse = syntax->space_is_cell && !gaps.joins && !gaps.count;
    syntax->delimited =
        gaps.hard_gaps > (is_table ? 0 : gaps.joins) || (is_sparse && gaps.has_delimiter);
    syntax->keeps_spaces =
        table->listed[' '] || (syntax->space_is_cell && layout->kind == ROWS_OF_ARRAY);
    syntax->split =
        is_table || syntax->delimited || (!syntax->space_is_cell && gaps.count > gaps.joins);
    syntax->alternates = gaps.alternates && !syntax->delimited;
    const int64_t stated = header_rows(&layout->header);
    const bool counts_blanks = syntax->space_is_cell && stated > (int64_t)(gaps.lines + 1) / 2;
    syntax->double_spaced = gaps.double_spaced && layout->kind != ROWS_OF_ARRAY && !counts_blanks;

    if (syntax->split || !gaps.count || syntax->keeps_spaces)
        return true;
    if (syntax->space_is_cell && !gaps.joins && !gaps.has_even_gap && gaps.rows > 1)
        report_warning(report, WARNING_ASSUMED,
                       "The spaces were read as floor, not as separators, since the maze has no "
                       "other floor. `floor= ` confirms this.");
    else if (!syntax->space_is_cell && table->others)
        report_warning(report, WARNING_ASSUMED,
                       "Spaces or separators within rows were read as cells. Listing them in "
                       "`wall=` or `floor=` confirms this.");
    return true;
}

static struct field_reader cells_of(const struct cell_syntax *syntax, const struct row *row)
{
    struct field_reader reader = {syntax->input, row->text, syntax->padding, false};
    if (syntax->has_labels)
        take_field(&reader, &(struct slice){0});
    return reader;
}

struct row cell_syntax_measure(const struct cell_syntax *syntax, struct slice line)
{
    if (syntax->keeps_spaces && !syntax->split)
        return (struct row){line, 0, line.size, line.size};
    struct row row = {.text = text_trim(syntax->input, line)};
    if (!row.text.size)
        return (struct row){.text = slice_head(line, 0)};
    if (syntax->space_is_cell || syntax->delimited) {
        row.indent = (size_t)(row.text.data - line.data);
        row.text = slice_head(line, row.indent + row.text.size);
    }
    if (!syntax->split) {
        row.width = row.text.size;
        row.written = line.size;
        return row;
    }
    row.indent = 0;
    struct field_reader reader = cells_of(syntax, &row);
    for (struct slice field; take_field(&reader, &field); row.width++)
        row.indent += row.indent == row.width && !field.size;
    row.written = row.width;
    const struct slice tail = slice_skip(line, (size_t)(row.text.data - line.data) + row.text.size);
    for (size_t i = 0; context_scans(syntax->input->context, i, tail.size); i++)
        row.written += tail.data[i] != ' ';
    return row;
}

bool cell_syntax_copy(const struct cell_syntax *syntax, const struct row *row, size_t first,
                      struct symbol_grid *grid, char *to)
{
    struct context *context = syntax->input->context;
    struct symbol_table *table = syntax->input->table;
    if (!syntax->split) {
        const struct slice cells = slice_skip(row->text, first);
        return context_copy(context, to, cells.data, cells.size);
    }
    const char empty = (char)(table->options->weighted && !table->listed[' '] ? CODE_BROKEN : ' ');
    struct field_reader reader = cells_of(syntax, row);
    struct slice field;
    for (size_t index = 0; take_field(&reader, &field); index++) {
        double number = 0;
        if (index < first)
            continue;
        if (field.size <= 1)
            *to = (char)(field.size ? field.data[0] : empty);
        else if (!cell_is_number(table, field, &number))
            *to = (char)CODE_BROKEN;
        else if (!symbol_grid_put_number(context, table, number, grid, to))
            return false;
        to++;
    }
    return !context->is_late;
}

struct slice cell_syntax_locate(const struct cell_syntax *syntax, const struct row *row,
                                size_t index)
{
    if (!syntax->split || index >= row->width)
        return slice_head(slice_skip(row->text, syntax->split ? SIZE_MAX : index), 1);
    struct field_reader reader = cells_of(syntax, row);
    struct slice field = row->text;
    for (size_t i = 0; i <= index && take_field(&reader, &field); i++)
        continue;
    return field;
}
