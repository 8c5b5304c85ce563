#include "read/formats/points.h"
#include "read/text/named_numbers.h"

enum line_kind { LINE_SINGLE, LINE_PAIR, LINE_BRACKETS, LINE_PROSE, LINE_OTHER };

enum { MAX_POINT_LENGTH = 40 };

/* The shape of the whole text. */
struct points_stats {
    size_t pairs;
    size_t bare_pairs;
    struct optional_int count; /* a number alone above the pairs */
    struct optional_int time;  /* one below them */
    bool starts_with_bare_pair;
    int64_t first[2];
    const char *first_data;
    const char *first_prose;
    struct slice last_line;
    const char *flaw; /* the first line that does not belong */
    bool has_maze_row;
    bool has_doubtful_title; /* such as "A,B", which could be a row of markers */
    bool has_large_number;   /* one that is no cell */
};

static bool take_pair(struct slice *rest, int64_t pair[2])
{
    if (!slice_take_integer(rest, &pair[0]))
        return false;
    const size_t size = rest->size;
    *rest = slice_skip_any(*rest, " \t");
    if (slice_starts(*rest, ",") || slice_starts(*rest, ";"))
        *rest = slice_skip_any(slice_skip(*rest, 1), " \t");
    return rest->size < size && slice_take_integer(rest, &pair[1]);
}

/* Consumes the "(x,y)" at the start of *rest. */
static bool take_bracketed(struct slice *rest, int64_t pair[2])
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
    while (line.size && context_spend(context, 10)) {
        int64_t pair[2];
        const char c = line.data[0];
        if (c == '(' && take_bracketed(&line, pair)) {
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
                                    int64_t numbers[2], struct points_stats *stats)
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
        const bool may_be_title = has_words && !stats->first_data && !stats->has_doubtful_title;
        *(may_be_title ? &stats->has_doubtful_title : &stats->has_maze_row) = true;
    }
    if (kind == LINE_PROSE && stats->first_prose && is_broken_record(line))
        kind = LINE_OTHER;
    stats->has_large_number |=
        kind == LINE_PAIR && ((uint64_t)numbers[0] > 1 || (uint64_t)numbers[1] > 1);
    if ((kind == LINE_PROSE || has_words) && !stats->first_prose)
        stats->first_prose = line.data;
    stats->pairs += pairs + (kind == LINE_PAIR);
    return kind;
}

static void note_line(const struct normalized_text *input, struct slice line,
                      struct points_stats *stats)
{
    int64_t numbers[2] = {0};
    const enum line_kind kind = classify_line(input, line, numbers, stats);
    const bool is_first = !stats->first_data;
    stats->last_line = line;
    if (kind != LINE_PROSE && is_first)
        stats->first_data = line.data;

    /* Prose may stand anywhere among bracketed pairs, but only above bare ones. */
    if (kind == LINE_OTHER || (kind == LINE_PROSE ? stats->bare_pairs > 0 : stats->time.is_set))
        stats->flaw = stats->flaw ? stats->flaw : line.data;
    else if (kind == LINE_SINGLE)
        *(is_first ? &stats->count : &stats->time) = (struct optional_int){true, numbers[0]};
    if (kind == LINE_PAIR && is_first) {
        stats->starts_with_bare_pair = true;
        memcpy(stats->first, numbers, sizeof numbers);
    }
    stats->bare_pairs += kind == LINE_PAIR;
}

static bool add_point(const struct normalized_text *input, const char *at, const int64_t pair[2],
                      struct points *points)
{
    if (llabs(pair[0]) > MAX_COORDINATE || llabs(pair[1]) > MAX_COORDINATE)
        return FAIL(&input->context->report,
                    CAUSE(BAD_OPTION, .place = text_place(input, at), .option = "sources",
                          .limit = MAX_COORDINATE),
                    "A coordinate is out of range. Each must be between -%d and %d.",
                    MAX_COORDINATE, MAX_COORDINATE);
    return VEC_PUSH(&input->context->arena, points,
                    (struct point){(int32_t)pair[0], (int32_t)pair[1]});
}

/* Gathers the `count` points in `text`. */
static bool collect(const struct normalized_text *input, struct slice text, size_t count,
                    struct points *points)
{
    if (count > MAX_SOURCES)
        return FAIL(&input->context->report, CAUSE(TOO_LARGE, .limit = MAX_SOURCES),
                    "There are %zu sources, but %d is the most.", count, MAX_SOURCES);
    if (!VEC_RESERVE(&input->context->arena, points, count))
        return false;
    while (text.size) {
        const struct slice line = text_trim(input, text_take_line(input, &text));
        int64_t pair[2];
        struct slice rest = line;
        if (take_pair(&rest, pair) && !rest.size) {
            if (!add_point(input, line.data, pair, points))
                return false;
            continue;
        }
        for (rest = line; rest.size && context_spend(input->context, 10);) {
            const char *const at = rest.data;
            if (!take_bracketed(&rest, pair))
                rest = slice_skip(rest, 1);
            else if (!add_point(input, at, pair, points))
                return false;
        }
    }
    return true;
}

bool points_are_binary(const struct points *points)
{
    for (size_t i = 0; i < points->count; i++)
        if ((uint32_t)points->items[i].x > 1 || (uint32_t)points->items[i].y > 1)
            return false;
    return points->count > 0;
}

void points_warn_if_binary(struct report *report, const struct points *points)
{
    if (points_are_binary(points))
        report_warning(report, WARNING_ASSUMED,
                       "The pairs of 0 and 1 were read as points on the plane. If they are a maze, "
                       "give `wall=1`.");
}

/* Whether the text is "1 5" over "00100", or the like: one row of digits under its header. */
static bool fits_as_row(const struct points_stats *stats)
{
    return stats->pairs == 1 && stats->starts_with_bare_pair && stats->time.is_set &&
           stats->first[0] == 1 && stats->first[1] == (int64_t)stats->last_line.size &&
           stats->last_line.size > 1 && !slice_skip_any(stats->last_line, "01").size;
}

/* Decides whether a first pair is "count time", and if so consumes it. */
static void take_header(const struct source *source, struct points_stats *stats, struct slice *text)
{
    const struct optional_int given = source->options->time;
    const bool counts_rest =
        stats->first[0] == (int64_t)stats->pairs - 1 && stats->pairs > 1 && stats->first[1] >= 0;
    if (!stats->time.is_set && (!given.is_set || (counts_rest && given.value == stats->first[1]))) {
        stats->count = (struct optional_int){true, stats->first[0]};
        stats->time = (struct optional_int){true, stats->first[1]};
        stats->pairs--;
        stats->bare_pairs--;
        slice_cut(text, '\n');
    } else if (counts_rest) {
        report_warning(&source->context->report, WARNING_ASSUMED,
                       "The first pair was read as a point, since the time is given elsewhere. "
                       "`numbers=%s` confirms this. If it is a header, give `numbers=%s`.",
                       stats->time.is_set ? "time" : "none",
                       stats->time.is_set ? "count,skip,time" : "count,time");
    } else if (fits_as_row(stats)) {
        report_warning(&source->context->report, WARNING_ASSUMED,
                       "The input was read as one point and a time. `numbers=time` confirms this. "
                       "If it is a maze of one row, give `numbers=rows,cols`.");
    }
}

static bool read_list(const struct source *source, struct slice text,
                      const struct named_numbers *named, struct points_stats *stats,
                      struct parsed_input *parsed)
{
    const struct normalized_text *input = &source->normalized;
    const struct number_names *names = &source->options->numbers;
    struct report *report = &input->context->report;
    text = slice_skip(text, (size_t)(stats->first_data - text.data));
    if (names->are_given && (stats->count.is_set || stats->time.is_set))
        return FAIL(report, CAUSE(BAD_SHAPE, .option = "numbers"),
                    "A number stands alone above or below the points, and is not named. Add count, "
                    "time or skip to `numbers=` for it.");
    if (names->are_given)
        stats->count = named->of[NUMBER_COUNT];
    else if (stats->starts_with_bare_pair)
        take_header(source, stats, &text);

    if (stats->count.is_set && stats->count.value != (int64_t)stats->pairs)
        return FAIL(
            report,
            CAUSE(BAD_SHAPE, .place = text_place(input, named->at ? named->at : stats->first_data)),
            "The file announces %lld points, but has %zu. If that line is a point itself, give "
            "`time=` with the time. If it is something else, name its numbers with `numbers=` from "
            "count, time and skip.",
            (long long)stats->count.value, stats->pairs);
    if (!collect(input, text, stats->pairs, &parsed->points))
        return false;

    parsed->stated.time = stats->time;
    if (stats->first_prose && !named->first_title)
        text_warn_skipped(input, stats->first_prose);
    if (names->are_given)
        return named_numbers_interpret(input, names, named, parsed);
    if (stats->bare_pairs)
        points_warn_if_binary(report, &parsed->points);
    return true;
}

enum read_status read_points(struct source *source, struct parsed_input *parsed)
{
    const struct normalized_text *input = &source->normalized;
    struct named_numbers named;
    if (!source->options->accepts_points ||
        !named_numbers_find(input, &source->options->numbers, NULL, &named))
        return READ_DECLINED;
    struct points_stats stats = {0};
    for (struct slice rest = named.data; rest.size && !stats.has_maze_row;) {
        const struct slice line = text_trim(input, text_take_line(input, &rest));
        if (line.size)
            note_line(input, line, &stats);
    }
    if (input->context->is_late)
        return READ_FAILED;

    /* One pair and then something else is a maze under its header. */
    const bool only_a_header = stats.pairs < 2 && stats.pairs == stats.bare_pairs;
    const bool broken_bracket = stats.flaw && *stats.flaw == '(';
    const bool is_no_time = slice_starts(stats.last_line, "0") || stats.time.value > MAX_TICKS;
    const bool is_maze = stats.has_maze_row || (fits_as_row(&stats) && is_no_time) ||
                         (stats.has_doubtful_title && !stats.has_large_number);
    if (is_maze || (stats.flaw ? only_a_header && !broken_bracket : !stats.pairs))
        return READ_DECLINED;
    if (!stats.flaw)
        return read_done_if(read_list(source, named.data, &named, &stats, parsed));
    const struct place place = text_place(input, stats.flaw);
    report_error(
        &input->context->report, CAUSE(BAD_SHAPE, .place = place),
        "Line %lld, \"%s\", does not fit a list of points. Write whole numbers as \"x y\", "
        "one pair a line, or as \"(x,y)\". Only the time may follow them.",
        (long long)place.line, text_rest_of_line(input, stats.flaw).text);
    return READ_FAILED;
}
