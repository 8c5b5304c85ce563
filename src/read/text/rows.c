#include "read/text/rows.h"

#include "read/text/blank_floor.h"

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

static void note_row(struct measures *all, const struct row *row)
{
    all->first = all->count ? all->first : *row;
    all->widest = MAX(all->widest, row->width);
    all->narrowest = MIN(all->narrowest, row->width);
    if (row->width) {
        all->shared_indent = MIN(all->shared_indent, row->indent);
        all->shared_written = MIN(all->shared_written, row->written);
    }
}

static bool measure(const struct rows *rows, struct measures *all)
{
    *all = (struct measures){
        .narrowest = SIZE_MAX, .shared_indent = SIZE_MAX, .shared_written = SIZE_MAX};
    size_t lead = 0;
    struct row row;
    for (struct slice rest = rows->text; take_row(rows, &rest, &row); all->count++) {
        note_row(all, &row);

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
                "width.%s",
                (long long)place.line, row.width - MIN(row.width, all->shared_indent),
                all->usual_width - MIN(all->usual_width, all->shared_indent),
                slice_has(rows->text, '+')
                    ? " If it was copied from a web page, Markdown may have eaten asterisks."
                    : "");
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

    if (!rows->style.space_is_cell && all.narrowest < all.widest)
        return refuse_ragged(rows, &all);

    struct frame frame = {
        .height = all.count, .width = all.widest - all.shared_indent, .indent = all.shared_indent};
    if (rows->style.space_is_cell)
        blanks_extend(&rows->style, layout, &all, &frame);
    rows->indent = frame.indent;
    rows->blank_above = frame.blank_above;
    if (!header_fits(&layout->header, (int64_t)frame.height, (int64_t)frame.width))
        return FAIL(&plain->work->report,
                    CAUSE(BAD_SHAPE, .place = plain_place(plain, layout->header.at)),
                    "The header \"%s\" does not fit the maze, which has %zu rows of %zu cells. A "
                    "header is \"n\", \"n k\", \"rows cols\" or \"rows cols k\". Correct it, or "
                    "look for missing rows.",
                    plain_rest_of_line(plain, layout->header.at).text, frame.height, frame.width);
    if (!fill_sheet(rows, frame.height, frame.width))
        return false;
    blanks_warn_of_margins(&rows->style, &frame, &rows->sheet);
    return true;
}

const char *rows_locate(const struct rows *rows, struct cell cell)
{
    struct row row = {.text = slice_head(rows->text, 0)};
    struct slice rest = rows->text;
    for (size_t index = rows->blank_above; index <= (size_t)cell.row; index++)
        take_row(rows, &rest, &row);
    return style_locate(&rows->style, &row, rows->indent + (size_t)cell.col);
}
