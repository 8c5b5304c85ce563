#include "read/text/blank_floor.h"

#include "base/number.h"

static void assume(const struct style *style, const char *guess)
{
    report_warning(&style->plain->work->report, WARNING_ASSUMED,
                   "%s A header with its size, over rows that keep all their blanks, settles it.",
                   guess);
}

static size_t count_lines(const struct plain *plain, struct slice text, size_t *longest)
{
    size_t count = 0;
    for (; text.size; count++) {
        const size_t length = plain_take_line(plain, &text).size;
        *longest = MAX(*longest, length);
    }
    return count;
}

/* Blank lines above and below are rows if the header counts them. */
static void extend_height(const struct style *style, const struct layout *layout,
                          const struct measures *all, struct frame *frame)
{
    size_t longest = 0;
    const size_t above = count_lines(style->plain, layout->above, &longest);
    const size_t below = count_lines(style->plain, layout->below, &longest);
    const int64_t stated = header_rows(&layout->header);
    const size_t missing = stated > (int64_t)all->count ? (size_t)stated - all->count : 0;
    if (missing && !style->double_spaced && above <= missing && missing <= above + below) {
        frame->blank_above = above;
        frame->height += missing;
    }
    if (stated >= 0)
        return;
    if (style->alternates && !style->double_spaced && !style->keeps_spaces && all->count > 1)
        assume(style, "Every second line is blank, and each was read as a row of floor.");
    if (style->double_spaced && all->count == 2)
        assume(style, "The empty line between the two rows was not read as a row.");
    if (longest && longest + style->delimited >= all->widest)
        assume(style, "A blank line above or below the maze was not read as a row.");
    if (!style->split && !layout->is_array && all->first.written == all->first.indent + 1 &&
        all->first.indent == frame->indent && frame->width > 2 &&
        is_letter(all->first.text.data[all->first.indent]))
        assume(style, "The lone letter in the first line was read as a row, not as a title.");
}

static size_t column_of(const struct plain *plain, const char *at)
{
    size_t column = 0;
    for (; at > plain->text.data && at[-1] != '\n'; at--)
        column++;
    return column;
}

/* The width that the header gives, or 0. "a b" may be rows and columns, or n and k. */
static size_t stated_width(const struct style *style, const struct header *header,
                           const struct measures *all, size_t margin, struct frame *frame)
{
    const size_t widest = all->widest - margin;
    const size_t height = frame->height;
    const size_t trimmed = frame->width;
    const size_t second =
        header->count > 1 && header->numbers[1] > 0 ? (size_t)header->numbers[1] : 0;
    const bool fits_second =
        second >= trimmed && header_fits(header, (int64_t)height, (int64_t)second);
    const bool fits_square = header_rows(header) >= 0 && height >= trimmed &&
                             header_fits(header, (int64_t)height, (int64_t)height);
    if (!fits_second)
        return fits_square ? height : 0;
    if (!fits_square || second == height || second == trimmed || second == widest ||
        second == all->shared_written - margin)
        return second;
    frame->doubts_right = height == trimmed || height == widest;
    if (frame->doubts_right)
        return height;
    assume(style, "The header was read as \"rows cols\", but it could be \"n k\".");
    return second;
}

/* Rows that are longer than `width` may have their surplus of blanks on either side. */
static void place_in_width(const struct style *style, const struct measures *all,
                           size_t least_indent, size_t width, struct frame *frame)
{
    const size_t surplus = all->shared_written > width ? all->shared_written - width : 0;
    frame->width = width;
    frame->indent = MIN(all->shared_indent, surplus);
    if (frame->indent > least_indent)
        assume(style,
               "Of the blanks that the header has no room for, those on the left were cut off.");
    else
        frame->indent = least_indent;
}

void blanks_extend(const struct style *style, const struct layout *layout,
                   const struct measures *all, struct frame *frame)
{
    const struct plain *plain = style->plain;
    extend_height(style, layout, all, frame);

    /* Leading spaces that the width has room for are floor, unless the header has them too. */
    const size_t header_indent = layout->header.at ? column_of(plain, layout->header.at) : 0;
    const size_t margin = MIN(frame->indent, header_indent);
    const size_t width = stated_width(style, &layout->header, all, margin, frame);
    if (width) {
        const size_t surplus = all->widest > width ? all->widest - width : 0;
        place_in_width(style, all, MAX(margin, surplus), width, frame);
    } else {
        frame->doubts_left = frame->indent > 0;
        frame->doubts_right = all->shared_written > all->widest;
    }
    if (all->narrowest < all->widest && !style->delimited && !plain->legend->listed[' '] &&
        !slice_has(layout->rows, ' '))
        report_warning(&plain->work->report, WARNING_ASSUMED,
                       "The maze has no floor symbol, so short rows were filled up with floor. "
                       "floor=%%20 confirms this.");
}

static bool is_open(const struct legend *legend, const struct sheet *sheet, int32_t col)
{
    for (int32_t row = 0; row < sheet->rows; row++) {
        const uint8_t code = (uint8_t)sheet->cells[(size_t)row * sheet->pitch + (size_t)col];
        if (code == ' ' || legend->roles[code] > ROLE_WALL)
            return true;
    }
    return false;
}

void blanks_warn_of_margins(const struct style *style, const struct frame *frame,
                            const struct sheet *sheet)
{
    const struct legend *legend = style->plain->legend;
    if (frame->doubts_left && is_open(legend, sheet, 0))
        assume(style, "The blanks that begin every row were read as indentation, not as floor.");
    if (frame->doubts_right && is_open(legend, sheet, sheet->cols - 1))
        assume(style, "The maze was taken to end with its longest row, but floor may lie beyond.");
}
