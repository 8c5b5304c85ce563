#include "read/text/rows.h"

#include "read/text/blank_floor.h"

struct rows {
    struct cell_syntax syntax;
    struct slice text;
    bool is_array;
    struct maze_bounds bounds;
};

/* Consumes lines up to the next row. */
static bool take_row(const struct rows *rows, struct slice *rest, struct row *row)
{
    const struct cell_syntax *syntax = &rows->syntax;
    while (rest->size) {
        *row = cell_syntax_measure(syntax, text_take_line(syntax->input, rest));
        if (syntax->double_spaced)
            text_take_line(syntax->input, rest);
        if (row->width || syntax->space_is_cell || rows->is_array)
            return true;
    }
    return false;
}

static void note_row(struct row_stats *all, const struct row *row)
{
    all->first = all->count ? all->first : *row;
    all->widest = MAX(all->widest, row->width);
    all->narrowest = MIN(all->narrowest, row->width);
    if (row->width) {
        all->shared_indent = MIN(all->shared_indent, row->indent);
        all->shared_written = MIN(all->shared_written, row->written);
    }
}

static bool measure(const struct rows *rows, struct row_stats *all)
{
    *all = (struct row_stats){
        .narrowest = SIZE_MAX, .shared_indent = SIZE_MAX, .shared_written = SIZE_MAX};
    size_t lead = 0;
    struct row row;
    for (struct slice rest = rows->text; take_row(rows, &rest, &row); all->count++) {
        note_row(all, &row);

        /* Boyer and Moore's majority vote. */
        all->usual_width = lead ? all->usual_width : row.width;
        lead = row.width == all->usual_width ? lead + 1 : lead - 1;
    }
    all->shared_indent = MIN(all->shared_indent, all->widest);
    return !rows->syntax.input->context->is_late;
}

static bool refuse_ragged(const struct rows *rows, const struct row_stats *all)
{
    const struct normalized_text *input = rows->syntax.input;
    struct row row = {0};
    struct slice rest = rows->text;
    while (take_row(rows, &rest, &row) && row.width == all->usual_width)
        continue;
    const char *at = cell_syntax_locate(&rows->syntax, &row, MIN(row.width, all->usual_width));
    const struct place place = text_place(input, at);
    return FAIL(&input->context->report, CAUSE(BAD_SHAPE, .place = place),
                "Line %lld has %zu cells, but other rows have %zu. Send one maze with rows of one "
                "width.%s",
                (long long)place.line, row.width - MIN(row.width, all->shared_indent),
                all->usual_width - MIN(all->usual_width, all->shared_indent),
                slice_has(rows->text, '+')
                    ? " If it was copied from a web page, Markdown may have eaten asterisks."
                    : "");
}

static struct located_symbol locate(const void *origin, struct cell cell)
{
    const struct rows *rows = origin;
    struct row row = {.text = slice_head(rows->text, 0)};
    struct slice rest = rows->text;
    for (size_t index = rows->bounds.blank_above;
         index <= (size_t)cell.row && take_row(rows, &rest, &row); index++)
        continue;
    return text_symbol(
        rows->syntax.input,
        cell_syntax_locate(&rows->syntax, &row, rows->bounds.indent + (size_t)cell.col));
}

static bool fill_sheet(const struct rows *rows, struct symbol_grid *sheet)
{
    const struct maze_bounds *bounds = &rows->bounds;
    struct context *context = rows->syntax.input->context;
    char *to = symbol_grid_create(context, bounds->height, bounds->width, sheet);
    if (!to)
        return false;
    sheet->locate = locate;
    sheet->origin = rows;
    if (!context_fill(context, to, ' ', bounds->height * bounds->width))
        return false;
    to += bounds->blank_above * bounds->width;
    struct row row;
    for (struct slice rest = rows->text; take_row(rows, &rest, &row) && !context->is_late;
         to += bounds->width)
        cell_syntax_copy(&rows->syntax, &row, bounds->indent, to);
    return !context->is_late;
}

bool rows_read(const struct source *source, struct sections *sections, struct parsed_input *parsed)
{
    const struct normalized_text *input = &source->normalized;
    struct rows rows = {.text = sections->rows, .is_array = sections->is_array};
    struct row_stats all;
    if (!cell_syntax_find(input, sections, &rows.syntax) || !measure(&rows, &all))
        return false;
    if (!rows.syntax.space_is_cell && all.narrowest < all.widest)
        return refuse_ragged(&rows, &all);

    rows.bounds = (struct maze_bounds){
        .height = all.count, .width = all.widest - all.shared_indent, .indent = all.shared_indent};
    if (rows.syntax.space_is_cell)
        blank_floor_extend(&rows.syntax, sections, &all, &rows.bounds);
    struct size_header *header = &sections->header;
    const int64_t height = (int64_t)rows.bounds.height;
    const int64_t width = (int64_t)rows.bounds.width;
    if (!header_fits(header, height, width) && !header_swap_if_fits(header, height, width))
        return header_refuse(input, header, height, width);

    struct symbol_grid sheet;
    if (!check_maze_size(input->context, rows.bounds.height, rows.bounds.width) ||
        !check_padding(source, rows.bounds.height * rows.bounds.width) ||
        !fill_sheet(&rows, &sheet))
        return false;
    blank_floor_warn_of_margins(&rows.syntax, &rows.bounds, &sheet);
    if (!symbol_grid_read(source, &sheet, parsed))
        return false;

    /* The contest's files are square, so there a row has been lost. */
    if (header->is_swapped && parsed->in_contest_symbols)
        return header_refuse(input, header, height, width);
    if (header->is_swapped)
        report_warning(&input->context->report, WARNING_ASSUMED,
                       "The header fits only with the width, %zu, first. "
                       "%s confirms this. Otherwise rows are missing.",
                       rows.bounds.width,
                       header->count == 3 ? "Naming its three numbers in " CURE("numbers=")
                                          : CURE("numbers=cols,rows"));
    return true;
}
