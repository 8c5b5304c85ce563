#include "api/document.h"

#include "api/contest_header.h"
#include "api/print_options.h"
#include "api/rule_options.h"
#include "api/values.h"
#include "render/output_formats.h"

static bool decode_sides(struct context *context, const struct value *value,
                         struct read_options *options)
{
    options->has_sides = value->given;
    return !value->given || directions_from_text(value->text, "nswe", options->sides) ||
           FAIL(&context->report, CAUSE(BAD_OPTION, .option = "sides"),
                "sides is an order of the letters N, E, S and W, as in `sides=WNES`.");
}

void document_list_ends(const struct options *options, struct given_ends *ends)
{
    static const enum option_id ids[] = {OPTION_START, OPTION_GOAL, OPTION_SOURCES, OPTION_GOALS};
    ends->count = 0;
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const struct value *value = &options->of[ids[i]];
        if (value->given && option_table[ids[i]].type == TYPE_CELL)
            ends->items[ends->count++] = value_cell(value);
        else if (value->given)
            for (size_t at = 0; at < value->pairs.count && ends->count < COUNT_OF(ends->items);
                 at++)
                ends->items[ends->count++] =
                    (struct cell){value->pairs.items[at].x, value->pairs.items[at].y};
    }
}

static bool read_options_of(struct context *context, const struct input *input,
                            enum document_use use, struct read_options *options)
{
    const struct value *of = input->options.of;
    const bool counts_regions = of[OPTION_REGIONS].integer;
    *options = (struct read_options){
        .lists = {[LIST_MARKER] = of[OPTION_MARKER].text,
                  [LIST_START] = of[OPTION_START_MARKER].text,
                  [LIST_GOAL] = of[OPTION_GOAL_MARKER].text,
                  [LIST_WALL] = of[OPTION_WALL].text,
                  [LIST_FLOOR] = of[OPTION_FLOOR].text},
        .start_list = use == DOCUMENT_FOR_WALK ? LIST_START : LIST_MARKER,
        .start_is_given = options_give_start(&input->options) || counts_regions,
        .goal_is_given = options_give_goal(&input->options) || counts_regions,
        .has_no_markers = counts_regions && (of[OPTION_WALL].given || of[OPTION_FLOOR].given),
        .costs = of[OPTION_COSTS].costs,
        .weighted = of[OPTION_WEIGHTED].integer,
        .side = {of[OPTION_N].given, of[OPTION_N].integer},
        .listed = of[OPTION_LISTED].given ? (enum listed)(LISTED_WALL + of[OPTION_LISTED].integer)
                                          : LISTED_NONE,
        .layers = {of[OPTION_LAYERS].given, of[OPTION_LAYERS].integer},
        .wants_rooms = of[OPTION_UNIT].integer,
        .threshold = {of[OPTION_THRESHOLD].given, of[OPTION_THRESHOLD].integer},
        .invert = {of[OPTION_INVERT].given, of[OPTION_INVERT].integer},
        .outside =
            of[OPTION_OUTSIDE].given ? (enum outside)of[OPTION_OUTSIDE].integer : OUTSIDE_AS_SEEN,
        .keeps_image = of[OPTION_FORMAT].integer == FORMAT_PNG,
        .keeps_spans = of[OPTION_ECHO].integer,
        .keeps_source_layout = of[OPTION_ECHO].integer || input->is_sample ||
                               print_options_have(&input->options, FIELD_GRID),
        .plus_may_be_space = input->floor_is_from_query,
        .time = {of[OPTION_TIME].given, of[OPTION_TIME].integer},
        .may_have_lost_breaks = input->may_have_lost_breaks,
        .lines_above = input->lines_above,
    };

    if (!decode_sides(context, &of[OPTION_SIDES], options))
        return false;
    document_list_ends(&input->options, &options->ends);
    rule_options_list_features(&input->options, options);
    if (options->weighted && options->costs.count)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "costs"),
                    "weighted and costs each say what a cell costs. Give one of them.");

    if (options->wants_rooms && options->outside == OUTSIDE_FLOOR)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "outside"),
                    "There are no rooms outside a maze. Leave out outside, or give `unit=pixel`.");

    struct number_names *names = &options->numbers;
    const struct integers *words = &of[OPTION_NUMBERS].integers;
    if (of[OPTION_NUMBERS].given && !number_names_init(context, words->items, words->count, names))
        return false;
    names->base = (int)of[OPTION_BASE].integer;
    if (names->base && !options->listed && !number_is_named(names, NUMBER_START_ROW) &&
        !number_is_named(names, NUMBER_GOAL_ROW) &&
        !print_options_have(&input->options, FIELD_ROW) &&
        !print_options_have(&input->options, FIELD_COL))
        report_warning(&context->report, WARNING_ASSUMED,
                       "base has no effect, as `numbers=` names no coordinates. Cells in options "
                       "always count from 0.");
    options->start_is_given |= number_is_named(names, NUMBER_START_ROW);
    options->goal_is_given |= number_is_named(names, NUMBER_GOAL_ROW);
    options->accepts_points = use == DOCUMENT_FOR_INK && !number_names_need_maze(names);
    return true;
}

/* Replaces the refusal of a maze that is points. */
static void advise_of_points(struct report *report, enum document_use use)
{
    const struct cause cause = {.code = report->error.code, .place = report->error.place};
    if (cause.code != ERROR_BAD_SHAPE && cause.code != ERROR_BAD_SYMBOL)
        return;
    report->doubts.count = 0;
    report_error(
        report, cause, "This is a list of points, not a maze. %s%s",
        use != DOCUMENT_FOR_WALK ? "Leave out sources, and the options that only a maze has."
        : report->channel == CHANNEL_PAGE
            ? "To spread ink from them, choose " CURE("task=diffuse") "."
            : by_channel(report, "Send it to /diffuse; /check takes it with task=diffuse.",
                         "Give it to mazed diffuse; mazed check takes it with --task=diffuse."),
        " If it is a table of costs, give " CURE("weighted=true") ".");
}

static bool check_has_document(struct context *context, const struct input *input)
{
    return input_has_document(input) ||
           FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "maze"),
                "There is no maze. Give its rows as maze, or a whole file as text.");
}

bool document_split(struct context *context, const struct input *input, struct file_cases *cases)
{
    const struct value *of = input->options.of;
    const struct slice text = of[OPTION_TEXT].text;
    if (!check_has_document(context, input))
        return false;
    if (!text.data || read_has_signature(text))
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "cases"),
                    "cases applies to a file of text. Send that as it is, or leave cases out.");
    struct read_options options;
    return read_options_of(context, input, DOCUMENT_FOR_WALK, &options) &&
           cases_split(context, &options, of[OPTION_CASES].integer == CASES_COUNT, text, cases);
}

bool document_read(struct context *context, const struct input *input, enum document_use use,
                   struct parsed_input *parsed)
{
    const struct value *of = input->options.of;
    if (!check_has_document(context, input))
        return false;
    if (of[OPTION_WALL].given && !of[OPTION_WALL].text.size)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "wall"),
                    "wall lists no symbol. If it was meant to be #, write `wall=#`.");

    const struct document document = {of[OPTION_TEXT].text, of[OPTION_MAZE].array};
    struct read_options options;
    if (!read_options_of(context, input, use, &options))
        return false;
    if (read_document(context, &options, document, parsed))
        return contest_header_check_order(&context->report, parsed);
    if (parsed->could_be_points && !options.accepts_points && !options.weighted &&
        !options.has_sides)
        advise_of_points(&context->report, use);
    if (context->report.error.code == ERROR_BAD_SYMBOL && input->charset.size &&
        context->report.channel != CHANNEL_PAGE)
        report_extend(&context->report, NULL, " The request names %s as the file's character set.",
                      excerpt(input->charset).text);
    return false;
}
