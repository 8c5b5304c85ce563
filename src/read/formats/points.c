/* A list of points on the plane, with its count and its time. */
#include "read/source.h"
#include "read/text/layout_report.h"

#include <stdlib.h>

static bool refuse_coordinate(struct report *report, struct place place)
{
    return FAIL(report,
                CAUSE(BAD_OPTION, .place = place, .option = "sources", .limit = MAX_COORDINATE),
                "A coordinate is out of range. Each must be a whole number between -%d and %d.",
                MAX_COORDINATE, MAX_COORDINATE);
}

static bool check_count(struct report *report, size_t count)
{
    return count <= MAX_SOURCES ||
           FAIL(report, CAUSE(TOO_LARGE, .limit = MAX_SOURCES),
                "There are over %d sources, which is the most.", MAX_SOURCES);
}

static bool add_point(const struct normalized_text *input, const char *at, const int64_t pair[2],
                      struct points *points)
{
    if (llabs(pair[0]) > MAX_COORDINATE || llabs(pair[1]) > MAX_COORDINATE)
        return refuse_coordinate(&input->context->report, text_place(input, at));
    return VEC_PUSH(&input->context->arena, points,
                    (struct point){(int32_t)pair[0], (int32_t)pair[1]});
}

/* Gathers the `count` points in `text`. */
static bool collect(const struct normalized_text *input, struct slice text, size_t count,
                    struct points *points)
{
    if (!check_count(&input->context->report, count) ||
        !VEC_RESERVE(&input->context->arena, points, count))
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
            if (!take_bracketed_pair(&rest, pair))
                rest = slice_skip(rest, 1);
            else if (!add_point(input, at, pair, points))
                return false;
        }
    }
    return true;
}

static void warn_if_binary(struct report *report, const struct points *points)
{
    for (size_t i = 0; i < points->count; i++)
        if ((uint32_t)points->items[i].x > 1 || (uint32_t)points->items[i].y > 1)
            return;
    report_warning(report, WARNING_ASSUMED,
                   "The pairs of 0 and 1 were read as points on the plane. If they are a maze, "
                   "give `wall=1`.");
}

bool read_point_matrix(struct context *context, const struct tape *tape,
                       struct parsed_input *parsed)
{
    struct points *points = &parsed->points;
    struct tape_reader reader = tape_read(tape);
    struct slice text = tape_cells(tape);
    while (text.size && check_count(&context->report, points->count + 1) &&
           context_spend(context, 20)) {
        const struct slice row = slice_cut(&text, '\n');
        int64_t pair[2] = {0};
        for (int i = 0; i < 2; i++)
            if (!tape_take_whole(&reader, row.data[i], &pair[i]) || llabs(pair[i]) > MAX_COORDINATE)
                return refuse_coordinate(&context->report,
                                         (struct place){(int64_t)points->count + 1, i + 1});
        if (!VEC_PUSH(&context->arena, points, (struct point){(int32_t)pair[0], (int32_t)pair[1]}))
            return false;
    }
    if (points->count)
        warn_if_binary(&context->report, points);
    return !text.size;
}

/* Decides whether a first pair is "count time", and if so consumes it. */
static void take_header(const struct source *source, struct point_lines *lines, struct slice *text)
{
    struct report *report = &source->context->report;
    const struct optional_int given = source->options->time;
    const bool counts_rest =
        lines->first[0] == (int64_t)lines->pairs - 1 && lines->pairs > 1 && lines->first[1] >= 0;
    if (!lines->time.is_set && (!given.is_set || counts_rest)) {
        if (given.is_set)
            report_warning(
                report, WARNING_ASSUMED,
                "The first pair counts the points, so it was read as a header, beside the "
                "option's time. `numbers=count,time` confirms this. If it is a point, give "
                "`numbers=none`.");
        lines->count = (struct optional_int){true, lines->first[0]};
        lines->time = (struct optional_int){true, lines->first[1]};
        lines->pairs--;
        lines->bare_pairs--;
        slice_cut(text, '\n');
    } else if (counts_rest) {
        report_warning(
            report, WARNING_ASSUMED,
            "The first pair was read as a point, since the time stands below. "
            "`numbers=time` confirms this. If it is a header, give `numbers=count,skip,time`.");
    } else if (lines->could_be_row) {
        report_warning(report, WARNING_ASSUMED,
                       "The input was read as one point and a time. `numbers=time` confirms this. "
                       "If it is a maze of one row, give `numbers=rows,cols`.");
    }
}

bool is_point_list(const struct source *source)
{
    return source->layout.kind == ROWS_OF_POINTS;
}

bool read_points(struct source *source, struct parsed_input *parsed)
{
    const struct normalized_text *input = &source->normalized;
    const struct layout *layout = &source->layout;
    struct point_lines lines = layout->points;
    struct report *report = &input->context->report;
    if (!layout_check(input, layout))
        return false;
    if (lines.flaw) {
        const struct place place = text_place(input, lines.flaw);
        return FAIL(
            report, CAUSE(BAD_SHAPE, .place = place),
            "Line %lld, \"%s\", does not fit a list of points. Write whole numbers as \"x y\", "
            "one pair a line, or as \"(x,y)\". Only the time may follow them.",
            (long long)place.line, text_rest_of_line(input, lines.flaw).text);
    }

    struct slice text = slice_skip(layout->rows, (size_t)(lines.first_data - layout->rows.data));
    const bool are_named = layout->header.is_named;
    if (are_named && (lines.count.is_set || lines.time.is_set))
        return FAIL(report, CAUSE(BAD_SHAPE, .option = "numbers"),
                    "A number stands alone above or below the points, and is not named. Add count, "
                    "time or skip to `numbers=` for it.");
    if (are_named)
        lines.count = layout->named.of[NUMBER_COUNT];
    else if (lines.starts_with_bare_pair)
        take_header(source, &lines, &text);

    if (lines.count.is_set && lines.count.value != (int64_t)lines.pairs)
        return FAIL(
            report,
            CAUSE(BAD_SHAPE,
                  .place = text_place(input, are_named ? layout->named.at : lines.first_data)),
            "The file announces %lld points, but has %zu. If that line is a point itself, give "
            "`time=` with the time. If it is something else, name its numbers with `numbers=` from "
            "count, time and skip.",
            (long long)lines.count.value, lines.pairs);
    if (!collect(input, text, lines.pairs, &parsed->points))
        return false;
    if (!are_named && lines.bare_pairs)
        warn_if_binary(report, &parsed->points);
    parsed->stated.time = lines.time;
    return layout_state(input, layout, parsed);
}
