#include "read/text/blank_floor.h"

#include "base/number.h"

static void assume(const struct cell_syntax *syntax, const char *guess)
{
    report_warning(&syntax->input->context->report, WARNING_ASSUMED,
                   "%s To settle it, put the size above rows that keep all their blanks, and give "
                   "`numbers=rows,cols`.",
                   guess);
}

struct blank_lines {
    size_t count;
    size_t first_sent; /* how many at the start, and at the end, are not quite empty */
    size_t last_sent;
};

static struct blank_lines count_lines(const struct normalized_text *input, struct slice text)
{
    struct blank_lines lines = {0};
    for (; text.size; lines.count++) {
        const bool is_sent = text_take_line(input, &text).size;
        lines.first_sent += is_sent && lines.first_sent == lines.count;
        lines.last_sent = is_sent ? lines.last_sent + 1 : 0;
    }
    return lines;
}

static bool keeps_margins(const struct cell_syntax *syntax)
{
    return syntax->input->table->options->outside == OUTSIDE_FLOOR;
}

/* Blank lines above and below are rows if the header counts them. */
static void extend_height(const struct cell_syntax *syntax, const struct layout *layout,
                          const struct row_stats *all, struct maze_bounds *bounds)
{
    const struct blank_lines above = count_lines(syntax->input, layout->blank_above);
    const struct blank_lines below = count_lines(syntax->input, layout->blank_below);
    const int64_t stated = header_rows(&layout->header);
    const size_t missing = stated > (int64_t)all->count ? (size_t)stated - all->count : 0;
    if (missing && !syntax->double_spaced && above.count <= missing &&
        missing <= above.count + below.count) {
        bounds->blank_above = above.count;
        bounds->height += missing;
    }
    if (stated >= 0)
        return;
    bounds->cut_sides = (above.last_sent ? 1U << UP : 0) | (below.first_sent ? 1U << DOWN : 0);
    if (keeps_margins(syntax)) {
        bounds->blank_above = above.last_sent;
        bounds->height += above.last_sent + below.first_sent;
    }
    if (syntax->alternates && !syntax->double_spaced && !syntax->keeps_spaces && all->count > 1)
        assume(syntax, "Every second line is blank, and each was read as a row of floor.");
    if (syntax->double_spaced && all->count == 2)
        assume(syntax, "The empty line between the two rows was not read as a row.");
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
    bounds->may_be_wider = height == trimmed || height == widest;
    if (bounds->may_be_wider)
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
    } else if (keeps_margins(syntax)) {
        bounds->indent = 0;
        bounds->width = all->most_written;
    } else {
        bounds->cut_sides |=
            (bounds->indent ? 1U << LEFT : 0) | (all->most_written > all->widest ? 1U << RIGHT : 0);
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
                    enum direction side)
{
    const struct grid size = {.rows = grid->rows, .cols = grid->cols};
    const enum direction along = (enum direction)(opposite(side) ^ HORIZONTAL);
    for (struct cell cell = side & FORWARD ? grid_box(&size).last : grid_box(&size).first;
         grid_contains(&size, cell) && context_spend(input->context, 2);
         cell = cell_step(cell, along, 1)) {
        const uint8_t code = symbol_grid_row(grid, cell.row)[cell.col];
        if (code == ' ' || input->table->roles[code] > ROLE_WALL)
            return true;
    }
    return false;
}

void blank_floor_warn_of_margins(const struct cell_syntax *syntax, const struct maze_bounds *bounds,
                                 const struct symbol_grid *grid, const struct parsed_input *parsed)
{
    const struct read_options *options = syntax->input->table->options;
    if (bounds->may_be_wider && is_open(syntax->input, grid, RIGHT))
        assume(syntax, "The maze was taken to end with its longest row, but floor may lie beyond.");
    bool may_matter = false;
    for (enum direction side = UP; side <= RIGHT; side++)
        may_matter |= bounds->cut_sides >> side & 1 && is_open(syntax->input, grid, side);
    if (!may_matter || options->outside != OUTSIDE_AS_SEEN)
        return;

    struct report *report = &syntax->input->context->report;
    report_warning(report, WARNING_ASSUMED,
                   "The blanks beyond the last wall were read as a margin. `outside=wall` confirms "
                   "this, and `outside=floor` makes them floor.");

    /* Floor above or on the left moves every cell, and only markers move with them. */
    const bool ends_stay = !(bounds->cut_sides & (1U << UP | 1U << LEFT)) ||
                           (parsed->starts.cells.count && parsed->goals.cells.count &&
                            !options->start_is_given && !options->goal_is_given);
    report_reading(report, GUESS(OFFER), "`outside=wall`");
    report_reading(report,
                   (struct guess){ends_stay ? STANDING_FALLBACK : STANDING_UNSAFE, 0,
                                  "the blanks beyond the last wall are floor"},
                   "`outside=floor`");
}
