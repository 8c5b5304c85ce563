#include "read/text/joined_rows.h"

static bool is_cell(const struct unbroken *unbroken, char c)
{
    return !unbroken->drops_separators || !legend_separates(unbroken->legend, c);
}

bool unbroken_read(const struct plain *plain, struct slice line, struct header *header,
                   struct unbroken *unbroken)
{
    if (!header->is_map)
        header_take_prefix(header, &line);
    *unbroken = (struct unbroken){plain->legend, line, has_visible_floor(plain->legend, line), {0}};

    /* With digits for cells, nothing tells where the header ends. */
    int64_t count = 0;
    for (size_t i = 0; i < line.size; i++) {
        if (is_digit(line.data[i]))
            return true;
        count += is_cell(unbroken, line.data[i]);
    }
    const int64_t rows = header_rows(header);
    if (rows <= 0 || count == 0 || count % rows || !header_fits(header, rows, count / rows))
        return true;

    char *to = sheet_create(plain->work, (size_t)rows, (size_t)(count / rows), &unbroken->sheet);
    for (size_t i = 0; to && i < line.size; i++)
        if (is_cell(unbroken, line.data[i]))
            *to++ = line.data[i];
    return to;
}

const char *unbroken_locate(const struct unbroken *unbroken, struct cell cell)
{
    const char *at = unbroken->text.data;
    for (int32_t before = cell.row * unbroken->sheet.cols + cell.col;; at++)
        if (is_cell(unbroken, *at) && before-- == 0)
            return at;
}
