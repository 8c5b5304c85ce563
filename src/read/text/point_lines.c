#include "read/text/point_lines.h"

enum line_kind { LINE_SINGLE, LINE_PAIR, LINE_BRACKETS, LINE_PROSE, LINE_OTHER };

enum { MAX_POINT_LENGTH = 40, MAX_PREFACE = 1 << 14 /* bytes above the first point */ };

bool take_pair(struct slice *rest, int64_t pair[2])
{
    if (!slice_take_integer(rest, &pair[0]))
        return false;
    const size_t size = rest->size;
    *rest = slice_skip_any(*rest, " \t");
    if (slice_starts(*rest, ",") || slice_starts(*rest, ";"))
        *rest = slice_skip_any(slice_skip(*rest, 1), " \t");
    return rest->size < size && slice_take_integer(rest, &pair[1]);
}

bool take_bracketed_pair(struct slice *rest, int64_t pair[2])
{
    if (!slice_starts(*rest, "("))
        return false;
    struct slice text = slice_skip_any(slice_skip(*rest, 1), " \t");
    if (!take_pair(&text, pair))
        return false;
    text = slice_skip_any(text, " \t");
    if (!slice_starts(text, ")"))
        return false;
    *rest = slice_skip(text, 1);
    return true;
}

static bool is_maze_row(const struct normalized_text *input, struct slice line)
{
    const struct symbol_table *table = input->table;
    bool all_digits = true;
    for (size_t i = 0; context_scans(input->context, i, line.size); i++) {
        const uint8_t code = (uint8_t)line.data[i];
        if (is_separator(table, line.data[i]))
            continue;
        if (!table->roles[code] && !usual_role(code))
            return false;
        all_digits &= is_digit(line.data[i]);
    }
    return !all_digits || line.size > 1;
}

/* For what follows a "(". "(1,2,3)" and "(~1,2)" are broken points; "(1)" and "(x,y)" are prose. */
static bool holds_broken_point(struct slice inside)
{
    inside = slice_head(inside, MAX_POINT_LENGTH);
    inside = slice_cut(&inside, ')');
    bool has_number = false;
    for (size_t i = 0; i < inside.size && (has_number || !is_letter(inside.data[i])); i++) {
        if (has_number && strchr(",;.", inside.data[i]))
            return true;
        has_number |= is_digit(inside.data[i]);
    }
    return false;
}

/* The "2." or "2)" of a numbered list, if a point follows it. */
static struct slice skip_list_number(struct slice line)
{
    struct slice rest = line;
    int64_t number = 0;
    if (!slice_take_digits(&rest, &number) || !(slice_starts(rest, ".") || slice_starts(rest, ")")))
        return line;
    rest = slice_skip_any(slice_skip(rest, 1), " \t");
    return slice_starts(rest, "(") ? rest : line;
}

/* As "NaN,7" is, below a spreadsheet's titles. */
static bool is_broken_record(struct slice line)
{
    int64_t number = 0;
    const struct slice first = slice_cut(&line, ',');
    return line.size && (slice_to_integer(first, &number) || slice_to_integer(line, &number));
}

/* For a line that is not just one or two numbers. */
static enum line_kind kind_of_mixed(struct context *context, struct slice line, size_t *pairs,
                                    bool *has_words)
{
    bool has_digits = false;
    if (!slice_has(line, '('))
        line = slice_head(line, MAX_PREFACE); /* the rest may be a whole maze */
    while (line.size && context_spend(context, 10)) {
        int64_t pair[2];
        const char c = line.data[0];
        if (c == '(' && take_bracketed_pair(&line, pair)) {
            ++*pairs;
            continue;
        }
        line = slice_skip(line, 1);
        if (c == '(' && holds_broken_point(line))
            return LINE_OTHER;
        *has_words |= is_letter(c) || (uint8_t)c > CODE_BLOCK;
        has_digits |= is_digit(c);
    }
    if (has_digits && !*has_words)
        return LINE_OTHER;
    return *pairs ? LINE_BRACKETS : LINE_PROSE;
}

/* Notes what the line holds besides data, and returns its kind. */
static enum line_kind classify_line(const struct normalized_text *input, struct slice line,
                                    int64_t numbers[2], struct point_lines *lines)
{
    size_t pairs = 0;
    bool has_words = false;
    struct slice rest = line;
    enum line_kind kind = LINE_SINGLE;
    if (take_pair(&rest, numbers) && !rest.size)
        kind = LINE_PAIR;
    else if (!slice_to_integer(line, &numbers[0]))
        kind = kind_of_mixed(input->context, skip_list_number(line), &pairs, &has_words);

    if ((kind == LINE_PROSE || kind == LINE_OTHER) && is_maze_row(input, line)) {
        if (has_words && !lines->first_data && !lines->has_doubtful_title)
            lines->has_doubtful_title = true;
        else
            lines->has_maze_row = true;
    }
    if (kind == LINE_PROSE && lines->first_prose && is_broken_record(line))
        kind = LINE_OTHER;
    lines->has_large_number |=
        kind == LINE_PAIR && ((uint64_t)numbers[0] > 1 || (uint64_t)numbers[1] > 1);
    if ((kind == LINE_PROSE || has_words) && !lines->first_prose)
        lines->first_prose = line.data;
    lines->pairs += pairs + (kind == LINE_PAIR);
    return kind;
}

static void note_line(const struct normalized_text *input, struct slice line,
                      struct point_lines *lines)
{
    int64_t numbers[2] = {0};
    const enum line_kind kind = classify_line(input, line, numbers, lines);
    const bool is_first = !lines->first_data;
    if (kind != LINE_PROSE && is_first)
        lines->first_data = line.data;

    /* Prose may stand anywhere among bracketed pairs, but only above bare ones. */
    if (kind == LINE_OTHER || (kind == LINE_PROSE ? lines->bare_pairs > 0 : lines->time.is_set))
        lines->flaw = lines->flaw ? lines->flaw : line.data;
    else if (kind == LINE_SINGLE && is_first)
        lines->count = (struct optional_int){true, numbers[0]};
    else if (kind == LINE_SINGLE)
        lines->time = (struct optional_int){true, numbers[0]};
    if (kind == LINE_PAIR && is_first) {
        lines->starts_with_bare_pair = true;
        memcpy(lines->first, numbers, sizeof numbers);
    }
    lines->bare_pairs += kind == LINE_PAIR;
}

bool point_lines_find(const struct normalized_text *input, struct slice text,
                      struct point_lines *lines)
{
    *lines = (struct point_lines){0};
    struct slice last = {0};
    for (const char *const start = text.data;
         text.size && !lines->has_maze_row &&
         !(lines->flaw && !input->table->options->accepts_points) &&
         (lines->pairs || text.data - start < MAX_PREFACE);) {
        const struct slice line = text_trim(input, text_take_line(input, &text));
        if (line.size)
            note_line(input, last = line, lines);
    }
    lines->could_be_row = lines->pairs == 1 && lines->starts_with_bare_pair && lines->time.is_set &&
                          lines->first[0] == 1 && lines->first[1] == (int64_t)last.size &&
                          last.size > 1 && !slice_skip_any(last, "01").size;
    const bool is_no_time = slice_starts(last, "0") || lines->time.value > MAX_TICKS;
    if (lines->has_maze_row || (lines->could_be_row && is_no_time) ||
        (lines->has_doubtful_title && !lines->has_large_number))
        return false;

    /* One pair and then something else is a maze under its header. */
    const bool only_a_header = lines->pairs < 2 && lines->pairs == lines->bare_pairs;
    return lines->flaw ? !only_a_header || *lines->flaw == '(' : lines->pairs > 0;
}
