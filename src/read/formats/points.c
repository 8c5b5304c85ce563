#include "read/formats/points.h"

#include "base/number.h"
enum line_kind { LINE_SINGLE, LINE_PAIR, LINE_BRACKETS, LINE_PROSE, LINE_OTHER };

enum { LONGEST_POINT = 40 };

/* The shape of the whole text. */
struct outline {
    size_t pairs;
    size_t bare_pairs;
    struct stated count; /* a number alone above the pairs */
    struct stated time;  /* one below them */
    bool starts_with_bare_pair;
    int64_t first[2];
    const char *first_data;
    const char *first_prose;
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
    struct slice text = slice_skip_any(slice_skip(*rest, 1), " \t");
    if (!slice_starts(*rest, "(") || !take_pair(&text, pair))
        return false;
    text = slice_skip_any(text, " \t");
    if (!slice_starts(text, ")"))
        return false;
    *rest = slice_skip(text, 1);
    return true;
}

static bool is_maze_row(const struct legend *legend, struct slice line)
{
    bool all_digits = true;
    for (size_t i = 0; i < line.size; i++) {
        const uint8_t code = (uint8_t)line.data[i];
        if (legend_separates(legend, line.data[i]))
            continue;
        if (!legend->roles[code] && !usual_role(code))
            return false;
        all_digits &= is_digit(line.data[i]);
    }
    return !all_digits || line.size > 1;
}

/* For what follows a "(". "(1,2,3)" and "(~1,2)" are broken points; "(1)" and "(x,y)" are prose. */
static bool holds_broken_point(struct slice inside)
{
    inside = slice_head(inside, LONGEST_POINT);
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
static enum line_kind kind_of_mixed(struct slice line, size_t *pairs, bool *has_words)
{
    bool has_digits = false;
    while (line.size) {
        int64_t pair[2];
        const char c = line.data[0];
        if (c == '(' && take_bracketed(&line, pair)) {
            ++*pairs;
            continue;
        }
        line = slice_skip(line, 1);
        if (c == '(' && holds_broken_point(line))
            return LINE_OTHER;
        *has_words |= is_letter(c) || (uint8_t)c >= CODE_OTHER;
        has_digits |= is_digit(c);
    }
    if (has_digits && !*has_words)
        return LINE_OTHER;
    return *pairs ? LINE_BRACKETS : LINE_PROSE;
}

/* Notes what the line holds besides data, and returns its kind. */
static enum line_kind classify_line(const struct plain *plain, struct slice line,
                                    int64_t numbers[2], struct outline *outline)
{
    size_t pairs = 0;
    bool has_words = false;
    struct slice rest = line;
    enum line_kind kind = LINE_SINGLE;
    if (take_pair(&rest, numbers) && !rest.size)
        kind = LINE_PAIR;
    else if (!slice_to_integer(line, &numbers[0]))
        kind = kind_of_mixed(skip_list_number(line), &pairs, &has_words);

    if ((kind == LINE_PROSE || kind == LINE_OTHER) && is_maze_row(plain->legend, line)) {
        const bool may_be_title = has_words && !outline->first_data && !outline->has_doubtful_title;
        *(may_be_title ? &outline->has_doubtful_title : &outline->has_maze_row) = true;
    }
    if (kind == LINE_PROSE && outline->first_prose && is_broken_record(line))
        kind = LINE_OTHER;
    outline->has_large_number |=
        kind == LINE_PAIR && ((uint64_t)numbers[0] > 1 || (uint64_t)numbers[1] > 1);
    if ((kind == LINE_PROSE || has_words) && !outline->first_prose)
        outline->first_prose = line.data;
    outline->pairs += pairs + (kind == LINE_PAIR);
    return kind;
}

static void outline_line(const struct plain *plain, struct slice line, struct outline *outline)
{
    int64_t numbers[2] = {0};
    const enum line_kind kind = classify_line(plain, line, numbers, outline);
    const bool is_first = !outline->first_data;
    if (kind != LINE_PROSE && is_first)
        outline->first_data = line.data;

    /* Prose may stand anywhere among bracketed pairs, but only above bare ones. */
    if (kind == LINE_OTHER ||
        (kind == LINE_PROSE ? outline->bare_pairs > 0 : outline->time.is_stated))
        outline->flaw = outline->flaw ? outline->flaw : line.data;
    else if (kind == LINE_SINGLE)
        *(is_first ? &outline->count : &outline->time) = (struct stated){true, numbers[0]};
    if (kind == LINE_PAIR && is_first) {
        outline->starts_with_bare_pair = true;
        memcpy(outline->first, numbers, sizeof numbers);
    }
    outline->bare_pairs += kind == LINE_PAIR;
}

static bool add_point(const struct plain *plain, const char *at, const int64_t pair[2],
                      struct points *points)
{
    if (llabs(pair[0]) > MAX_COORDINATE || llabs(pair[1]) > MAX_COORDINATE)
        return FAIL(&plain->work->report,
                    CAUSE(BAD_OPTION, .place = plain_place(plain, at), .option = "sources",
                          .limit = MAX_COORDINATE),
                    "A coordinate is out of range. Each must be between -%d and %d.",
                    MAX_COORDINATE, MAX_COORDINATE);
    points->items[points->count++] = (struct point){(int32_t)pair[0], (int32_t)pair[1]};
    return true;
}

/* Gathers the `count` points in `text`. */
static bool collect(const struct plain *plain, struct slice text, size_t count,
                    struct points *points)
{
    if (count > MAX_SOURCES)
        return FAIL(&plain->work->report, CAUSE(TOO_LARGE, .limit = MAX_SOURCES),
                    "There are %zu sources, but %d is the most.", count, MAX_SOURCES);
    if (!LIST_RESERVE(&plain->work->arena, points, count))
        return false;
    while (text.size) {
        const struct slice line = plain_trim(plain, plain_take_line(plain, &text));
        int64_t pair[2];
        struct slice rest = line;
        if (take_pair(&rest, pair) && !rest.size) {
            if (!add_point(plain, line.data, pair, points))
                return false;
            continue;
        }
        for (rest = line; rest.size;) {
            const char *const at = rest.data;
            if (!take_bracketed(&rest, pair))
                rest = slice_skip(rest, 1);
            else if (!add_point(plain, at, pair, points))
                return false;
        }
    }
    return true;
}

void points_warn_if_binary(struct report *report, const struct points *points)
{
    for (size_t i = 0; i < points->count; i++)
        if ((uint32_t)points->items[i].x > 1 || (uint32_t)points->items[i].y > 1)
            return;
    if (points->count)
        report_warning(report, WARNING_ASSUMED,
                       "The pairs of 0 and 1 were read as points on the plane. If they are a maze, "
                       "give wall=1.");
}

static bool read_outlined(const struct plain *plain, const struct hints *hints,
                          struct outline *outline, struct reading *reading)
{
    struct report *report = &plain->work->report;
    struct slice text = slice_skip(plain->text, (size_t)(outline->first_data - plain->text.data));
    if (outline->starts_with_bare_pair && !hints->has_time && !outline->time.is_stated) {
        outline->count = (struct stated){true, outline->first[0]};
        outline->time = (struct stated){true, outline->first[1]};
        outline->pairs--;
        outline->bare_pairs--;
        slice_cut(&text, '\n');
    } else if (outline->starts_with_bare_pair && outline->pairs > 1 && outline->first[1] >= 0 &&
               outline->first[0] == (int64_t)outline->pairs - 1) {
        report_warning(report, WARNING_ASSUMED,
                       "The first pair was read as a point, since the time is given elsewhere. If "
                       "it is the header \"count time\", leave out time=.");
    }
    if (outline->count.is_stated && outline->count.value != (int64_t)outline->pairs)
        return FAIL(report, CAUSE(BAD_SHAPE, .place = plain_place(plain, outline->first_data)),
                    "The first line announces %lld points, but %zu follow. If that line is a point "
                    "itself, give the time with time=.",
                    (long long)outline->count.value, outline->pairs);
    if (!collect(plain, text, outline->pairs, &reading->points))
        return false;

    reading->is_plane = true;
    reading->time = outline->time;
    if (outline->first_prose)
        plain_warn_skipped(plain, outline->first_prose);
    if (outline->bare_pairs)
        points_warn_if_binary(report, &reading->points);
    return true;
}

bool points_read(const struct plain *plain, const struct hints *hints, struct reading *reading)
{
    struct outline outline = {0};
    for (struct slice rest = plain->text; rest.size && !outline.has_maze_row;) {
        const struct slice line = plain_trim(plain, plain_take_line(plain, &rest));
        if (line.size)
            outline_line(plain, line, &outline);
        if (!work_spend(plain->work, 2 * line.size + 10))
            return false;
    }

    /* One pair and then something else is a maze under its header. */
    const bool only_a_header = outline.pairs < 2 && outline.pairs == outline.bare_pairs;
    const bool broken_bracket = outline.flaw && *outline.flaw == '(';
    const bool is_maze =
        outline.has_maze_row || (outline.has_doubtful_title && !outline.has_large_number);
    if (is_maze || (outline.flaw ? only_a_header && !broken_bracket : !outline.pairs))
        return true;
    if (!outline.flaw)
        return read_outlined(plain, hints, &outline, reading);
    const struct place place = plain_place(plain, outline.flaw);
    return FAIL(&plain->work->report, CAUSE(BAD_SHAPE, .place = place),
                "Line %lld, \"%s\", does not fit a list of points. Write whole numbers as \"x y\", "
                "one pair a line, or as \"(x,y)\". Only the time may follow them.",
                (long long)place.line, plain_rest_of_line(plain, outline.flaw).text);
}
