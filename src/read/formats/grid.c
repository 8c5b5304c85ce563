/* Rows of symbols or of numbers: the format of all text that has no other. */
#include "read/cells/glyphs.h"
#include "read/cells/roles.h"
#include "read/cells/suggestion.h"
#include "read/source.h"
#include "read/text/cell_syntax.h"
#include "read/text/layout_report.h"
#include "read/text/rows.h"

struct joined_rows {
    const struct normalized_text *input;
    struct slice text;
    bool drops_separators;
    struct symbol_grid grid;
};

static bool is_cell(const struct joined_rows *joined, char c)
{
    return !joined->drops_separators || !is_separator(joined->input->table, c);
}

static struct located_symbol locate_joined(const void *origin, struct cell cell)
{
    const struct joined_rows *joined = origin;
    size_t at = 0;
    for (int32_t before = cell.row * joined->grid.cols + cell.col;
         context_scans(joined->input->context, at, joined->text.size); at++)
        if (is_cell(joined, joined->text.data[at]) && before-- == 0)
            break;
    return text_symbol(joined->input, slice_head(slice_skip(joined->text, at), 1));
}

static bool read_joined_rows(const struct normalized_text *input, const struct layout *layout,
                             struct parsed_input *parsed)
{
    struct joined_rows joined = {input, layout->rows, has_visible_floor(input, layout->rows), {0}};
    const size_t rows = (size_t)header_rows(&layout->header);
    size_t count = 0;
    for (size_t i = 0; context_scans(input->context, i, joined.text.size); i++)
        count += is_cell(&joined, joined.text.data[i]);
    char *to = input->context->is_late
                   ? NULL
                   : symbol_grid_create(input->context, rows, count / rows, &joined.grid);
    for (size_t i = 0; to && context_scans(input->context, i, joined.text.size); i++)
        if (is_cell(&joined, joined.text.data[i]))
            *to++ = joined.text.data[i];
    joined.grid.locate = locate_joined;
    joined.grid.origin = &joined;
    return to && roles_read(input->context, input->table, &joined.grid, parsed);
}

/* Rows that have no shape while spaces part their cells may be a rectangle with its spaces, or hang
 * from a solid wall. Then the spaces are the floor. */
static void suggest_blank_floor(const struct normalized_text *input)
{
    symbol_table_list(input->table, ' ', LIST_FLOOR);
    const struct layout layout = layout_find(input, (struct size_header){0}, input->text);
    struct slice rest = layout.rows;
    const struct slice first = text_take_line(input, &rest);
    const bool is_solid = !slice_has(first, ' ');
    size_t rows = 1;
    for (; rest.size; rows++) {
        const size_t length = text_take_line(input, &rest).size;
        if (is_solid ? length > first.size : length != first.size)
            return;
    }
    if (layout.flaw || layout.kind != ROWS_OF_SYMBOLS || !slice_has(layout.rows, ' ') ||
        slice_has(layout.rows, ',') || !first.size ||
        rows > MIN(2 * input->text.size, (size_t)MAX_CELLS) / first.size ||
        !header_fits(&layout.header, (int64_t)rows, (int64_t)first.size))
        return;

    struct symbol_grid grid;
    struct census census;
    char *to = symbol_grid_create(input->context, rows, first.size, &grid);
    for (rest = layout.rows; to && rest.size; to += first.size) {
        const struct slice line = text_take_line(input, &rest);
        memcpy(to, line.data, line.size);
    }
    if (to && census_take(input->context, &grid, &census) && census_has_one_material(&census))
        suggest_roles(&input->context->report, input->table, &census);
}

bool read_grid(struct source *source, struct parsed_input *parsed)
{
    const struct normalized_text *input = &source->normalized;
    struct layout *layout = &source->layout;
    const struct point_lines *points = &layout->points;
    parsed->could_be_points = layout->could_be_points && !points->flaw &&
                              (points->has_large_number || !points->bare_pairs);
    if (layout_check(input, layout) &&
        (layout->kind == ROWS_JOINED ? read_joined_rows(input, layout, parsed)
                                     : rows_read(input, layout, parsed)))
        return layout_state(input, layout, parsed) &&
               (!parsed->maze->lettering || layout->kind == ROWS_JOINED ||
                glyphs_note_frame(source->context, parsed->maze->lettering, input->text,
                                  layout->rows));

    if (source->context->report.error.code == ERROR_BAD_SHAPE && !source->symbols.settled &&
        !source->options->weighted)
        suggest_blank_floor(input);
    return false;
}
