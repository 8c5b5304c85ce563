/* Rows of symbols or of numbers: the format of all text that has no other. */
#include "read/cells/glyphs.h"
#include "read/cells/roles.h"
#include "read/source.h"
#include "read/text/cell_syntax.h"
#include "read/text/layout_report.h"
#include "read/text/literal_readings.h"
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
    const size_t count = count_joined_cells(input, layout->rows);
    struct joined_rows joined = {input, layout->rows, count < layout->rows.size, {0}};
    const size_t rows = (size_t)header_rows(&layout->header);
    char *to = input->context->is_late
                   ? NULL
                   : symbol_grid_create(input->context, rows, count / rows, &joined.grid);
    if (to && !joined.drops_separators &&
        !context_copy(input->context, to, joined.text.data, count))
        return false;
    for (size_t i = 0;
         to && joined.drops_separators && context_scans(input->context, i, joined.text.size); i++)
        if (is_cell(&joined, joined.text.data[i]))
            *to++ = joined.text.data[i];
    joined.grid.locate = locate_joined;
    joined.grid.origin = &joined;
    return to && roles_read(input->context, input->table, &joined.grid, parsed);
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
               (!parsed->maze->source_layout || layout->kind == ROWS_JOINED ||
                glyphs_note_frame(source->context, parsed->maze->source_layout, input->text,
                                  layout->rows));

    if (source->context->report.error.code == ERROR_BAD_SHAPE)
        literal_readings_note(input, STANDING_OFFER);
    return false;
}
