#include "read/text/row_likeness.h"

enum {
    SAMPLE_LINES = 32,    /* are looked at to choose the row, and to learn the maze's symbols */
    MAX_HEADER_LINES = 2, /* in a maze of digits, later lines of digits outrank these */
    MAX_TITLE_CELLS = 2,  /* above many rows of digits, so few symbols are a title, as "A" is */
};

struct line_stats line_stats_of(const struct row_likeness *likeness, struct slice line)
{
    const struct symbol_table *table = likeness->input->table;
    line = text_trim(likeness->input, line);
    struct line_stats stats = {.length = line.size, .is_numeric = true};
    size_t field_length = 0;
    bool after_letter = false;
    for (size_t i = 0; context_scans(likeness->input->context, i, line.size); i++) {
        const uint8_t code = coarse_code(table, line.data[i]);
        const bool letter = is_letter((char)code) || code >= CODE_OTHER;
        stats.has_word |= letter && after_letter;
        after_letter = letter;
        field_length = is_separator(table, (char)code) ? 0 : field_length + 1;
        if (field_length == 0)
            continue;
        stats.cells++;
        stats.usual += likeness->usual[code];
        stats.own += likeness->own[code];
        stats.markers += table->roles[code] > ROLE_FLOOR;
        stats.listed_markers += is_listed_marker(table, (char)code);
        stats.strange_letters += letter && !likeness->own[code];
        stats.fields += field_length == 1;
        stats.own_fields += field_length == 1 && likeness->own[code] &&
                            (i + 1 == line.size || is_separator(table, line.data[i + 1]));
        stats.is_numeric &= is_digit((char)code);
    }
    return stats;
}

static void note_symbols(const struct normalized_text *input, struct slice line, bool *symbols)
{
    for (size_t i = 0; context_scans(input->context, i, line.size); i++)
        symbols[coarse_code(input->table, line.data[i])] = true;
}

/* The last line that is not a number, or else the last of all. */
static struct slice last_likely_row(const struct row_likeness *likeness, struct slice text)
{
    const struct slice last = text_take_last_line(likeness->input, &text);
    struct slice line = last;
    for (int i = 0; i < SAMPLE_LINES && line.data;
         i++, line = text_take_last_line(likeness->input, &text))
        if (!line_stats_of(likeness, line).is_numeric)
            return likeness->input->table->others && i > 1 ? last : line;
    return last;
}

/* The longest of the first lines that hold only maze symbols. In a maze of digits the header is
 * such a line too, so there it is the last one, unless that is a lone number below the maze. */
static struct slice choose_row(const struct row_likeness *likeness, struct slice text)
{
    struct candidate {
        struct slice line;
        size_t cells;
    };
    struct candidate symbols = {0};
    struct candidate digits = {0};
    size_t line_number = 0;
    int sampled = 0;
    for (struct slice rest = text; rest.size && sampled < SAMPLE_LINES;) {
        const struct slice line = text_take_line(likeness->input, &rest);
        const struct line_stats stats = line_stats_of(likeness, line);
        line_number += stats.cells > 0;
        if (!stats.cells || stats.usual < stats.cells)
            continue;
        sampled++;
        if (stats.is_numeric && (line_number <= MAX_HEADER_LINES || stats.cells >= digits.cells))
            digits = (struct candidate){line, stats.cells};
        if (!stats.is_numeric && stats.cells > symbols.cells)
            symbols = (struct candidate){line, stats.cells};
    }
    if (symbols.cells && (sampled < SAMPLE_LINES || symbols.cells >= digits.cells ||
                          symbols.cells > MAX_TITLE_CELLS))
        return symbols.line;
    return digits.cells ? digits.line : last_likely_row(likeness, text);
}

/* `text` begins with the chosen row. */
static void learn_symbols(struct row_likeness *likeness, struct slice text)
{
    const struct symbol_table *table = likeness->input->table;
    bool seen[CODE_COUNT] = {0};
    for (int i = 0; i < SAMPLE_LINES && text.size; i++) {
        const struct slice line = text_take_line(likeness->input, &text);
        const struct line_stats stats = line_stats_of(likeness, line);
        if (!stats.is_numeric || (likeness->row.is_numeric && stats.cells == likeness->row.cells))
            note_symbols(likeness->input, line, seen);
    }

    bool has_role[ROLE_FLOOR + 1] = {0};
    for (int code = 0; code < CODE_COUNT; code++)
        has_role[usual_role((uint8_t)code)] |= seen[code] && code != ' ';
    for (int code = 0; code < CODE_COUNT; code++) {
        const enum role role = usual_role((uint8_t)code);
        likeness->own[code] |= table->roles[code] || (seen[code] && (role || table->others)) ||
                               (role && !has_role[role]);
    }
    likeness->has_floor_symbol =
        has_role[ROLE_FLOOR] || table->options->weighted || table->options->has_sides;
}

/* The chosen row of a maze of digits may be its solid last one, with all the floor above it. */
static bool has_row_with_zero(const struct row_likeness *likeness, struct slice text)
{
    while (text.size) {
        const struct slice line = text_take_line(likeness->input, &text);
        if (!slice_has(line, '0'))
            continue;
        const struct line_stats stats = line_stats_of(likeness, line);
        if (stats.cells == likeness->row.cells && stats.usual == stats.cells &&
            (stats.fields > 1) == (likeness->row.fields > 1))
            return true;
    }
    return false;
}

bool row_likeness_find(const struct normalized_text *input, struct slice text,
                       struct row_likeness *likeness)
{
    *likeness = (struct row_likeness){.input = input};
    for (int code = 0; code < CODE_COUNT; code++)
        likeness->usual[code] = input->table->roles[code] || usual_role((uint8_t)code);
    if (input->table->others)
        note_symbols(input, last_likely_row(likeness, text), likeness->usual);

    const struct slice row = choose_row(likeness, text);
    if (!row.data)
        return false;
    note_symbols(input, row, likeness->own);
    likeness->row = line_stats_of(likeness, row);
    learn_symbols(likeness, slice_skip(text, (size_t)(row.data - text.data)));
    if (likeness->row.is_numeric && !likeness->has_floor_symbol)
        likeness->has_floor_symbol = has_row_with_zero(likeness, text);
    return true;
}
