#include "api/ops/solve.h"

#include "judge/contest_file.h"
#include "render/picture.h"
#include "wire/json_write.h"

static bool refuse_body(struct work *work, const char *option, const char *detail)
{
    return FAIL(&work->report, CAUSE(BAD_OPTION, .option = option), "%s", detail);
}

static bool decode_sizes(struct work *work, const struct integers *sizes, struct body *body)
{
    body->count = (int)sizes->count;
    for (size_t i = 0; i < sizes->count; i++) {
        body->sizes[i] = (int32_t)sizes->items[i];
        if (i && sizes->items[i] >= sizes->items[i - 1])
            return refuse_body(work, "sizes", "sizes must strictly decrease, as in sizes=5,3,1.");
    }
    return sizes->count || refuse_body(work, "sizes", "sizes is empty. Give one size or more.");
}

static bool decode_body(struct work *work, const struct input *input, const struct reading *reading,
                        struct body *body)
{
    const struct value *sizes = &input->options.of[OPTION_SIZES];
    const struct value *durations = &input->options.of[OPTION_DURATIONS];
    const bool shrinks =
        durations->given || input->options.of[OPTION_K].given || reading->k.is_stated;
    *body = shrinks ? body_of_contest(0) : body_of_size(1);
    if (sizes->given && !decode_sizes(work, &sizes->integers, body))
        return false;
    if (!shrinks && !sizes->given && reading->in_contest_symbols)
        report_warning(&work->report, WARNING_ASSUMED,
                       "The maze is written in + and * but has no k, so the body has size 1 "
                       "throughout. Give k= for a shrinking body; sizes=1 confirms this reading.");

    const size_t changes = (size_t)body->count - 1;
    if (durations->given) {
        if (durations->integers.count != changes)
            return FAIL(&work->report, CAUSE(BAD_OPTION, .option = "durations"),
                        "durations needs one entry for each size but the last: %zu for %d sizes.",
                        changes, body->count);
        for (size_t i = 0; i < changes; i++)
            body->durations[i] = durations->integers.items[i];
        return true;
    }
    if (changes && !shrinks)
        return FAIL(
            &work->report, CAUSE(MISSING_OPTION, .option = "k"),
            "There are several sizes, so give k= or durations= to say how long each lasts.");
    struct stated k = {0};
    if (changes && !input_ticks(work, input, OPTION_K, reading->k, &k))
        return false;
    for (size_t i = 0; i < changes; i++)
        body->durations[i] = k.value;
    return true;
}

static bool validate(struct work *work, const struct input *input)
{
    const struct value *of = input->options.of;
    if (!of[OPTION_STRICT].integer || !input_has_document(input))
        return true;
    if (of[OPTION_MAZE].given)
        return FAIL(&work->report, CAUSE(NOT_CONTEST_FORMAT),
                    "strict judges the bytes of a file. Send the file itself, or give it as text.");
    return contest_validate(work, of[OPTION_TEXT].text);
}

static bool decode(struct work *work, struct input *input, void *state)
{
    struct solve *solve = state;
    struct walk *walk = &solve->walk;
    struct reading reading;
    if (!validate(work, input) || !input_read(work, input, true, &reading) ||
        !decode_body(work, input, &reading, &walk->body))
        return false;

    const int32_t size = walk->body.sizes[0];
    walk->grid = reading.grid;
    if (!input_cell(work, input, OPTION_START, &reading, corner_start(size), &walk->start) ||
        !input_cell(work, input, OPTION_GOAL, &reading, corner_goal(&walk->grid, size),
                    &walk->goal) ||
        !input_check_digits(work, &reading, walk->start))
        return false;
    if (size == 1 && !input->options.of[OPTION_START].given &&
        !grid_is_floor(&walk->grid, walk->start))
        return FAIL(&work->report, CAUSE(MISSING_OPTION, .option = "start"),
                    "The maze marks no start, and its top left corner is a wall. Mark the start "
                    "with S and the goal with E, or give start=row,col and goal=row,col.");

    solve->directions = directions_wanted(&input->options);
    solve->echoes = input->options.of[OPTION_ECHO].integer;
    return true;
}

static bool run(struct work *work, void *state)
{
    struct solve *solve = state;
    const struct walk *walk = &solve->walk;
    struct solution *solution = &solve->solution;
    if (!walk_solve(work, walk, directions_need_route(&solve->directions), solution))
        return false;
    if (solution->start_blocked)
        report_warning(&work->report, WARNING_START_BLOCKED,
                       "At the start [%d, %d] the body overlaps a wall. It may still wait there, "
                       "or make any legal move.",
                       walk->start.row, walk->start.col);
    if (solution->goal_blocked)
        report_warning(&work->report, WARNING_GOAL_BLOCKED,
                       "Even at its last size the body does not fit at the goal [%d, %d].",
                       walk->goal.row, walk->goal.col);
    directions_measure(&solve->directions, &solution->route, &work->report);
    return true;
}

static void put_problem_read(struct buffer *out, const struct solve *solve)
{
    const struct walk *walk = &solve->walk;
    put_open(out, "problem", '{');
    put_integer(out, "rows", walk->grid.rows);
    put_integer(out, "cols", walk->grid.cols);
    put_cell(out, "start", walk->start);
    put_cell(out, "goal", walk->goal);
    put_open(out, "sizes", '[');
    for (int i = 0; i < walk->body.count; i++)
        put_integer(out, NULL, walk->body.sizes[i]);
    put_close(out, ']');
    put_open(out, "durations", '[');
    for (int i = 0; i + 1 < walk->body.count; i++)
        put_integer(out, NULL, walk->body.durations[i]);
    put_close(out, ']');
    if (solve->echoes)
        put_grid(out, "maze", &walk->grid);
    put_close(out, '}');
}

static bool render(struct work *work, const void *state, enum format format, struct buffer *out)
{
    const struct solve *solve = state;
    const int64_t time = solve->solution.time;
    const struct numeral answer = numeral_of_integer(time);
    if (format == FORMAT_TEXT) {
        buffer_format(out, "%s\n", answer.text);
    } else if (format == FORMAT_JSON) {
        put_string(out, "answer", answer.text);
        put_boolean(out, "reachable", time != NO_ROUTE);
        put_integer_or_null(out, "time", time);
        directions_put(out, &solve->directions, &solve->solution.route);
        put_problem_read(out, solve);
    } else {
        struct picture picture = {
            .walk = &solve->walk, .tracks = {track_of(&solve->solution)}, .track_count = 1};
        if (time == NO_ROUTE)
            picture_set_headline(&picture, "No route: the answer is -1");
        else
            picture_set_headline(&picture, "Fastest time: %s", answer.text);
        return picture_draw(work, &picture, format == FORMAT_SVG, out);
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
