#include "read/text/joined_rows.h"

static bool is_cell(const struct joined_rows *joined, char c)
{
    return !joined->drops_separators || !is_separator(joined->table, c);
}

bool joined_rows_read(const struct normalized_text *input, struct slice line,
                      struct size_header *header, struct joined_rows *joined)
{
    if (!header->is_map)
        header_take_prefix(header, &line);
    *joined = (struct joined_rows){input->table, line, has_visible_floor(input->table, line), {0}};

    /* With digits for cells, nothing tells where the header ends. */
    int64_t count = 0;
    for (size_t i = 0; i < line.size; i++) {
        if (is_digit(line.data[i]))
            return true;
        count += is_cell(joined, line.data[i]);
    }
    const int64_t rows = header_rows(header);
    if (rows <= 0 || count == 0 || count % rows || !header_fits(header, rows, count / rows))
        return true;

    char *to = sheet_create(input->context, (size_t)rows, (size_t)(count / rows), &joined->sheet);
    for (size_t i = 0; to && i < line.size; i++)
        if (is_cell(joined, line.data[i]))
            *to++ = line.data[i];
    return to;
}

const char *joined_rows_locate(const struct joined_rows *joined, struct cell cell)
{
    const char *at = joined->text.data;
    for (int32_t before = cell.row * joined->sheet.cols + cell.col;; at++)
        if (is_cell(joined, *at) && before-- == 0)
            return at;
}
