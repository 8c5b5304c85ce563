#include "api/input.h"

#include "api/values.h"
#include "read/formats/json_array.h"
#include "read/formats/points.h"
#include "wire/charset.h"
#include "wire/envelope.h"
#include "wire/json_sniff.h"

/* A file may be JSON whose text option is a file that is JSON. Deeper nesting is no accident. */
enum { MAX_NESTED_FILES = 3 };

static bool is_option(struct slice name)
{
    return option_named(name);
}

static bool add_members(struct context *context, const struct json *object, struct input *input)
{
    struct value *maze = &input->options.of[OPTION_MAZE];
    struct value *text = &input->options.of[OPTION_TEXT];
    if (!options_add_object(context, object, &input->options))
        return false;
    if (maze->given && text->given)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "text"),
                    "Both maze and text are given. Give one of them.");
    if (maze->text.data) {
        *text = *maze;
        *maze = (struct value){0};
    }
    return true;
}

/* Replaces the text option by what it holds, until that is no JSON. */
static bool unwrap_text(struct context *context, struct input *input)
{
    struct value *of = input->options.of;
    for (int depth = 0; of[OPTION_TEXT].given; depth++) {
        const struct slice bytes = of[OPTION_TEXT].text;
        if (of[OPTION_STRICT].integer &&
            (depth > 0 || !slice_starts(slice_skip(bytes, json_sniff_offset(bytes)), "{")))
            return true; /* to be judged byte for byte */

        const struct json *json = NULL;
        if (!context_spend(context, bytes.size) ||
            !charset_decode(context, bytes, &of[OPTION_TEXT].text) ||
            !json_sniff(context, of[OPTION_TEXT].text, &json))
            return false;
        if (!json)
            return context_spend(context, bytes.size);
        if (depth == MAX_NESTED_FILES)
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "text"),
                        "text holds JSON within JSON. Give the maze itself.");

        of[OPTION_TEXT] = (struct value){0};
        input->may_have_lost_breaks = false;
        input->is_bare_array = json_kind(json) == JSON_ARRAY;
        if (input->is_bare_array)
            of[input->options.scope & FOR_BATCH ? OPTION_ITEMS : OPTION_MAZE] =
                (struct value){.given = true, .array = json};
        else if (!add_members(context, json, input))
            return false;
    }
    return true;
}

bool input_add_object(struct context *context, const struct json *object, struct input *input)
{
    return add_members(context, object, input) && unwrap_text(context, input);
}

bool input_add_body(struct context *context, struct slice content_type, struct slice body,
                    struct input *input)
{
    struct envelope envelope;
    if (!envelope_open(context, content_type, body, is_option, &envelope) ||
        !options_add_fields(context, &envelope.fields, &input->options))
        return false;
    if (!slice_trim(utf8_skip_bom(envelope.document)).size)
        return envelope.fields.count || input->options.of[OPTION_SOURCES].given ||
               FAIL(&context->report, CAUSE(EMPTY_BODY), "There is no input. %s",
                    by_channel(&context->report, "With curl, send a file with --data-binary @FILE.",
                               "Name a file, or send one to standard input."));
    input->options.of[OPTION_TEXT] = (struct value){.given = true, .text = envelope.document};
    input->may_have_lost_breaks = envelope.may_have_lost_breaks;
    return unwrap_text(context, input);
}

bool input_has_document(const struct input *input)
{
    return input->options.of[OPTION_MAZE].given || input->options.of[OPTION_TEXT].given;
}

static bool read_options_of(struct context *context, const struct input *input,
                            enum reading reading, struct read_options *options)
{
    const struct value *of = input->options.of;
    *options = (struct read_options){
        .wall = of[OPTION_WALL].text,
        .floor = of[OPTION_FLOOR].text,
        .marker = of[OPTION_MARKER].text,
        .start_marker = of[OPTION_START_MARKER].text,
        .goal_marker = of[OPTION_GOAL_MARKER].text,
        .plus_may_be_space = input->floor_is_from_query,
        .has_sources = reading != READING_FOR_WALK,
        .time = {of[OPTION_TIME].given, of[OPTION_TIME].integer},
        .may_have_lost_breaks = input->may_have_lost_breaks,
    };

    struct number_names *names = &options->numbers;
    const struct integers *words = &of[OPTION_NUMBERS].integers;
    if (of[OPTION_NUMBERS].given && !number_names_init(context, words->items, words->count, names))
        return false;
    names->base = (int)of[OPTION_BASE].integer;
    if (names->base && !number_is_named(names, NUMBER_START_ROW) &&
        !number_is_named(names, NUMBER_GOAL_ROW))
        report_warning(
            &context->report, WARNING_ASSUMED,
            "base has no effect, as " CURE(
                "numbers=") " names no coordinates. Cells in options always count from 0.");
    options->accepts_points = reading == READING_FOR_INK && !number_names_need_maze(names);
    return true;
}

/* For input that has just been refused as a maze. Always false. */
static bool advise_if_points(struct context *context, enum reading reading,
                             struct document document)
{
    struct report *report = &context->report;
    const struct cause cause = {.code = report->error.code, .place = report->error.place};
    if ((cause.code != ERROR_BAD_SHAPE && cause.code != ERROR_BAD_SYMBOL) ||
        !(document.array ? array_holds_pairs(document.array) && json_first(document.array)
                         : input_holds_points(context, document.text)))
        return false;
    return FAIL(
        report, cause, "This is a list of points, not a maze. %s",
        reading != READING_FOR_WALK
            ? "Leave out sources, and the options that only a maze has."
            : by_channel(report, "Send it to /diffuse; /check takes it with task=diffuse.",
                         "Give it to mazed diffuse; mazed check takes it with --task=diffuse."));
}

static bool read_pairs(struct context *context, const struct json *array,
                       struct parsed_input *parsed)
{
    struct value sources = {0};
    if (!value_from_json(context, &option_table[OPTION_SOURCES], array, &sources))
        return false;
    *parsed = (struct parsed_input){.points = sources.pairs};
    points_warn_if_binary(&context->report, &parsed->points);
    return true;
}

static bool check_size(struct context *context, const struct value *of, const struct grid *grid)
{
    const int64_t n = of[OPTION_N].integer;
    if (of[OPTION_N].given && (grid->rows != n || grid->cols != n))
        return FAIL(&context->report, CAUSE(BAD_SHAPE, .option = "n"),
                    "n is %lld, but the maze has %d rows of %d cells. Correct it, or leave it out.",
                    (long long)n, grid->rows, grid->cols);

    const int64_t limit = of[OPTION_DISTANCES].integer || of[OPTION_ECHO].integer
                              ? MAX_DETAILED_CELLS
                              : output_formats[of[OPTION_FORMAT].integer].max_cells;
    return !limit || grid_area(grid) <= limit ||
           FAIL(&context->report, CAUSE(TOO_LARGE, .limit = limit),
                "The maze has %lld cells. Pictures, distances and echo take at most %lld.",
                (long long)grid_area(grid), (long long)limit);
}

bool input_read(struct context *context, const struct input *input, enum reading reading,
                struct parsed_input *parsed)
{
    const struct value *of = input->options.of;
    if (!input_has_document(input))
        return FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "maze"),
                    "There is no maze. Give its rows as maze, or a whole file as text.");
    if (of[OPTION_WALL].given && !of[OPTION_WALL].text.size)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "wall"),
                    "wall lists no symbol. If it was meant to be #, write " CURE("wall=#") ".");

    const struct document document = {of[OPTION_TEXT].text, of[OPTION_MAZE].array};
    struct read_options options;
    if (!read_options_of(context, input, reading, &options))
        return false;
    if (options.accepts_points && input->is_bare_array && array_holds_pairs(document.array))
        return read_pairs(context, document.array, parsed);
    if (!input_parse(context, &options, document, parsed))
        return !options.accepts_points && advise_if_points(context, reading, document);
    return !parsed->maze || check_size(context, of, &parsed->maze->grid);
}

bool input_ticks(struct context *context, const struct input *input, enum option_id id,
                 struct optional_int stated, struct optional_int *ticks)
{
    const struct value *value = &input->options.of[id];
    *ticks = value->given ? (struct optional_int){true, value->integer} : stated;
    if (!ticks->is_set || (ticks->value >= 0 && ticks->value <= MAX_TICKS))
        return true;
    const char *const name = option_table[id].name;
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = name, .limit = MAX_TICKS),
                "The %s in the file must be a whole number from 0 to %d.", name, MAX_TICKS);
}

bool input_end(struct context *context, const struct input *input,
               const struct parsed_input *parsed, enum end end, int32_t size, struct cell *cell)
{
    const struct value *value = &input->options.of[end == END_GOAL ? OPTION_GOAL : OPTION_START];
    if (value->given)
        *cell = (struct cell){(int32_t)value->integers.items[0], (int32_t)value->integers.items[1]};
    return end_find(context, parsed, end, value->given ? cell : NULL, size, cell);
}
