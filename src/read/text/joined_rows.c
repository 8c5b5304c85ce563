#include "read/text/joined_rows.h"

#include "read/cells/symbol_grid.h"
#include "read/text/cell_syntax.h"

struct joined_rows {
    const struct normalized_text *input;
    struct slice text; /* after the header */
    bool drops_separators;
    struct symbol_grid sheet;
};

static bool is_cell(const struct joined_rows *joined, char c)
{
    return !joined->drops_separators || !is_separator(joined->input->table, c);
}

static struct located_symbol locate(const void *origin, struct cell cell)
{
    const struct joined_rows *joined = origin;
    const char *at = joined->text.data;
    for (int32_t before = cell.row * joined->sheet.cols + cell.col;; at++)
        if (is_cell(joined, *at) && before-- == 0)
            return text_symbol(joined->input, at);
}

enum read_status joined_rows_read(const struct source *source, struct slice line,
                                  struct size_header *header, struct parsed_input *parsed)
{
    struct size_header grown = *header;
    if (!grown.is_rows_cols)
        header_take_prefix(&grown, &line);
    struct joined_rows joined = {
        &source->normalized, line, has_visible_floor(&source->normalized, line), {0}};

    /* With digits for cells, nothing tells where the header ends. */
    int64_t count = 0;
    for (size_t i = 0; context_scans(source->context, i, line.size); i++) {
        if (is_digit(line.data[i]))
            return READ_DECLINED;
        count += is_cell(&joined, line.data[i]);
    }
    const int64_t rows = header_rows(&grown);
    if (source->context->is_late || rows <= 0 || count == 0 || count % rows ||
        !header_fits(&grown, rows, count / rows))
        return READ_DECLINED;

    char *to =
        symbol_grid_create(source->context, (size_t)rows, (size_t)(count / rows), &joined.sheet);
    if (!to)
        return READ_FAILED;
    for (size_t i = 0; context_scans(source->context, i, line.size); i++)
        if (is_cell(&joined, line.data[i]))
            *to++ = line.data[i];
    joined.sheet.locate = locate;
    joined.sheet.origin = &joined;
    *header = grown;
    return read_done_if(symbol_grid_read(source, &joined.sheet, parsed));
}
