#include "read/text/cell_syntax.h"

/* How the neighbouring cells of all rows meet. */
struct survey {
    size_t lines;
    size_t rows;
    size_t joins;     /* they touch */
    size_t gaps;      /* separators lie between them */
    size_t hard_gaps; /* not only spaces do */
    const char *first_join;
    bool has_even_gap;  /* so the cells are not simply spaced out */
    bool has_delimiter; /* anywhere, even at the end of a row */
    bool alternates;
    bool double_spaced;
};

static void survey_row(const struct legend *legend, struct slice row, struct survey *survey)
{
    size_t gap = 0;
    bool hard = false;
    for (size_t i = 1; i < row.size; i++) {
        if (legend_separates(legend, row.data[i])) {
            gap++;
            hard |= row.data[i] != ' ';
        } else if (gap) {
            survey->gaps++;
            survey->hard_gaps += hard;
            survey->has_even_gap |= gap % 2 == 0;
            gap = 0;
            hard = false;
        } else if (row.data[i] != ' ' && row.data[i - 1] != ' ' && !survey->joins++) {
            survey->first_join = &row.data[i];
        }
    }
}

static bool take_survey(const struct plain *plain, struct slice rows, struct survey *survey)
{
    *survey = (struct survey){.alternates = true, .double_spaced = true};
    for (size_t before = 0; rows.size; survey->lines++) {
        const struct slice line = plain_take_line(plain, &rows);
        const struct slice row = plain_trim(plain, line);
        survey->rows += row.size > 0;
        survey->double_spaced &= survey->lines % 2 == 0 || line.size == 0;
        survey->alternates &= survey->lines % 2 == 0 || (!row.size && line.size < before);
        before = line.size;
        survey->has_delimiter |= slice_trim(line).size > row.size;
        survey_row(plain->legend, row, survey);
        if (!work_spend(plain->work, line.size + 10))
            return false;
    }
    return true;
}

bool has_visible_floor(const struct legend *legend, struct slice text)
{
    if (legend->settled && legend->others != ROLE_FLOOR)
        return true;
    for (size_t i = 0; i < text.size; i++) {
        const char c = text.data[i];
        if (c != '\n' && !legend->roles[(uint8_t)c] && !legend_separates(legend, c) &&
            (legend->settled || usual_role((uint8_t)c) == ROLE_FLOOR))
            return true;
    }
    return false;
}

bool style_find(const struct plain *plain, const struct layout *layout, struct style *style)
{
    const struct legend *legend = plain->legend;
    struct report *report = &plain->work->report;
    struct survey survey;
    if (!take_survey(plain, layout->rows, &survey))
        return false;

    *style = (struct style){.plain = plain};
    style->space_is_cell = legend->listed[' '] || !has_visible_floor(legend, layout->rows);

    /* The majority decides, so that one stray comma is reported as what it is. */
    const bool is_sparse = style->space_is_cell && !survey.joins && !survey.gaps;
    style->delimited = survey.hard_gaps > survey.joins || (is_sparse && survey.has_delimiter);
    style->keeps_spaces = legend->listed[' '] || (style->space_is_cell && layout->is_array);
    style->split = style->delimited || (!style->space_is_cell && survey.gaps > survey.joins);
    style->alternates = survey.alternates && !style->delimited;
    const int64_t stated = header_rows(&layout->header);
    const bool counts_blanks = style->space_is_cell && stated > (int64_t)(survey.lines + 1) / 2;
    style->double_spaced = survey.double_spaced && !layout->is_array && !counts_blanks;

    if (style->split && survey.joins) {
        const struct place place = plain_place(plain, survey.first_join);
        return FAIL(report, CAUSE(BAD_SYMBOL, .place = place),
                    "The cells of this maze are separated, but at line %lld, column %lld two "
                    "symbols touch. A cell is one symbol; wall= and floor= say which is which.",
                    (long long)place.line, (long long)place.column);
    }
    if (style->split || !survey.gaps || style->keeps_spaces)
        return true;
    if (style->space_is_cell && !survey.joins && !survey.has_even_gap && survey.rows > 1)
        report_warning(report, WARNING_ASSUMED,
                       "The spaces were read as floor, not as separators, since the maze has no "
                       "other floor. floor=%%20 confirms this.");
    else if (!style->space_is_cell && legend->others)
        report_warning(report, WARNING_ASSUMED,
                       "Spaces or separators within rows were read as cells. Listing them in "
                       "wall= or floor= confirms this.");
    return true;
}

/* Goes through the cells of a split row. The second delimiter in a gap ends an empty cell. */
struct splitter {
    struct slice rest;
    bool after_cell;
};

static bool take_cell(const struct style *style, struct splitter *splitter, const char **at)
{
    while (splitter->rest.size) {
        *at = splitter->rest.data;
        splitter->rest = slice_skip(splitter->rest, 1);
        if (**at == ' ')
            continue;
        const bool is_symbol = !legend_separates(style->plain->legend, **at);
        const bool ends_cell = is_symbol || !splitter->after_cell;
        splitter->after_cell = is_symbol;
        if (ends_cell)
            return true;
    }
    return false;
}

static char symbol_at(const struct style *style, const char *at)
{
    return (char)(legend_separates(style->plain->legend, *at) ? ' ' : *at);
}

struct row style_row(const struct style *style, struct slice line)
{
    if (style->keeps_spaces && !style->split)
        return (struct row){line, 0, line.size, line.size};
    struct row row = {.text = plain_trim(style->plain, line)};
    if (!row.text.size)
        return (struct row){.text = slice_head(line, 0)};
    if (style->space_is_cell || style->delimited) {
        row.indent = (size_t)(row.text.data - line.data);
        row.text = slice_head(line, row.indent + row.text.size);
    }
    if (!style->split) {
        row.width = row.text.size;
        row.written = line.size;
        return row;
    }
    row.indent = 0;
    const char *at = NULL;
    for (struct splitter splitter = {.rest = row.text}; take_cell(style, &splitter, &at);
         row.width++)
        row.indent += row.indent == row.width && symbol_at(style, at) == ' ';
    row.written = row.width;
    for (at = row.text.data + row.text.size; at < line.data + line.size; at++)
        row.written += *at != ' ';
    return row;
}

void style_copy(const struct style *style, const struct row *row, size_t first, char *to)
{
    if (!style->split) {
        const struct slice cells = slice_skip(row->text, first);
        memcpy(to, cells.data, cells.size);
        return;
    }
    const char *at = NULL;
    struct splitter splitter = {.rest = row->text};
    for (size_t index = 0; take_cell(style, &splitter, &at); index++)
        if (index >= first)
            *to++ = symbol_at(style, at);
}

const char *style_locate(const struct style *style, const struct row *row, size_t index)
{
    if (!style->split || index >= row->width)
        return slice_skip(row->text, style->split ? SIZE_MAX : index).data;
    const char *at = NULL;
    struct splitter splitter = {.rest = row->text};
    for (size_t i = 0; i <= index; i++)
        take_cell(style, &splitter, &at);
    return at;
}
