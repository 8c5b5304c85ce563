#include "read/text/cell_syntax.h"

/* How the neighbouring cells of all rows meet. */
struct gap_stats {
    size_t lines;
    size_t rows;
    size_t joins;     /* they touch */
    size_t count;     /* separators lie between them */
    size_t hard_gaps; /* not only spaces do */
    const char *first_join;
    bool has_even_gap;  /* so the cells are not simply spaced out */
    bool has_delimiter; /* anywhere, even at the end of a row */
    bool alternates;
    bool double_spaced;
};

static void count_row_gaps(const struct normalized_text *input, struct slice row,
                           struct gap_stats *gaps)
{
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
        } else if (row.data[i] != ' ' && row.data[i - 1] != ' ' && !gaps->joins++) {
            gaps->first_join = &row.data[i];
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

bool cell_syntax_find(const struct normalized_text *input, const struct sections *sections,
                      struct cell_syntax *syntax)
{
    const struct symbol_table *table = input->table;
    struct report *report = &input->context->report;
    struct gap_stats gaps;
    if (!count_gaps(input, sections->rows, &gaps))
        return false;

    *syntax = (struct cell_syntax){.input = input};
    syntax->space_is_cell = table->listed[' '] || !has_visible_floor(input, sections->rows);

    /* The majority decides, so that one stray comma is reported as what it is. */
    const bool is_sparse = syntax->space_is_cell && !gaps.joins && !gaps.count;
    syntax->delimited = gaps.hard_gaps > gaps.joins || (is_sparse && gaps.has_delimiter);
    syntax->keeps_spaces = table->listed[' '] || (syntax->space_is_cell && sections->is_array);
    syntax->split = syntax->delimited || (!syntax->space_is_cell && gaps.count > gaps.joins);
    syntax->alternates = gaps.alternates && !syntax->delimited;
    const int64_t stated = header_rows(&sections->header);
    const bool counts_blanks = syntax->space_is_cell && stated > (int64_t)(gaps.lines + 1) / 2;
    syntax->double_spaced = gaps.double_spaced && !sections->is_array && !counts_blanks;

    if (syntax->split && gaps.joins) {
        const struct place place = text_place(input, gaps.first_join);
        return FAIL(report, CAUSE(BAD_SYMBOL, .place = place),
                    "The cells of this maze are separated, but at line %lld, column %lld two "
                    "symbols touch. Write one symbol for each cell.",
                    (long long)place.line, (long long)place.column);
    }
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

/* Goes through the cells of a split row. The second delimiter in a gap ends an empty cell. */
struct splitter {
    struct slice rest;
    bool after_cell;
};

static bool take_cell(const struct cell_syntax *syntax, struct splitter *splitter, const char **at)
{
    while (splitter->rest.size && context_spend(syntax->input->context, 2)) {
        *at = splitter->rest.data;
        splitter->rest = slice_skip(splitter->rest, 1);
        if (**at == ' ')
            continue;
        const bool is_symbol = !is_separator(syntax->input->table, **at);
        const bool ends_cell = is_symbol || !splitter->after_cell;
        splitter->after_cell = is_symbol;
        if (ends_cell)
            return true;
    }
    return false;
}

static char symbol_at(const struct cell_syntax *syntax, const char *at)
{
    return (char)(is_separator(syntax->input->table, *at) ? ' ' : *at);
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
    const char *at = NULL;
    for (struct splitter splitter = {.rest = row.text}; take_cell(syntax, &splitter, &at);
         row.width++)
        row.indent += row.indent == row.width && symbol_at(syntax, at) == ' ';
    row.written = row.width;
    const struct slice tail = slice_skip(line, (size_t)(row.text.data - line.data) + row.text.size);
    for (size_t i = 0; context_scans(syntax->input->context, i, tail.size); i++)
        row.written += tail.data[i] != ' ';
    return row;
}

void cell_syntax_copy(const struct cell_syntax *syntax, const struct row *row, size_t first,
                      char *to)
{
    if (!syntax->split) {
        const struct slice cells = slice_skip(row->text, first);
        memcpy(to, cells.data, cells.size);
        return;
    }
    const char *at = NULL;
    struct splitter splitter = {.rest = row->text};
    for (size_t index = 0; take_cell(syntax, &splitter, &at); index++)
        if (index >= first)
            *to++ = symbol_at(syntax, at);
}

const char *cell_syntax_locate(const struct cell_syntax *syntax, const struct row *row,
                               size_t index)
{
    if (!syntax->split || index >= row->width)
        return slice_skip(row->text, syntax->split ? SIZE_MAX : index).data;
    const char *at = row->text.data;
    struct splitter splitter = {.rest = row->text};
    for (size_t i = 0; i <= index && take_cell(syntax, &splitter, &at); i++)
        continue;
    return at;
}
