#include "read/text/layout.h"

#include "read/text/line_labels.h"

bool refuse_numbers(struct report *report, struct place place)
{
    return FAIL(
        report, CAUSE(BAD_SHAPE, .place = place),
        "Line %lld holds numbers that are neither a header nor a row. Judges order them in "
        "different ways, so name all the file's numbers with `numbers=` from n, rows, cols, k, "
        "time, start_row, start_col, goal_row, goal_col and skip, and add `base=1` if coordinates "
        "count from 1. Or remove them, and give `start=` and `goal=` as row,col from 0.",
        (long long)place.line);
}

static bool counts_lines_below(const struct normalized_text *input, struct slice line,
                               struct slice below)
{
    struct size_header header = {0};
    header_add_line(&header, line);
    const int64_t lines = text_count_filled_lines(input, below);
    return lines > 1 && lines == header_rows(&header);
}

/* Consumes what is above the first row. Under a header, even an odd line is a row. */
static bool take_top(const struct row_likeness *likeness, struct slice *text,
                     struct sections *sections)
{
    const struct normalized_text *input = likeness->input;
    const char *first_title = NULL;
    sections->blank_above = slice_head(*text, 0);
    for (struct slice rest = *text; rest.size; *text = rest) {
        const struct slice line = text_trim(input, text_take_line(input, &rest));
        const enum line_label label = label_line(likeness, line);
        if (label == LINE_BLANK) {
            sections->blank_above.size = (size_t)(rest.data - sections->blank_above.data);
            continue;
        }
        if (label == LINE_ROW || (label == LINE_ROW_OR_TITLE && sections->header.at) ||
            (label == LINE_ROW_OR_NUMBERS && !counts_lines_below(input, line, rest)))
            break;
        if (sections->header.is_named && likeness->row.is_numeric && label != LINE_TITLE &&
            label != LINE_ROW_OR_TITLE)
            break;
        if (!header_add_line(&sections->header, line) && !first_title)
            first_title = line.data;
        if (sections->header.overfull)
            return refuse_numbers(&input->context->report, text_place(input, line.data));
        sections->blank_above = slice_head(rest, 0);
    }
    if (first_title)
        text_warn_skipped(input, first_title);
    return true;
}

/* `text` begins with the first row. Without a header, "110" below a maze of digits is as likely a
 * row that lost a cell, and is refused as that. */
static bool take_bottom(const struct row_likeness *likeness, struct slice text,
                        struct sections *sections)
{
    const struct normalized_text *input = likeness->input;
    struct slice rest = text;
    struct slice last = text_take_last_line(input, &rest);
    struct slice below = slice_skip(text, text.size);
    size_t lines_below = 0;
    for (; rest.size && last.data; last = text_take_last_line(input, &rest), lines_below++) {
        const enum line_label label = label_line(likeness, last);
        if (label == LINE_ROW || label == LINE_ROW_OR_NUMBERS ||
            (label == LINE_SHORT_ROW_OR_NUMBERS && !lines_below &&
             (!sections->header.at || sections->header.is_named)))
            break;
        below = last;
    }
    const char *const end = last.data ? last.data + last.size : text.data;
    sections->rows = (struct slice){text.data, (size_t)(end - text.data)};
    sections->blank_below = slice_skip((struct slice){end, (size_t)(below.data - end)}, 1);
    if (!lines_below)
        return true;

    below = text_trim(input, below);
    if (lines_below == 1 && sections->header.count < 3 && !sections->header.is_named &&
        slice_to_integer(below, &(int64_t){0})) {
        sections->footer = below;
        return true;
    }
    const struct place place = text_place(input, below.data);
    if (header_add_line(&(struct size_header){0}, below))
        return refuse_numbers(&input->context->report, place);
    return FAIL(&input->context->report, CAUSE(BAD_SHAPE, .place = place),
                "Line %lld, \"%s\", is not a row of the maze above it. Send one maze, with nothing "
                "below it.",
                (long long)place.line, text_rest_of_line(input, below.data).text);
}

bool sections_find(const struct normalized_text *input, struct slice text,
                   struct sections *sections)
{
    struct row_likeness likeness;
    row_likeness_find(input, text, &likeness);
    if (!likeness.row.cells)
        return FAIL(&input->context->report, CAUSE(BAD_SHAPE),
                    "The input holds no rows of a maze.");
    return take_top(&likeness, &text, sections) && take_bottom(&likeness, text, sections);
}
