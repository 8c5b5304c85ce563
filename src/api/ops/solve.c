#include "api/ops/solve.h"

#include "judge/contest_file.h"
#include "render/picture.h"
#include "wire/json_write.h"

static bool refuse_walker(struct context *context, const char *option, const char *detail)
{
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option), "%s", detail);
}

static bool decode_sizes(struct context *context, const struct integers *sizes,
                         struct walker *walker)
{
    walker->count = (int)sizes->count;
    for (size_t i = 0; i < sizes->count; i++) {
        walker->sizes[i] = (int32_t)sizes->items[i];
        if (i && sizes->items[i] >= sizes->items[i - 1])
            return refuse_walker(context, "sizes",
                                 "sizes must strictly decrease, as in sizes=5,3,1.");
    }
    return sizes->count ||
           refuse_walker(context, "sizes", "sizes is empty. Give one size or more.");
}

static bool decode_walker(struct context *context, const struct input *input,
                          const struct parsed_input *parsed, struct walker *walker)
{
    const struct value *sizes = &input->options.of[OPTION_SIZES];
    const struct value *durations = &input->options.of[OPTION_DURATIONS];
    const bool shrinks = durations->given || input->options.of[OPTION_K].given || parsed->k.is_set;
    *walker = shrinks ? walker_of_contest(0) : walker_of_size(1);
    if (sizes->given && !decode_sizes(context, &sizes->integers, walker))
        return false;
    if (!shrinks && !sizes->given && parsed->in_contest_symbols)
        report_warning(&context->report, WARNING_ASSUMED,
                       "The maze is written in + and * but has no k, so the body has size 1 "
                       "throughout. Give k= for a shrinking body; sizes=1 confirms this reading.");

    const size_t changes = (size_t)walker->count - 1;
    if (durations->given) {
        if (durations->integers.count != changes)
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "durations"),
                        "durations needs one entry for each size but the last: %zu for %d sizes.",
                        changes, walker->count);
        for (size_t i = 0; i < changes; i++)
            walker->durations[i] = durations->integers.items[i];
        return true;
    }
    if (changes && !shrinks)
        return FAIL(
            &context->report, CAUSE(MISSING_OPTION, .option = "k"),
            "There are several sizes, so give k= or durations= to say how long each lasts.");
    struct optional_int k = {0};
    if (changes && !input_ticks(context, input, OPTION_K, parsed->k, &k))
        return false;
    for (size_t i = 0; i < changes; i++)
        walker->durations[i] = k.value;
    return true;
}

static bool validate(struct context *context, const struct input *input)
{
    const struct value *of = input->options.of;
    if (!of[OPTION_STRICT].integer || !input_has_document(input))
        return true;
    if (of[OPTION_MAZE].given)
        return FAIL(&context->report, CAUSE(NOT_CONTEST_FORMAT),
                    "strict judges the bytes of a file. Send the file itself, or give it as text.");
    return contest_validate(context, of[OPTION_TEXT].text);
}

static bool decode(struct context *context, struct input *input, void *state)
{
    struct solve *solve = state;
    struct walk_problem *walk = &solve->walk;
    struct parsed_input parsed;
    if (!validate(context, input) || !input_read(context, input, true, &parsed) ||
        !decode_walker(context, input, &parsed, &walk->walker))
        return false;

    const int32_t size = walk->walker.sizes[0];
    walk->grid = parsed.grid;
    if (!input_cell(context, input, OPTION_START, &parsed, corner_start(size), &walk->start) ||
        !input_cell(context, input, OPTION_GOAL, &parsed, corner_goal(&walk->grid, size),
                    &walk->goal) ||
        !input_check_digits(context, &parsed, walk->start))
        return false;
    if (size == 1 && !input->options.of[OPTION_START].given &&
        !grid_is_floor(&walk->grid, walk->start))
        return FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "start"),
                    "The maze marks no start, and its top left corner is a wall. Mark the start "
                    "with S and the goal with E, or give start=row,col and goal=row,col.");

    solve->route_output = route_output_wanted(&input->options);
    solve->echoes = input->options.of[OPTION_ECHO].integer;
    return true;
}

static bool run(struct context *context, void *state)
{
    struct solve *solve = state;
    const struct walk_problem *walk = &solve->walk;
    struct walk_result *result = &solve->result;
    if (!walk_solve(context, walk, route_output_needs_route(&solve->route_output), result))
        return false;
    if (result->start_blocked)
        report_warning(&context->report, WARNING_START_BLOCKED,
                       "At the start [%d, %d] the body overlaps a wall. It may still wait there, "
                       "or make any legal move.",
                       walk->start.row, walk->start.col);
    if (result->goal_blocked)
        report_warning(&context->report, WARNING_GOAL_BLOCKED,
                       "Even at its last size the body does not fit at the goal [%d, %d].",
                       walk->goal.row, walk->goal.col);
    route_output_limit(&solve->route_output, &result->route, &context->report);
    return true;
}

static void put_parsed_input(struct buffer *out, const struct solve *solve)
{
    const struct walk_problem *walk = &solve->walk;
    json_put_open(out, "problem", '{');
    json_put_integer(out, "rows", walk->grid.rows);
    json_put_integer(out, "cols", walk->grid.cols);
    json_put_cell(out, "start", walk->start);
    json_put_cell(out, "goal", walk->goal);
    json_put_open(out, "sizes", '[');
    for (int i = 0; i < walk->walker.count; i++)
        json_put_integer(out, NULL, walk->walker.sizes[i]);
    json_put_close(out, ']');
    json_put_open(out, "durations", '[');
    for (int i = 0; i + 1 < walk->walker.count; i++)
        json_put_integer(out, NULL, walk->walker.durations[i]);
    json_put_close(out, ']');
    if (solve->echoes)
        json_put_grid(out, "maze", &walk->grid);
    json_put_close(out, '}');
}

static bool render(struct context *context, const void *state, enum format format,
                   struct buffer *out)
{
    const struct solve *solve = state;
    const int64_t time = solve->result.time;
    const struct numeral answer = numeral_of_integer(time);
    if (format == FORMAT_TEXT) {
        buffer_format(out, "%s\n", answer.text);
    } else if (format == FORMAT_JSON) {
        json_put_string(out, "answer", answer.text);
        json_put_boolean(out, "reachable", time != NO_ROUTE);
        json_put_integer_or_null(out, "time", time);
        route_output_put(out, &solve->route_output, &solve->result.route);
        put_parsed_input(out, solve);
    } else {
        struct picture picture = {
            .walk = &solve->walk, .routes = {drawn_route_of(&solve->result)}, .route_count = 1};
        if (time == NO_ROUTE)
            picture_set_headline(&picture, "No route: the answer is -1");
        else
            picture_set_headline(&picture, "Fastest time: %s", answer.text);
        return picture_draw(context, &picture, format == FORMAT_SVG, out);
    }
    return true;
}

const struct operation solve_operation = {
    .name = "solve",
    .summary = "find the fastest way through a maze",
    .scope = FOR_SOLVE,
    .formats = ANSWER_FORMATS,
    .takes_body = true,
    .state_size = sizeof(struct solve),
    .decode = decode,
    .run = run,
    .render = render,
};
