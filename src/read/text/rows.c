#include "read/text/rows.h"

#include "read/cells/glyphs.h"
#include "read/cells/roles.h"
#include "read/cells/symbol_lists.h"
#include "read/text/blank_floor.h"
#include "read/text/layers.h"
#include "read/text/layout_report.h"

struct rows {
    struct cell_syntax syntax;
    struct slice text;
    bool is_array;
    int64_t layers;
    size_t least_row; /* of blank floor, in bytes, if there are several layers; else 0 */
    struct maze_bounds bounds;
    struct tape tape; /* has the cells, if they are split */
};

/* Consumes lines up to the next row. */
static bool take_row(const struct rows *rows, struct slice *rest, struct row *row)
{
    const struct cell_syntax *syntax = &rows->syntax;
    while (rest->size) {
        const struct slice line = text_take_line(syntax->input, rest);
        *row = cell_syntax_row(syntax, line);
        if (syntax->double_spaced)
            text_take_line(syntax->input, rest);
        if ((row->width || syntax->space_is_cell || rows->is_array) &&
            !parts_layers(syntax->input, line, rows->least_row))
            return true;
    }
    return false;
}

static void note_row(struct row_stats *all, const struct row *row)
{
    all->first = all->count ? all->first : *row;
    all->widest = MAX(all->widest, row->width);
    all->most_written = MAX(all->most_written, row->written);
    all->narrowest = MIN(all->narrowest, row->width);
    if (row->width) {
        all->shared_indent = MIN(all->shared_indent, row->indent);
        all->shared_written = MIN(all->shared_written, row->written);
    }
}

static bool measure(struct rows *rows, struct row_stats *all)
{
    struct context *context = rows->syntax.input->context;
    struct cell_run run;
    if (rows->syntax.split) {
        char *const room = arena_take(&context->scratch, rows->text.size + 1, 1);
        if (!room)
            return false;
        rows->tape = tape_in(&context->scratch, room);
        cell_run_init(&run, context, &rows->tape, rows->text);
    }
    *all = (struct row_stats){
        .narrowest = SIZE_MAX, .shared_indent = SIZE_MAX, .shared_written = SIZE_MAX};
    size_t lead = 0;
    struct row row;
    for (struct slice rest = rows->text; take_row(rows, &rest, &row); all->count++) {
        if (rows->syntax.split && !cell_syntax_split(&rows->syntax, &run, &row))
            return false;
        note_row(all, &row);

        /* Boyer and Moore's majority vote. */
        all->usual_width = lead ? all->usual_width : row.width;
        lead = row.width == all->usual_width ? lead + 1 : lead - 1;
    }
    all->shared_indent = MIN(all->shared_indent, all->widest);
    return !context->is_late;
}

/* The rows with one byte for each cell, for take_cells. */
static struct slice cells_of(const struct rows *rows)
{
    return rows->syntax.split ? tape_cells(&rows->tape) : rows->text;
}

static bool take_cells(const struct rows *rows, struct slice *rest, struct slice *cells)
{
    struct row row = {0};
    const bool has_row = rows->syntax.split ? rest->size : take_row(rows, rest, &row);
    *cells = rows->syntax.split ? slice_cut(rest, '\n') : row.text;
    return has_row && context_spend(rows->syntax.input->context, 10);
}

static bool refuse_ragged(const struct rows *rows, const struct row_stats *all)
{
    const struct normalized_text *input = rows->syntax.input;
    struct row row = {0};
    struct slice cells = {0};
    for (struct slice rest = rows->text, below = cells_of(rows); take_row(rows, &rest, &row) &&
                                                                 take_cells(rows, &below, &cells) &&
                                                                 cells.size == all->usual_width;)
        continue;
    row.width = cells.size;
    const struct place place = text_place(
        input, cell_syntax_locate(&rows->syntax, &row, MIN(row.width, all->usual_width)).data);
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

/* Whether each row lies one byte after the last, and is as wide as the maze. */
static bool lie_as_grid(const struct rows *rows, const struct row_stats *all)
{
    const struct maze_bounds *bounds = &rows->bounds;
    const size_t size = slice_drop_any(cells_of(rows), "\n").size;
    return all->narrowest == bounds->width && all->widest == bounds->width && !bounds->indent &&
           all->count == bounds->height && size + 1 == bounds->height * (bounds->width + 1);
}

static bool make_grid(const struct rows *rows, const struct row_stats *all,
                      struct symbol_grid *grid)
{
    const struct maze_bounds *bounds = &rows->bounds;
    const struct normalized_text *input = rows->syntax.input;
    struct slice rest = cells_of(rows);
    if (lie_as_grid(rows, all))
        return symbol_grid_view(input->context, rest, bounds->height, bounds->width, grid);
    char *to = check_maze_size(input->context, bounds->height, bounds->width) &&
                       text_check_padding(input, bounds->height * bounds->width)
                   ? symbol_grid_create(input->context, bounds->height, bounds->width, grid)
                   : NULL;
    if (!to)
        return false;
    to += bounds->blank_above * bounds->width;
    for (struct slice cells; take_cells(rows, &rest, &cells); to += bounds->width) {
        cells = slice_skip(cells, bounds->indent);
        context_copy(input->context, to, cells.data, cells.size);
    }
    return !input->context->is_late;
}

static void note_separator(const struct rows *rows, const struct row *row,
                           struct source_layout *layout)
{
    const struct cell_syntax *syntax = &rows->syntax;
    if (layout && syntax->split && row->width > 1)
        glyphs_note_separator(layout, cell_syntax_locate(syntax, row, 0),
                              cell_syntax_locate(syntax, row, 1));
}

static struct file_span *note_row_spans(const struct rows *rows, struct row *row,
                                        const int32_t *offsets, struct file_span *span)
{
    /* The blanks at its end are cells too. */
    const struct cell_syntax *syntax = &rows->syntax;
    struct slice rest =
        slice_skip(syntax->input->text, (size_t)(row->text.data - syntax->input->text.data));
    row->text = text_take_line(syntax->input, &rest);
    struct field_reader fields = cell_syntax_fields(syntax, row);
    for (size_t col = 0; col < rows->bounds.indent + rows->bounds.width &&
                         context_spend(syntax->input->context, 10);
         col++) {
        struct slice cell;
        if (!syntax->split || !take_field(&fields, &cell))
            cell = slice_head(slice_skip(row->text, syntax->split ? SIZE_MAX : col), 1);
        const int32_t *const first = offsets + (cell.data - syntax->input->text.data);
        if (col >= rows->bounds.indent)
            *span++ = (struct file_span){*first, cell.size ? first[cell.size - 1] + 1 - *first : 0};
    }
    return span;
}

/* Blank rows above and below those that have a wall are left out. */
static bool note_spans(const struct rows *rows, struct source_layout *layout)
{
    if (!layout || !layout->spans)
        return true;
    const int32_t *const offsets = text_offsets(rows->syntax.input);
    struct file_span *span = layout->spans + rows->bounds.blank_above * rows->bounds.width;
    struct row row;
    for (struct slice rest = rows->text; offsets && take_row(rows, &rest, &row);)
        span = note_row_spans(rows, &row, offsets, span);
    return offsets;
}

/* One row more or less would move the end of every layer. So a blank line is a row just if it is
 * written out in full, wherever it stands. */
static bool measure_layers(struct rows *rows, struct layout *layout, struct row_stats *all)
{
    const struct cell_syntax *syntax = &rows->syntax;
    rows->least_row = SIZE_MAX;
    if (!measure(rows, all))
        return false;
    if (syntax->space_is_cell) {
        const struct slice below = layout->blank_below;
        if (!rows->is_array && !syntax->double_spaced)
            rows->text =
                (struct slice){layout->blank_above.data,
                               (size_t)(below.data + below.size - layout->blank_above.data)};
        rows->least_row = MAX(all->widest - (syntax->delimited && all->widest), 1);
        if (header_rows(&layout->header) < 0)
            layers_warn_of_margins(syntax->input, layout->blank_above, below, rows->least_row,
                                   rows->layers);
        layout->blank_above.size = layout->blank_below.size = 0;
        if (!measure(rows, all))
            return false;
    }
    const int64_t count = (int64_t)all->count;
    return syntax->double_spaced || !count || count % rows->layers ||
           layers_check_gaps(syntax->input, rows->text, rows->least_row, count / rows->layers);
}

static bool measure_one_maze(struct rows *rows, const struct size_header *header,
                             struct row_stats *all)
{
    const struct cell_syntax *syntax = &rows->syntax;
    if (!measure(rows, all))
        return false;
    if (header_rows(header) >= 0 || rows->is_array || !syntax->has_blank_lines ||
        check_one_maze(syntax->input, rows->text, !syntax->space_is_cell))
        return true;
    report_extend(&syntax->input->context->report, NULL,
                  " If they are layers, give their count as `layers=`.");
    return false;
}

bool rows_read(const struct normalized_text *input, struct layout *layout,
               struct parsed_input *parsed)
{
    struct size_header *header = &layout->header;
    struct rows rows = {.text = layout->rows,
                        .is_array = layout->kind == ROWS_OF_ARRAY,
                        .layers = layers_stated(input->table->options, layout->named.of)};
    struct row_stats all;
    if (layout->kind == ROWS_OF_FIELDS && !symbol_table_list_values(input->context, input->table))
        return false;
    if (!cell_syntax_find(input, layout, &rows.syntax) ||
        !(rows.layers > 1 ? measure_layers(&rows, layout, &all)
                          : measure_one_maze(&rows, header, &all)))
        return false;
    if (!rows.syntax.space_is_cell && all.narrowest < all.widest)
        return refuse_ragged(&rows, &all);

    rows.bounds = (struct maze_bounds){
        .height = all.count, .width = all.widest - all.shared_indent, .indent = all.shared_indent};
    if (rows.syntax.space_is_cell)
        blank_floor_extend(&rows.syntax, layout, &all, &rows.bounds);
    const int64_t height = (int64_t)rows.bounds.height;
    const int64_t width = (int64_t)rows.bounds.width;
    if (!header_fits(header, height, width) && !header_swap_if_fits(header, height, width)) {
        header_refuse(input, header, height, width);
        layers_note_readings(&input->context->report, header, height, width);
        return false;
    }

    struct symbol_grid marks;
    struct symbol_grid grid;
    if (((rows.syntax.split || width == 1) &&
         !symbol_table_list_values(input->context, input->table)) ||
        !make_grid(&rows, &all, &marks) ||
        !symbol_grid_decode(input->context, input->table, &marks, tape_read(&rows.tape), &grid))
        return false;
    grid.locate = locate;
    grid.origin = &rows;
    if (!roles_read(input->context, input->table, &grid, parsed))
        return false;
    parsed->has_blank_floor = rows.syntax.space_is_cell;
    blank_floor_warn_of_margins(&rows.syntax, &rows.bounds, &grid, parsed);
    note_separator(&rows, &all.first, parsed->maze->source_layout);
    return note_spans(&rows, parsed->maze->source_layout);
}
