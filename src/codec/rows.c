#include "codec/rows.h"

/* Widths include the indentation. */
struct measures {
    size_t count;
    size_t widest;
    size_t narrowest;
    size_t usual_width; /* that of most rows, if there is one */
    size_t shared_indent;
    size_t deepest_indent;
};

/* Consumes lines up to the next row. */
static bool take_row(const struct rows *rows, struct slice *rest, struct row *row)
{
    const struct style *style = &rows->style;
    while (rest->size) {
        *row = style_row(style, plain_take_line(style->plain, rest));
        if (style->double_spaced)
            plain_take_line(style->plain, rest);
        if (row->width || style->space_is_cell || rows->is_array)
            return true;
    }
    return false;
}

static bool measure(const struct rows *rows, struct measures *all)
{
    *all = (struct measures){.narrowest = SIZE_MAX, .shared_indent = SIZE_MAX};
    size_t lead = 0;
    struct row row;
    for (struct slice rest = rows->text; take_row(rows, &rest, &row); all->count++) {
        all->widest = MAX(all->widest, row.width);
        all->narrowest = MIN(all->narrowest, row.width);
        const size_t indent = row.width ? row.indent : SIZE_MAX;
        all->shared_indent = MIN(all->shared_indent, indent);
        all->deepest_indent = MAX(all->deepest_indent, indent);

        /* Boyer and Moore's majority vote. */
        all->usual_width = lead ? all->usual_width : row.width;
        lead = row.width == all->usual_width ? lead + 1 : lead - 1;
        if (!work_spend(rows->style.plain->work, row.text.size + 10))
            return false;
    }
    all->shared_indent = MIN(all->shared_indent, all->widest);
    return true;
}

static bool refuse_ragged(const struct rows *rows, const struct measures *all)
{
    const struct plain *plain = rows->style.plain;
    struct row row = {0};
    struct slice rest = rows->text;
    while (take_row(rows, &rest, &row) && row.width == all->usual_width)
        continue;
    const char *at = style_locate(&rows->style, &row, MIN(row.width, all->usual_width));
    const struct place place = plain_place(plain, at);
    return FAIL(&plain->work->report, CAUSE(BAD_SHAPE, .place = place),
                "Line %lld has %zu cells, but other rows have %zu. Send one maze with rows of one "
                "width. If it was copied from a web page, Markdown may have eaten asterisks.",
                (long long)place.line, row.width - MIN(row.width, all->shared_indent),
                all->usual_width - MIN(all->usual_width, all->shared_indent));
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

/* Where spaces are floor, blank lines above and below are rows if the header counts them. */
static size_t height_with_blanks(const struct layout *layout, const struct measures *all,
                                 struct rows *rows)
{
    const struct plain *plain = rows->style.plain;
    size_t longest = 0;
    const size_t above = count_lines(plain, layout->above, &longest);
    const size_t below = count_lines(plain, layout->below, &longest);
    const int64_t stated = header_rows(&layout->header);
    const size_t missing = stated > (int64_t)all->count ? (size_t)stated - all->count : 0;
    if (missing && !rows->style.double_spaced && above <= missing && missing <= above + below) {
        rows->blank_above = above;
        return all->count + missing;
    }
    if (stated < 0 && longest >= all->widest)
        report_warning(&plain->work->report, WARNING_ASSUMED,
                       "A line of spaces above or below the maze was not read as a row. If it is "
                       "one, give floor=%%20 or a \"rows cols\" header.");
    return all->count;
}

static size_t column_of(const struct plain *plain, const char *at)
{
    size_t column = 0;
    for (; at > plain->text.data && at[-1] != '\n'; at--)
        column++;
    return column;
}

/* Where spaces are floor, editors trim rows, and only a header can tell the true width. */
static size_t width_with_blanks(const struct header *header, const struct measures *all,
                                size_t height, struct rows *rows)
{
    struct report *report = &rows->style.plain->work->report;
    const size_t trimmed = all->widest - rows->indent;
    const size_t stated = header->count > 1 ? (size_t)MAX(header->numbers[1], 0) : 0;
    const bool fits_stated =
        stated >= trimmed && header_fits(header, (int64_t)height, (int64_t)stated);
    const bool fits_square = header_rows(header) >= 0 && height >= trimmed &&
                             header_fits(header, (int64_t)height, (int64_t)height);
    if (!fits_stated && !fits_square) {
        if (rows->indent && all->deepest_indent > rows->indent)
            report_warning(report, WARNING_ASSUMED,
                           "The spaces that begin every row were read as indentation. If they are "
                           "floor, give floor=%%20 or a \"rows cols\" header.");
        return trimmed;
    }
    const bool square =
        !fits_stated ||
        (fits_square && (height == trimmed || height == all->widest) && stated != trimmed);
    const size_t width = square ? height : stated;
    if (fits_stated && fits_square && stated != height && stated != trimmed && width != all->widest)
        report_warning(report, WARNING_ASSUMED,
                       "The header could be \"n k\" or \"rows cols\", and the maze was read as %zu "
                       "cells wide. A header \"n=... k=...\" or \"rows cols k\" settles it.",
                       width);

    /* Leading spaces that the width has room for are floor, unless the header has them too. */
    const size_t header_indent = column_of(rows->style.plain, header->at);
    const size_t kept = MIN(rows->indent, header_indent);
    const size_t surplus = all->widest - MIN(all->widest, width);
    rows->indent = MAX(kept, surplus);
    return width;
}

char *sheet_create(struct work *work, size_t rows, size_t cols, struct sheet *sheet)
{
    if (rows == 0 || cols == 0) {
        report_error(&work->report, CAUSE(BAD_SHAPE), "The maze has no cells. Send its rows.");
        return NULL;
    }
    if (cols > MAX_CELLS / rows) {
        report_error(&work->report, CAUSE(TOO_LARGE, .limit = MAX_CELLS),
                     "The maze has %zu rows of %zu cells, but %d cells is the most.", rows, cols,
                     MAX_CELLS);
        return NULL;
    }
    char *cells = arena_take(&work->scratch, rows, cols);
    if (cells)
        *sheet = (struct sheet){cells, cells + rows * cols, cols, (int32_t)rows, (int32_t)cols};
    return cells;
}

static bool fill_sheet(struct rows *rows, size_t height, size_t width)
{
    struct work *work = rows->style.plain->work;
    char *to = sheet_create(work, height, width, &rows->sheet);
    if (!to)
        return false;
    memset(to, ' ', height * width);
    to += rows->blank_above * width;
    struct row row;
    for (struct slice rest = rows->text; take_row(rows, &rest, &row); to += width)
        style_copy(&rows->style, &row, rows->indent, to);
    return work_in_time(work);
}

bool rows_read(const struct plain *plain, const struct layout *layout, struct rows *rows)
{
    *rows = (struct rows){.text = layout->rows, .is_array = layout->is_array};
    struct measures all;
    if (!style_find(plain, layout, &rows->style) || !measure(rows, &all))
        return false;

    rows->indent = all.shared_indent;
    size_t height = all.count;
    size_t width = all.widest - rows->indent;
    if (rows->style.space_is_cell) {
        height = height_with_blanks(layout, &all, rows);
        width = width_with_blanks(&layout->header, &all, height, rows);
        if (all.narrowest < all.widest && !rows->style.delimited && !plain->legend->listed[' '] &&
            !slice_has(layout->rows, ' '))
            report_warning(&plain->work->report, WARNING_ASSUMED,
                           "The maze has no floor symbol, so short rows were filled up with floor. "
                           "floor=%%20 confirms this.");
    } else if (all.narrowest < all.widest) {
        return refuse_ragged(rows, &all);
    }

    if (!header_fits(&layout->header, (int64_t)height, (int64_t)width))
        return FAIL(&plain->work->report,
                    CAUSE(BAD_SHAPE, .place = plain_place(plain, layout->header.at)),
                    "The header \"%s\" does not fit the maze, which has %zu rows of %zu cells. A "
                    "header is \"n\", \"n k\", \"rows cols\" or \"rows cols k\". Correct it, or "
                    "look for missing rows.",
                    plain_rest_of_line(plain, layout->header.at).text, height, width);
    return fill_sheet(rows, height, width);
}

const char *rows_locate(const struct rows *rows, struct cell cell)
{
    struct row row = {.text = slice_head(rows->text, 0)};
    struct slice rest = rows->text;
    for (size_t index = rows->blank_above; index <= (size_t)cell.row; index++)
        take_row(rows, &rest, &row);
    return style_locate(&rows->style, &row, rows->indent + (size_t)cell.col);
}
