#include "api/ops/check.h"

#include <stdarg.h>
#include <stdio.h>

#include "wire/json_write.h"

static const char *const verdict_names[] = {
    [VERDICT_ACCEPTED] = "accepted",
    [VERDICT_WRONG_ANSWER] = "wrong_answer",
    [VERDICT_BAD_FORMAT] = "bad_format",
};

static bool decode(struct context *context, struct input *input, void *state)
{
    struct check *check = state;
    struct options *options = &input->options;
    check->is_diffuse = options->of[OPTION_TASK].integer == OP_DIFFUSE;
    if (!options_narrow(context,
                        options->scope & ~(unsigned)(check->is_diffuse ? FOR_SOLVE : FOR_DIFFUSE),
                        options))
        return false;

    const struct slice output = options->of[OPTION_OUTPUT].text;
    if (!output.data)
        return FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "output"),
                    "There is nothing to check. Give what the contestant printed as output.");
    char *const copy = arena_take(&context->arena, output.size, 1);
    if (!copy)
        return false;
    check->output = (struct slice){memcpy(copy, output.data, output.size), output.size};

    /* The reply shows neither a route nor distances, unless it is a picture. */
    options->of[OPTION_PATH] = (struct value){.given = true, .integer = PATH_NONE};
    return check->is_diffuse ? diffuse_operation.decode(context, input, &check->diffuse)
                             : solve_operation.decode(context, input, &check->solve);
}

__attribute__((format(printf, 3, 4))) static bool
rule(struct findings *findings, enum verdict verdict, const char *format, ...)
{
    findings->verdict = verdict;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(findings->detail, sizeof findings->detail, format, arguments);
    va_end(arguments);
    return true;
}

static bool find_mistakes(struct context *context, const struct check *check,
                          struct findings *findings)
{
    struct mistake_answers wrong = {0};
    const struct diffuse *diffuse = &check->diffuse;
    if (!check->is_diffuse && !mistakes_of_walk(context, &check->solve.walk, &wrong))
        return false;
    if (check->is_diffuse && diffuse->on_plane &&
        !mistakes_on_plane(context, &diffuse->points, diffuse->problem.time, &wrong))
        return false;
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        if (wrong.tried >> mistake & 1 &&
            slice_is(findings->printed.number, numeral_of_integer(wrong.answers[mistake]).text))
            findings->mistakes |= 1U << mistake;
    return true;
}

static bool rule_on_fault(struct findings *findings)
{
    const struct illegal_move *fault = &findings->replay.fault;
    return rule(findings, VERDICT_WRONG_ANSWER,
                "The move at time %lld to [%d, %d] is not legal: the body has size %d then, and "
                "there it would cover a wall or hang over the edge. %s",
                (long long)fault->time, fault->cell.row, fault->cell.col, fault->size,
                fault->opens_at == NEVER ? "It does not fit there at any size."
                : fault->opens_at == fault->time + 1
                    ? "One more tick of waiting was needed: a move is tested with the size "
                      "at its departure, not at its arrival."
                    : "It fits there only after it has shrunk, so wait or go round.");
}

static bool rule_on_route(const struct check *check, struct findings *findings)
{
    const struct replay *replay = &findings->replay;
    const struct cell goal = check->solve.walk.goal;
    if (replay->end == REPLAY_ENDLESS)
        return rule(findings, VERDICT_WRONG_ANSWER,
                    "The number is right, but the route is far longer than a fastest one.");
    if (!cell_equal(replay->cell, goal))
        return rule(
            findings, VERDICT_WRONG_ANSWER,
            "The number is right, but the route ends at [%d, %d], not on the goal [%d, %d].",
            replay->cell.row, replay->cell.col, goal.row, goal.col);
    if (replay->time != check->solve.result.time)
        return rule(findings, VERDICT_WRONG_ANSWER,
                    "The number is right, but the route takes %lld ticks, not %s. Every move and "
                    "every wait is one tick.",
                    (long long)replay->time, check->expected.text);
    return rule(findings, VERDICT_ACCEPTED,
                "The answer is %s, and the route is legal and takes that long.",
                check->expected.text);
}

static bool rule_on_number(const struct check *check, struct findings *findings)
{
    const char *const expected = check->expected.text;
    const char *const hint =
        findings->mistakes ? " A known mistake gives exactly your number." : "";
    int64_t number = 0;
    slice_to_integer(findings->printed.number, &number);
    const int64_t time = check->is_diffuse ? 0 : check->solve.result.time;
    if (check->is_diffuse)
        return rule(findings, VERDICT_WRONG_ANSWER,
                    "The answer is %s: the cells that are at most `time` steps from a source, each "
                    "counted once.%s",
                    expected, hint);
    if (time == NO_ROUTE)
        return rule(findings, VERDICT_WRONG_ANSWER,
                    "The goal cannot be reached at any size, so the answer is -1.%s", hint);
    return rule(findings, VERDICT_WRONG_ANSWER, "The fastest time is %s. %s%s", expected,
                number < 0
                    ? "There is a route: remember that the body may wait until it has shrunk."
                : number < time
                    ? "Your time is too early, so your search allows a move that the rules do not."
                    : "Your time is too late, so your search misses a legal move or wait.",
                hint);
}

bool check_judge(struct context *context, const struct check *check, struct slice output,
                 struct findings *findings)
{
    *findings = (struct findings){0};
    const struct contestant_output *printed = &findings->printed;
    if (!contestant_output_read(context, output, !check->is_diffuse, &findings->printed))
        return false;
    if (printed->flaw)
        return rule(findings, VERDICT_BAD_FORMAT, "%s Print one whole number%s.", printed->flaw,
                    check->is_diffuse ? " and nothing else"
                                      : ", and after it, if you wish, a route such as R1W4D2");

    findings->has_wrong_number = !slice_is(printed->number, check->expected.text);
    if ((findings->has_wrong_number && !find_mistakes(context, check, findings)) ||
        (printed->moves.size &&
         !replay_route(context, &check->solve.walk, printed->moves, &findings->replay)))
        return false;
    if (findings->replay.end == REPLAY_FAULT)
        return rule_on_fault(findings);
    if (findings->has_wrong_number)
        return rule_on_number(check, findings);
    if (printed->moves.size)
        return rule_on_route(check, findings);
    return rule(findings, VERDICT_ACCEPTED, "The answer is %s.", check->expected.text);
}

static bool run(struct context *context, void *state)
{
    struct check *check = state;
    if (check->is_diffuse ? !diffuse_operation.run(context, &check->diffuse)
                          : !solve_operation.run(context, &check->solve))
        return false;
    arena_release(&context->scratch);
    check->expected = check->is_diffuse ? numeral_of_unsigned(check->diffuse.cells)
                                        : numeral_of_integer(check->solve.result.time);
    return check_judge(context, check, check->output, &check->findings);
}

static void put_findings(struct buffer *out, const struct check *check)
{
    const struct findings *findings = &check->findings;
    json_put_string(out, "verdict", verdict_names[findings->verdict]);
    json_put_string(out, "expected", check->expected.text);
    json_put_string(out, "detail", findings->detail);
    if (findings->replay.end == REPLAY_FAULT) {
        json_put_open(out, "fault", '{');
        json_put_integer(out, "time", findings->replay.fault.time);
        json_put_cell(out, "cell", findings->replay.fault.cell);
        json_put_integer(out, "size", findings->replay.fault.size);
        json_put_close(out, '}');
    }
    if (!findings->has_wrong_number)
        return;
    json_put_open(out, "mistakes", '[');
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (findings->mistakes >> mistake & 1) {
            json_put_open(out, NULL, '{');
            json_put_string(out, "code", mistake_table[mistake].code);
            json_put_string(out, "detail", mistake_table[mistake].detail);
            json_put_close(out, '}');
        }
    }
    json_put_close(out, ']');
}

static struct picture picture_of(const struct check *check)
{
    if (check->is_diffuse)
        return diffuse_picture(&check->diffuse);
    const struct findings *findings = &check->findings;
    struct picture picture = {.walk = &check->solve.walk};
    if (!findings->printed.flaw && findings->printed.moves.size)
        picture.routes[picture.route_count++] = (struct drawn_route){
            .caption = "Your route",
            .moves = findings->printed.moves,
            .until = findings->replay.time,
            .fault = findings->replay.end == REPLAY_FAULT ? &findings->replay.fault : NULL,
        };
    picture.routes[picture.route_count] = drawn_route_of(&check->solve.result);
    picture.routes[picture.route_count++].caption =
        check->solve.result.time == NO_ROUTE ? "There is no route" : "A fastest route";
    return picture;
}

static bool render(struct context *context, const void *state, enum format format,
                   struct buffer *out)
{
    static const char *const headlines[] = {[VERDICT_ACCEPTED] = "Accepted",
                                            [VERDICT_WRONG_ANSWER] = "Wrong answer",
                                            [VERDICT_BAD_FORMAT] = "Bad format"};
    const struct check *check = state;
    if (format == FORMAT_TEXT) {
        buffer_format(out, "%s\n", verdict_names[check->findings.verdict]);
    } else if (format == FORMAT_JSON) {
        put_findings(out, check);
    } else {
        struct picture picture = picture_of(check);
        picture_set_headline(&picture, "%s: the answer is %s", headlines[check->findings.verdict],
                             check->expected.text);
        picture.remark = check->findings.detail;
        return picture_draw(context, &picture, format == FORMAT_SVG, out);
    }
    return true;
}

const struct operation check_operation = {
    .name = "check",
    .summary = "judge a contestant's output, as a testlib checker",
    .scope = FOR_CHECK | FOR_SOLVERS,
    .formats = ANSWER_FORMATS,
    .takes_body = true,
    .state_size = sizeof(struct check),
    .decode = decode,
    .run = run,
    .render = render,
};
