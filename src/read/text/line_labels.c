#include "read/text/line_labels.h"

#include "read/text/record.h"
#include "read/text/size_header.h"

enum {
    MAX_TYPOS = 1, /* fields that are no cell, in a row that has the right number of them */

    /* The share of the maze's own symbols that makes a line a row, in percent. */
    SHARE_IF_AS_WIDE = 50,
    SHARE_OTHERWISE = 75,
};

static bool exceeds(size_t part, const struct line_stats *line, size_t percent)
{
    return 100 * part > percent * line->cells;
}

static bool reaches(size_t part, const struct line_stats *line, size_t percent)
{
    return 100 * part >= percent * line->cells;
}

/* Digits count only if they are spaced as those of a row are: "5 100" is no row of four. */
static bool is_as_wide(const struct row_likeness *likeness, const struct line_stats *line)
{
    const struct line_stats *row = &likeness->row;
    if (!line->is_numeric)
        return line->cells == row->cells || line->length == row->length;
    if (line->length == row->length && !likeness->has_floor_symbol && line->own == line->cells)
        return true;
    return line->cells == row->cells && (line->fields > 1) == (row->fields > 1) &&
           (line->cells > line->fields) == (row->cells > row->fields);
}

static bool digits_are_row(const struct row_likeness *likeness, const struct line_stats *line,
                           struct slice text)
{
    const bool is_padded = line->cells > line->fields && slice_starts(text, "0");
    const bool has_blank_floor = likeness->row.is_numeric && !likeness->has_floor_symbol &&
                                 line->own == line->cells && !slice_has(text, '0');
    return has_blank_floor || (exceeds(line->own, line, SHARE_IF_AS_WIDE) &&
                               (is_as_wide(likeness, line) || is_padded));
}

/* In "Sample 1", S, a and e are letters of a word, not markers. */
static bool is_prose(const struct line_stats *line)
{
    return line->has_word && line->strange_letters > MAX_TYPOS && line->usual < line->cells &&
           !exceeds(line->own - line->markers, line, SHARE_IF_AS_WIDE);
}

static bool symbols_are_row(const struct row_likeness *likeness, const struct line_stats *line)
{
    if (is_prose(line))
        return false;
    if (line->own == line->cells)
        return true;
    if (!is_as_wide(likeness, line))
        return !line->has_word && reaches(line->own, line, SHARE_OTHERWISE);
    if (exceeds(line->own, line, SHARE_IF_AS_WIDE) || line->usual == line->cells)
        return true;
    return !line->has_word && line->own > 0 && reaches(line->usual, line, SHARE_IF_AS_WIDE);
}

static bool is_row(const struct row_likeness *likeness, const struct line_stats *line,
                   struct slice text)
{
    if (line->listed_markers && !line->is_numeric && line->length == likeness->row.length &&
        line->fields == likeness->row.fields)
        return true;
    if (line->fields > MAX_HEADER_NUMBERS && line->fields == likeness->row.cells &&
        (line->own_fields + MAX_TYPOS >= line->fields ||
         (line->is_numeric && is_as_wide(likeness, line))))
        return true;
    return line->is_numeric ? digits_are_row(likeness, line, text)
                            : symbols_are_row(likeness, line);
}

static enum line_label label_record(const struct row_likeness *likeness, struct slice line)
{
    const struct record record = record_of(likeness->input, line);
    const bool is_mostly_cells = 2 * record.cells > record.fields;
    if (record.fields == likeness->table_width && (is_mostly_cells || record.has_listed_marker))
        return LINE_ROW;
    if (record.fields > likeness->table_width && record.cells < record.fields && is_mostly_cells &&
        slice_has(line, ','))
        return LINE_ROW; /* one of its cells has a space in it */
    struct size_header header = {0};
    if (header_add_line(&header, line))
        return record.numbers > 1 ? LINE_SHORT_ROW_OR_NUMBERS : LINE_NUMBERS;
    return record.fields > 1 && record.cells == record.fields ? LINE_ROW : LINE_TITLE;
}

enum line_label label_line(const struct row_likeness *likeness, struct slice line)
{
    line = text_trim(likeness->input, line);
    if (likeness->table_width)
        return label_record(likeness, line);
    const struct line_stats stats = line_stats_of(likeness, line);
    const bool in_digits = likeness->row.is_numeric;
    struct size_header header = {0};
    if (!header_add_line(&header, line)) {
        if (is_row(likeness, &stats, line))
            return LINE_ROW;
        return stats.cells == likeness->row.cells ? LINE_ROW_OR_TITLE : LINE_TITLE;
    }
    if (header.n.is_set || header.k.is_set)
        return LINE_NUMBERS;
    if (is_row(likeness, &stats, line))
        return in_digits && !likeness->has_floor_symbol && !header.overfull ? LINE_ROW_OR_NUMBERS
                                                                            : LINE_ROW;
    return in_digits && stats.own == stats.cells ? LINE_SHORT_ROW_OR_NUMBERS : LINE_NUMBERS;
}
