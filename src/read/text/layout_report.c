#include "read/text/layout_report.h"

#include "read/text/table_heading.h"

enum { LEAST_BLOCK_HEIGHT = 3, LEAST_NUMBERED_ROWS = 3 };

bool refuse_numbers(struct report *report, struct place place)
{
    return FAIL(
        report, CAUSE(BAD_SHAPE, .place = place),
        "Line %lld holds numbers that are neither a header nor a row. Judges order them in "
        "different ways, so name all the file's numbers with `numbers=` from n, rows, cols, "
        "layers, k, breaks, "
        "time, start_row, start_col, goal_row, goal_col and skip, and add `base=1` if coordinates "
        "count from 1. Or remove them, and give `start=` and `goal=` as row,col from 0.",
        (long long)place.line);
}

static bool has_numbers(const struct normalized_text *input, int count)
{
    struct read_options options = *input->table->options;
    options.numbers = (struct number_names){.are_given = true, .count = count};
    for (int i = 0; i < count; i++)
        options.numbers.of[i] = NUMBER_SKIP;
    struct symbol_table table = *input->table;
    table.options = &options;
    return named_numbers_find(
        &(struct normalized_text){input->context, &table, input->source, input->text},
        &(struct named_numbers){0});
}

/* The size and the two ends, in the orders that judges have them. */
static void note_usual_numbers(const struct normalized_text *input)
{
    static const char rows_first[] = "start_row,start_col,goal_row,goal_col";
    static const char cols_first[] = "start_col,start_row,goal_col,goal_row";
    static const struct {
        int count;
        const char *size;
        const char *ends;
    } layouts[] = {
        {6, "rows,cols,", rows_first}, {6, "cols,rows,", cols_first}, {6, "rows,cols,", cols_first},
        {6, "cols,rows,", rows_first}, {5, "n,", rows_first},         {5, "n,", cols_first},
        {4, "", rows_first},           {4, "", cols_first},
    };
    for (size_t i = 0; i < COUNT_OF(layouts) && !input->table->options->numbers.are_given; i++)
        for (int base = 0; base <= 1 && has_numbers(input, layouts[i].count); base++)
            report_reading(&input->context->report, GUESS(UNSAFE), "`numbers=%s%s``base=%d`",
                           layouts[i].size, layouts[i].ends, base);
}

static bool refuse_flaw(const struct normalized_text *input, const struct layout *layout)
{
    struct report *report = &input->context->report;
    const struct place place =
        layout->flaw_at ? text_place(input, layout->flaw_at) : (struct place){0};
    switch (layout->flaw) {
    case FLAW_NAMES:
        return FAIL(report, CAUSE(BAD_SHAPE, .option = "numbers"),
                    "The lines above and below the data do not hold just the %d numbers that are "
                    "named. In `numbers=` give one name for each, in order.",
                    input->table->options->numbers.count);
    case FLAW_LOST_BREAKS:
        return FAIL(report, CAUSE(LINE_BREAKS_LOST),
                    "The body has no line breaks, and nothing in it tells for certain where they "
                    "were. curl -d removes them: send the file with --data-binary @FILE. If it "
                    "really is one line, end it with a line break.");
    case FLAW_NUMBERS:
        note_usual_numbers(input);
        return refuse_numbers(report, place);
    case FLAW_TEXT_BELOW:
        return FAIL(
            report, CAUSE(BAD_SHAPE, .place = place),
            "Line %lld, \"%s\", is not a row of the maze above it. Send one maze, with nothing "
            "below it.",
            (long long)place.line, text_rest_of_line(input, layout->flaw_at).text);
    default:
        return FAIL(report, CAUSE(BAD_SHAPE), "The input holds no rows of a maze.");
    }
}

static void warn_of_table(const struct normalized_text *input, const struct layout *layout)
{
    struct report *report = &input->context->report;
    if (layout->has_wide_header && (input->table->options->weighted || !layout->header.at))
        report_warning(
            report, WARNING_ASSUMED,
            "The first line fits as a header and as a row, and was read as a %s. Give "
            "`numbers=none` if it is a row, or name its numbers, as in `numbers=rows,cols`.",
            layout->header.at ? "header" : "row");

    /* Without a line of names above them, 1, 2, 3 are likely to be costs. */
    const int first = layout->title && slice_starts(slice_trim(layout->rows), "1");
    if (!layout->header.is_named && !layout->has_row_labels &&
        table_counts_rows(input, layout->rows, first) &&
        text_count_filled_lines(input, layout->rows) >= LEAST_NUMBERED_ROWS)
        report_warning(report, WARNING_ASSUMED,
                       "The first column counts up from %d, and was read as cells. `numbers=none` "
                       "confirms this. If it numbers the rows, remove it.",
                       first);
}

bool layout_check(const struct normalized_text *input, const struct layout *layout)
{
    if (layout->flaw)
        return refuse_flaw(input, layout);
    if (layout->title)
        text_warn_skipped(input, layout->title);
    if (layout->kind == ROWS_OF_FIELDS)
        warn_of_table(input, layout);
    if (layout->named.could_lie_elsewhere)
        report_warning(
            &input->context->report, WARNING_ASSUMED,
            "The lines at both ends of the data could be those of `numbers=` and the upper ones "
            "were taken. If that is wrong, move the numbers to the top of the file.");
    return true;
}

/* `pair` is the row and the column. */
static bool state_cell(const struct normalized_text *input, const struct optional_int pair[2],
                       struct markers *markers)
{
    if (!pair[0].is_set)
        return true;
    int32_t at[2];
    for (int i = 0; i < 2; i++)
        at[i] = (int32_t)MIN(MAX(pair[i].value, -MAX_CELLS), MAX_CELLS + 1) -
                input->table->options->numbers.base;
    *markers = (struct markers){.are_coordinates = true};
    return VEC_PUSH(&input->context->arena, &markers->cells, (struct cell){at[0], at[1]});
}

bool layout_state(const struct normalized_text *input, const struct layout *layout,
                  struct parsed_input *parsed)
{
    struct stated_numbers *stated = &parsed->stated;
    const struct optional_int *named = layout->named.of;
    if (layout->header.is_named) {
        *stated = (struct stated_numbers){.k = named[NUMBER_K], .time = named[NUMBER_TIME]};
        memcpy(stated->named, named, sizeof stated->named);
        return state_cell(input, &named[NUMBER_START_ROW], &parsed->starts) &&
               state_cell(input, &named[NUMBER_GOAL_ROW], &parsed->goals);
    }
    if (parsed->maze)
        header_state(&layout->header, &parsed->maze->grid, stated);
    if (layout->header.at)
        stated->header_place = text_place(input, layout->header.at);
    if (layout->footer.data) {
        stated->time.is_set = slice_to_integer(layout->footer, &stated->time.value);
        stated->footer_place = text_place(input, layout->footer.data);
    }
    return true;
}

bool check_one_maze(const struct normalized_text *input, struct slice rows, bool blanks_are_empty)
{
    const char *first_gap = NULL;
    size_t height = 0;
    for (size_t run = 0; rows.size;) {
        const struct slice line = text_take_line(input, &rows);
        const bool is_empty = !(blanks_are_empty ? text_trim(input, line) : line).size;
        run += !is_empty;
        if (!run || (!is_empty && rows.size))
            continue;
        if (run < LEAST_BLOCK_HEIGHT || (height && run != height) || (!height && !rows.size))
            return true;
        first_gap = first_gap ? first_gap : line.data;
        height = run;
        run = 0;
    }
    const struct place place = first_gap ? text_place(input, first_gap) : (struct place){0};
    return !first_gap ||
           FAIL(&input->context->report, CAUSE(AMBIGUOUS, .place = place),
                "Line %lld is an empty line that may part two mazes of %zu lines each. Send one "
                "maze at "
                "a time. If it is one maze, put its rows and columns above it, or remove the line "
                "if it is no row.",
                (long long)place.line, height);
}
