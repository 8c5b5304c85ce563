#include "api/problem_input.h"

#include "api/batch_input.h"
#include "api/values.h"
#include "read/formats/array.h"
#include "read/formats/points.h"
#include "read/source.h"
#include "render/output_formats.h"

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
        .costs = of[OPTION_COSTS].costs,
        .weighted = of[OPTION_WEIGHTED].integer,
        .threshold = {of[OPTION_THRESHOLD].given, of[OPTION_THRESHOLD].integer},
        .invert = of[OPTION_INVERT].integer,
        .plus_may_be_space = input->floor_is_from_query,
        .has_sources = reading != READING_FOR_WALK,
        .time = {of[OPTION_TIME].given, of[OPTION_TIME].integer},
        .may_have_lost_breaks = input->may_have_lost_breaks,
    };

    if (options->weighted && options->costs.count)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "costs"),
                    "weighted and costs each say what a cell costs. Give one of them.");

    struct number_names *names = &options->numbers;
    const struct integers *words = &of[OPTION_NUMBERS].integers;
    if (of[OPTION_NUMBERS].given && !number_names_init(context, words->items, words->count, names))
        return false;
    names->base = (int)of[OPTION_BASE].integer;
    if (names->base && !number_is_named(names, NUMBER_START_ROW) &&
        !number_is_named(names, NUMBER_GOAL_ROW))
        report_warning(&context->report, WARNING_ASSUMED,
                       "base has no effect, as `numbers=` names no coordinates. Cells in options "
                       "always count from 0.");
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
        report, cause, "This is a list of points, not a maze. %s%s",
        reading != READING_FOR_WALK
            ? "Leave out sources, and the options that only a maze has."
            : by_channel(report, "Send it to /diffuse; /check takes it with task=diffuse.",
                         "Give it to mazed diffuse; mazed check takes it with --task=diffuse."),
        " If it is a table of costs, give " CURE("weighted=true") ".");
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
                    "n is %lld, but the maze is %d high and %d wide. Correct it, or leave it out.",
                    (long long)n, grid->rows, grid->cols);

    const int64_t limit = of[OPTION_DISTANCES].integer || of[OPTION_ECHO].integer
                              ? MAX_DETAILED_CELLS
                              : output_formats[of[OPTION_FORMAT].integer].max_cells;
    return !limit || grid_area(grid) <= limit ||
           FAIL(&context->report, CAUSE(TOO_LARGE, .limit = limit),
                "The maze has %lld cells. The reply that is asked for takes at most %lld.%s",
                (long long)grid_area(grid), (long long)limit,
                limit == MAX_DETAILED_CELLS
                    ? " Without distances and echo, " CURE("format=png") " draws larger ones."
                    : "");
}

bool input_sets(const struct input *input, enum option_id id)
{
    const struct value *value = &input->options.of[id];
    return value->given &&
           ((option_table[id].type != TYPE_BOOLEAN && id != OPTION_DIAGONAL) || value->integer);
}

/* Refuses the options that mean nothing for this kind of maze, so that none is ignored. */
static bool check_unit(struct context *context, const struct input *input, enum unit unit)
{
    enum { CELLS = 1 << UNIT_CELL, ROOMS = 1 << UNIT_ROOM, PIXELS = 1 << UNIT_PIXEL };
    static const struct {
        enum option_id id;
        unsigned units;
    } fits[] = {
        {OPTION_THRESHOLD, PIXELS},
        {OPTION_INVERT, PIXELS},
        {OPTION_WALL, CELLS},
        {OPTION_FLOOR, CELLS},
        {OPTION_WEIGHTED, CELLS},
        {OPTION_COSTS, CELLS},
        {OPTION_MARKER, CELLS | ROOMS},
        {OPTION_START_MARKER, CELLS | ROOMS},
        {OPTION_GOAL_MARKER, CELLS | ROOMS},
        {OPTION_NUMBERS, CELLS | ROOMS},
        {OPTION_DIAGONAL, CELLS | PIXELS},
    };
    static const char *const kinds[] = {
        [UNIT_CELL] = "a maze in text", [UNIT_ROOM] = "a line drawing", [UNIT_PIXEL] = "a picture"};
    for (size_t i = 0; i < COUNT_OF(fits); i++) {
        const char *const name = option_table[fits[i].id].name;
        if (!(fits[i].units >> unit & 1) && input_sets(input, fits[i].id))
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = name),
                        "%s does not apply to %s. Leave it out.", name, kinds[unit]);
    }
    return true;
}

bool input_read_alone(struct context *context, const struct input *input, enum reading reading,
                      struct parsed_input *parsed)
{
    const struct value *of = input->options.of;
    if (!input_has_document(input))
        return FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "maze"),
                    "There is no maze. Give its rows as maze, or a whole file as text.");
    if (of[OPTION_WALL].given && !of[OPTION_WALL].text.size)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "wall"),
                    "wall lists no symbol. If it was meant to be #, write `wall=#`.");

    const struct document document = {of[OPTION_TEXT].text, of[OPTION_MAZE].array};
    struct read_options options;
    if (!read_options_of(context, input, reading, &options))
        return false;
    if (options.accepts_points && input->is_bare_array && array_holds_pairs(document.array))
        return read_pairs(context, document.array, parsed);
    return input_parse(context, &options, document, parsed) ||
           (!options.accepts_points && !options.weighted &&
            advise_if_points(context, reading, document));
}

bool input_read(struct context *context, const struct input *input, enum reading reading,
                struct parsed_input *parsed)
{
    if (input->uses_shared_maze ? !shared_input_read(context, input, reading, parsed)
                                : !input_read_alone(context, input, reading, parsed))
        return false;
    return !parsed->maze || (check_unit(context, input, parsed->maze->unit) &&
                             check_size(context, input->options.of, &parsed->maze->grid));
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

static struct cell cell_of(const struct value *value)
{
    return (struct cell){(int32_t)value->integers.items[0], (int32_t)value->integers.items[1]};
}

bool input_ends(struct context *context, const struct input *input, struct cell *start,
                struct ends_query *query)
{
    const struct value *of = input->options.of;
    *query = (struct ends_query){.escapes = of[OPTION_ESCAPE].integer,
                                 .names_goal_marker = of[OPTION_GOAL_MARKER].given,
                                 .size = 1};
    if (of[OPTION_GOAL].given + of[OPTION_GOALS].given + query->escapes > 1)
        return FAIL(&context->report,
                    CAUSE(BAD_OPTION, .option = query->escapes ? "escape" : "goals"),
                    "goal, goals and escape each say where the route ends. Give one of them.");
    if (of[OPTION_GOALS].given && !of[OPTION_GOALS].pairs.count)
        return value_refuse(context, &option_table[OPTION_GOALS]);

    if (of[OPTION_START].given) {
        *start = cell_of(&of[OPTION_START]);
        query->start = start;
    }
    if (of[OPTION_GOAL].given) {
        query->goals_option = "goal";
        return VEC_PUSH(&context->arena, &query->goals, cell_of(&of[OPTION_GOAL]));
    }
    const struct points *goals = &of[OPTION_GOALS].pairs;
    for (size_t i = 0; i < goals->count; i++)
        if (!VEC_PUSH(&context->arena, &query->goals,
                      (struct cell){goals->items[i].x, goals->items[i].y}))
            return false;
    query->goals_option = goals->count ? "goals" : NULL;
    return true;
}

bool input_check_strict(struct context *context, const struct input *input)
{
    const struct value *of = input->options.of;
    if (of[OPTION_STRICT].integer && (of[OPTION_MAZE].given || of[OPTION_SOURCES].given))
        return FAIL(
            &context->report, CAUSE(NOT_CONTEST_FORMAT),
            "strict judges the bytes of a file. Send just the file itself, or give it as text.");
    return true;
}
