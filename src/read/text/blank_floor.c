#include "read/text/blank_floor.h"

#include "base/number.h"

static void assume(const struct cell_syntax *syntax, const char *guess)
{
    report_warning(&syntax->input->context->report, WARNING_ASSUMED,
                   "%s To settle it, put the size above rows that keep all their blanks, and give "
                   "`numbers=rows,cols`.",
                   guess);
}

static size_t count_lines(const struct normalized_text *input, struct slice text, size_t *longest)
{
    size_t count = 0;
    for (; text.size; count++) {
        const size_t length = text_take_line(input, &text).size;
        *longest = MAX(*longest, length);
    }
    return count;
}

/* Blank lines above and below are rows if the header counts them. */
static void extend_height(const struct cell_syntax *syntax, const struct layout *layout,
                          const struct row_stats *all, struct maze_bounds *bounds)
{
    size_t longest = 0;
    const size_t above = count_lines(syntax->input, layout->blank_above, &longest);
    const size_t below = count_lines(syntax->input, layout->blank_below, &longest);
    const int64_t stated = header_rows(&layout->header);
    const size_t missing = stated > (int64_t)all->count ? (size_t)stated - all->count : 0;
    if (missing && !syntax->double_spaced && above <= missing && missing <= above + below) {
        bounds->blank_above = above;
        bounds->height += missing;
    }
    if (stated >= 0)
        return;
    if (syntax->alternates && !syntax->double_spaced && !syntax->keeps_spaces && all->count > 1)
        assume(syntax, "Every second line is blank, and each was read as a row of floor.");
    if (syntax->double_spaced && all->count == 2)
        assume(syntax, "The empty line between the two rows was not read as a row.");
    if (longest && longest + syntax->delimited >= all->widest)
        assume(syntax, "A blank line above or below the maze was not read as a row.");
    if (!syntax->split && layout->kind != ROWS_OF_ARRAY &&
        all->first.written == all->first.indent + 1 && all->first.indent == bounds->indent &&
        bounds->width > 2 && is_letter(all->first.text.data[all->first.indent]))
        assume(syntax, "The lone letter in the first line was read as a row, not as a title.");
}

static size_t column_of(const struct normalized_text *input, const char *at)
{
    size_t column = 0;
    for (; at > input->text.data && at[-1] != '\n'; at--)
        column++;
    return column;
}

/* The width that the header gives, or 0. "a b" may be rows and columns, or n and k. */
static size_t stated_width(const struct cell_syntax *syntax, const struct size_header *header,
                           const struct row_stats *all, size_t margin, struct maze_bounds *bounds)
{
    const size_t widest = all->widest - margin;
    const size_t height = bounds->height;
    const size_t trimmed = bounds->width;
    const size_t second =
        header->count > 1 && header->numbers[1] > 0 ? (size_t)header->numbers[1] : 0;
    const bool fits_second =
        second >= trimmed && header_fits(header, (int64_t)height, (int64_t)second);
    const bool fits_square = !header->is_named && header_rows(header) >= 0 && height >= trimmed &&
                             header_fits(header, (int64_t)height, (int64_t)height);
    if (!fits_second)
        return fits_square ? height : 0;
    if (!fits_square || second == height || second == trimmed || second == widest ||
        second == all->shared_written - margin)
        return second;
    bounds->doubts_right = height == trimmed || height == widest;
    if (bounds->doubts_right)
        return height;
    assume(syntax, "The header was read as \"rows cols\", but it could be \"n k\".");
    return second;
}

/* Rows that are longer than `width` may have their surplus of blanks on either side. */
static void place_in_width(const struct cell_syntax *syntax, const struct row_stats *all,
                           size_t least_indent, size_t width, struct maze_bounds *bounds)
{
    const size_t surplus = all->shared_written > width ? all->shared_written - width : 0;
    bounds->width = width;
    bounds->indent = MIN(all->shared_indent, surplus);
    if (bounds->indent > least_indent)
        assume(syntax,
               "Of the blanks that the header has no room for, those on the left were cut off.");
    else
        bounds->indent = least_indent;
}

static bool is_indented(const struct normalized_text *input, struct slice rows)
{
    while (rows.size)
        if (!slice_starts(text_take_line(input, &rows), " "))
            return false;
    return true;
}

void blank_floor_extend(const struct cell_syntax *syntax, const struct layout *layout,
                        const struct row_stats *all, struct maze_bounds *bounds)
{
    const struct normalized_text *input = syntax->input;
    extend_height(syntax, layout, all, bounds);

    /* Leading spaces that the width has room for are floor, unless the header has them too. */
    const size_t header_indent = layout->header.at && layout->header.at < layout->rows.data
                                     ? column_of(input, layout->header.at)
                                     : 0;
    const size_t margin = MIN(bounds->indent, header_indent);
    const size_t width = stated_width(syntax, &layout->header, all, margin, bounds);
    if (width) {
        const size_t surplus = all->widest > width ? all->widest - width : 0;
        place_in_width(syntax, all, MAX(margin, surplus), width, bounds);
    } else {
        bounds->doubts_left = bounds->indent > 0;
        bounds->doubts_right = all->shared_written > all->widest;
    }
    if (input->table->listed[' '] && !layout->header.at && layout->kind != ROWS_OF_ARRAY &&
        all->count > 1 && is_indented(input, layout->rows))
        assume(syntax, "The blanks that begin every row were read as cells, not as indentation.");
    if (all->narrowest < all->widest && !syntax->delimited && !input->table->listed[' '] &&
        !slice_has(layout->rows, ' '))
        report_warning(&input->context->report, WARNING_ASSUMED,
                       "The maze has no floor symbol, so short rows were filled up with floor. "
                       "`floor= ` confirms this.");
}

static bool is_open(const struct normalized_text *input, const struct symbol_grid *grid,
                    int32_t col)
{
    for (int32_t row = 0; row < grid->rows && context_spend(input->context, 2); row++) {
        const uint8_t code = (uint8_t)grid->cells[(size_t)row * grid->pitch + (size_t)col];
        if (code == ' ' || input->table->roles[code] > ROLE_WALL)
            return true;
    }
    return false;
}

void blank_floor_warn_of_margins(const struct cell_syntax *syntax, const struct maze_bounds *bounds,
                                 const struct symbol_grid *grid)
{
    if (bounds->doubts_left && is_open(syntax->input, grid, 0))
        assume(syntax, "The blanks that begin every row were read as indentation, not as floor.");
    if (bounds->doubts_right && is_open(syntax->input, grid, grid->cols - 1))
        assume(syntax, "The maze was taken to end with its longest row, but floor may lie beyond.");
}
