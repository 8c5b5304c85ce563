#include "read/text/layout.h"

#include "read/text/cell_syntax.h"
#include "read/text/line_labels.h"
#include "read/text/record.h"
#include "read/text/table_heading.h"
#include "read/text/table_width.h"

static bool note_flaw(struct layout *layout, enum layout_flaw flaw, const char *at)
{
    layout->flaw = flaw;
    layout->flaw_at = at;
    return false;
}

static bool counts_lines_below(const struct normalized_text *input, struct slice line,
                               struct slice below)
{
    struct size_header header = {0};
    header_add_line(&header, line);
    const int64_t lines = text_count_filled_lines(input, below);
    return lines > 1 && lines == header_rows(&header);
}

/* Under a header even an odd line is a row, and under named numbers any further numbers are. */
static bool is_first_row(const struct row_likeness *likeness, const struct size_header *header,
                         struct slice line, struct slice below)
{
    if (likeness->table_width && !header->at && slice_starts(line, "# ") &&
        !likeness->input->table->listed['#'] && !slice_has(below, '#'))
        return false; /* the comment that numpy writes */
    const enum line_label label = label_line(likeness, line);
    if (label == LINE_TITLE || label == LINE_ROW_OR_TITLE)
        return label == LINE_ROW_OR_TITLE && header->at;
    if (label == LINE_ROW || (header->is_named && likeness->row.is_numeric))
        return true;
    if (likeness->table_width)
        return !header->at && record_of(likeness->input, line).numbers > MAX_HEADER_NUMBERS;
    return label == LINE_ROW_OR_NUMBERS && !counts_lines_below(likeness->input, line, below);
}

/* Consumes what is above the first row. */
static bool take_top(const struct row_likeness *likeness, struct layout *layout)
{
    const struct normalized_text *input = likeness->input;
    enum table_labels labels = NO_LABELS;
    layout->blank_above = slice_head(layout->rows, 0);
    for (struct slice rest = layout->rows; rest.size && !labels; layout->rows = rest) {
        const struct slice whole = text_take_line(input, &rest);
        const struct slice line = text_trim(input, whole);
        if (!line.size) {
            layout->blank_above.size = (size_t)(rest.data - layout->blank_above.data);
            continue;
        }
        if (likeness->table_width && !layout->header.is_named)
            labels = table_labels_of(input, likeness->table_width, whole, rest);
        if (!labels && is_first_row(likeness, &layout->header, line, rest))
            break;
        if ((labels || !header_add_line(&layout->header, line)) && !layout->title)
            layout->title = labels ? whole.data : line.data;
        if (layout->header.overfull)
            return note_flaw(layout, FLAW_NUMBERS, line.data);
        layout->blank_above = slice_head(rest, 0);
    }
    layout->has_row_labels = labels == COLUMN_AND_ROW_LABELS;
    return true;
}

/* Without a header, "110" below a maze of digits is as likely a row that lost a cell, and is
 * refused as that. */
static bool is_last_row(const struct row_likeness *likeness, const struct size_header *header,
                        struct slice line, bool is_last_line)
{
    const enum line_label label = label_line(likeness, line);
    if (label == LINE_SHORT_ROW_OR_NUMBERS || (label == LINE_NUMBERS && likeness->row.is_numeric))
        return is_last_line && (header->is_named || (!header->at && label != LINE_NUMBERS));
    return label == LINE_ROW || label == LINE_ROW_OR_NUMBERS;
}

static bool take_bottom(const struct row_likeness *likeness, struct layout *layout)
{
    const struct normalized_text *input = likeness->input;
    const struct slice text = layout->rows;
    struct slice rest = text;
    struct slice last = text_take_last_line(input, &rest);
    struct slice below = slice_skip(text, text.size);
    size_t lines_below = 0;
    for (; rest.size && last.data && !is_last_row(likeness, &layout->header, last, !lines_below);
         lines_below++) {
        below = last;
        last = text_take_last_line(input, &rest);
    }
    const char *const end = last.data ? last.data + last.size : text.data;
    layout->rows.size = (size_t)(end - text.data);
    layout->blank_below = (struct slice){end, (size_t)(below.data - end)};
    slice_cut(&layout->blank_below, '\n');

    below = text_trim(input, below);
    if (lines_below == 1 && layout->header.count < 3 && !layout->header.is_named &&
        slice_to_integer(below, &(int64_t){0}))
        layout->footer = below;
    else if (lines_below)
        return note_flaw(layout,
                         header_add_line(&(struct size_header){0}, below) ? FLAW_NUMBERS
                                                                          : FLAW_TEXT_BELOW,
                         below.data);
    return true;
}

static void take_wide_header(const struct normalized_text *input, struct layout *layout)
{
    struct slice below = layout->rows;
    const struct slice line = text_take_line(input, &below);
    if (table_row_is_header(input, line, below, &layout->has_wide_header)) {
        header_add_line(&layout->header, line);
        layout->rows = below;
    }
}

/* True if the one line of the text is a header and as many symbols as that says. With digits for
 * cells, nothing would tell where the header ends. */
static bool take_joined_rows(const struct normalized_text *input, struct layout *layout)
{
    struct slice rest = layout->rows;
    struct slice line = text_take_line(input, &rest);
    struct size_header header = layout->header;
    if (slice_trim(rest).size || (header.is_named && header_rows(&header) == 1 &&
                                  input->table->options->keeps_source_layout))
        return false;
    if (!header.is_rows_cols)
        header_take_prefix(&header, &line);
    for (int digit = '0'; digit <= '9'; digit++)
        if (!context_spend(input->context, line.size / 16) || slice_has(line, (char)digit))
            return false;
    const int64_t count = (int64_t)count_joined_cells(input, line);
    const int64_t rows = header_rows(&header);
    if (rows <= 0 || count == 0 || count % rows || !header_fits(&header, rows, count / rows))
        return false;
    layout->kind = ROWS_JOINED;
    layout->header = header;
    layout->rows = line;
    return true;
}

static bool find_rows(const struct normalized_text *input, struct layout *layout)
{
    if (take_joined_rows(input, layout))
        return true;
    if (input->table->options->may_have_lost_breaks && !slice_has(input->text, '\n'))
        return note_flaw(layout, FLAW_LOST_BREAKS, NULL);

    struct row_likeness likeness = {.input = input,
                                    .table_width =
                                        table_width(input, layout->rows, &layout->header),
                                    .row.is_numeric = true};
    if (likeness.table_width)
        layout->kind = ROWS_OF_FIELDS;
    else if (!row_likeness_find(input, layout->rows, &likeness))
        return note_flaw(layout, FLAW_NO_ROWS, NULL);
    if (!take_top(&likeness, layout) || !take_bottom(&likeness, layout))
        return false;
    if (likeness.table_width && !layout->header.at && !layout->header.is_named &&
        !layout->has_row_labels)
        take_wide_header(input, layout);
    return true;
}

struct layout layout_find(const struct normalized_text *input, struct size_header header,
                          struct slice text)
{
    const struct read_options *options = input->table->options;
    struct layout layout = {.header = header, .rows = text};
    if (!header.at && options->numbers.are_given) {
        if (!named_numbers_find(input, &layout.named))
            layout.flaw = FLAW_NAMES;
        layout.header = named_numbers_header(&layout.named);
        layout.title = layout.named.first_title;
        layout.rows = layout.named.data;
    }
    layout.could_be_points = !header.at && point_lines_find(input, layout.rows, &layout.points);
    if (layout.could_be_points && options->accepts_points) {
        layout.kind = ROWS_OF_POINTS;
        layout.title = layout.title ? layout.title : layout.points.first_prose;
    } else if (!layout.flaw) {
        find_rows(input, &layout);
    }
    return layout;
}
