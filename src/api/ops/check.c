#include "api/ops/check.h"

#include "api/cases.h"
#include "api/judged_problem.h"
#include "render/answer_text.h"
#include "wire/json_write.h"

struct check {
    struct judged_problem judged; /* one of these two is used */
    struct case_file file;

    struct audience audience;
    bool gives_expected; /* which is for the backend, not for the contestant */
    struct slice output; /* these two without the cases that have been judged */
    struct slice answer; /* absent unless the jury gives one */

    struct ruling ruling;
    struct feedback feedback;
    struct buffer all_expected; /* while it runs */
    struct slice expected;
    struct problem shown; /* in a picture */
    bool is_drawn;
};

static const char *const verdict_names[] = {
    [VERDICT_ACCEPTED] = "accepted",
    [VERDICT_WRONG_ANSWER] = "wrong_answer",
    [VERDICT_BAD_FORMAT] = "bad_format",
};

const struct ruling *check_ruling(const void *state)
{
    return &((const struct check *)state)->ruling;
}

const char *check_detail(const void *state)
{
    return ((const struct check *)state)->feedback.detail;
}

void json_put_mistakes(struct buffer *out, const char *name, unsigned mistakes,
                       enum language language)
{
    json_put_open(out, name, '[');
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (mistakes >> mistake & 1) {
            json_put_open(out, NULL, '{');
            json_put_string(out, "code", mistake_table[mistake].code);
            json_put_string(out, "detail", mistake_detail(mistake, language));
            json_put_close(out, '}');
        }
    }
    json_put_close(out, ']');
}

struct audience check_audience(const struct options *options)
{
    return (struct audience){.language = (enum language)options->of[OPTION_LANG].integer,
                             .may_know_answer =
                                 !options_integer(options, OPTION_HIDE_ANSWER, true)};
}

static bool decode_output(struct context *context, const struct options *options,
                          struct check *check)
{
    const struct value *of = options->of;
    const int64_t format = of[OPTION_FORMAT].integer;
    check->output = of[OPTION_OUTPUT].text;
    check->answer = of[OPTION_ANSWER].text;
    check->audience = check_audience(options);
    check->gives_expected = format == FORMAT_JSON && !of[OPTION_HIDE_ANSWER].integer;
    check->is_drawn = output_formats[format].draw;
    return check->output.data ||
           FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "output"),
                "There is nothing to check. Give what the contestant printed as output.");
}

static bool decode(struct context *context, struct input *input, void *state)
{
    struct check *check = state;
    if (!decode_output(context, &input->options, check) ||
        !judged_problem_operation.decode(context, input, &check->judged))
        return false;
    problem_want(&check->judged.problem, check->is_drawn, check->is_drawn);
    return true;
}

static bool decode_cases(struct context *context, struct input *input, void *state)
{
    struct check *check = state;
    return decode_output(context, &input->options, check) &&
           case_file_open(context, input, &check->file);
}

static bool check_answer(struct context *context, const struct problem *problem,
                         struct judging judging, struct check *check)
{
    struct ruling ruling;
    judging.needs_route = judging.diagnoses = false;
    if (!judge_output(context, problem, judging, check->answer, &ruling))
        return false;
    check->answer = ruling.rest;
    const bool tells = audience_is_told_number(check->audience, &judging.form);
    return ruling.verdict == VERDICT_ACCEPTED ||
           FAIL(&context->report, CAUSE(BAD_OPTION, .option = "answer"),
                "The jury's %s is not right%s%s.", by_channel(&context->report, "answer", "ANSWER"),
                !tells
                    ? ""
                    : by_channel(&context->report, ": it should be ", ": the answer to INPUT is "),
                tells ? problem->answer : "");
}

/* The cases after one that fails are still read, as a fault in them is the jury's. */
static bool hear_case(struct context *context, void *state, bool is_last, void *visitor)
{
    const struct judged_problem *judged = state;
    struct check *check = visitor;
    struct judging judging = judged->judging;
    judging.has_more_cases = !is_last;
    if (check->answer.data && !check_answer(context, &judged->problem, judging, check))
        return false;
    if (check->gives_expected) {
        buffer_add_text(&check->all_expected, judging.case_number > 1 ? "\n" : "");
        if (!answer_text_write(context, &judging.form, &judged->problem, &check->all_expected))
            return false;
    }
    if (check->ruling.verdict != VERDICT_ACCEPTED)
        return true;
    if (!judge_output(context, &judged->problem, judging, check->output, &check->ruling))
        return false;
    check->output = check->ruling.rest;
    feedback_write(&judged->problem, &judging.form, &check->ruling, check->audience,
                   &check->feedback);
    return true;
}

static bool hear_all(struct context *context, struct check *check)
{
    check->all_expected.account = context->arena.account;
    const bool is_done =
        (check->file.cases.count
             ? case_file_visit(context, &check->file, &judged_problem_operation, hear_case, check)
             : hear_case(context, &check->judged, true, check)) &&
        !check->all_expected.failed &&
        context_keep(context, buffer_slice(&check->all_expected), &check->expected);
    buffer_release(&check->all_expected);
    return is_done;
}

/* A picture must not show what the audience may not know. That leaves the ink at time 0, without
 * the drops of regions, and a walk that has not begun. */
static bool hide_answer(struct context *context, struct problem *problem)
{
    if (problem->task == TASK_WALK) {
        problem->walked.route = (struct route){.start = problem->walk.start};
        problem->walked.has_closest = false;
        return true;
    }
    problem->ink.time = 0;
    problem->ink.sources.count = problem->ink.counts_regions ? 0 : problem->ink.sources.count;
    problem->ink.counts_regions = false;
    return problem_solve(context, problem);
}

static bool run(struct context *context, void *state)
{
    struct check *check = state;
    if (!judged_problem_operation.run(context, &check->judged) || !hear_all(context, check))
        return false;
    check->shown = check->judged.problem;
    return !check->is_drawn || check->audience.may_know_answer ||
           hide_answer(context, &check->shown);
}

static bool run_cases(struct context *context, void *state)
{
    return hear_all(context, state);
}

static struct posed_problem pose(void *state)
{
    return judged_problem_operation.pose(&((struct check *)state)->judged);
}

static void put_ruling(struct context *context, struct buffer *out, const struct check *check)
{
    const struct ruling *ruling = &check->ruling;
    json_put_string(out, "verdict", verdict_names[ruling->verdict]);
    if (ruling->case_number && ruling->verdict != VERDICT_ACCEPTED)
        json_put_integer(out, "case", ruling->case_number);
    if (check->gives_expected)
        json_put_long_text(context, out, "expected", check->expected);
    json_put_string(out, "detail", check->feedback.detail);
    if (ruling->replay.end == REPLAY_FAULT) {
        json_put_open(out, "fault", '{');
        json_put_integer(out, "time", ruling->replay.fault.time);
        json_put_cell(out, "cell", ruling->replay.fault.cell);
        json_put_integer(out, "size", ruling->replay.fault.size);
        json_put_close(out, '}');
    }
    if (ruling->claims.has_wrong_number || ruling->is_empty)
        json_put_mistakes(out, "mistakes", ruling->mistakes, check->audience.language);
}

/* The contestant's route, if there is one, beside a fastest one. */
static struct picture picture_of_ruling(const struct check *check)
{
    const struct replay *replay = &check->ruling.replay;
    const bool hides = !check->audience.may_know_answer;
    struct picture picture = picture_of(&check->shown);
    picture_set_headline(&picture, "%s", check->feedback.headline);
    picture.remark = check->feedback.detail;
    if (check->shown.task == TASK_WALK && !hides)
        picture.routes[0].caption =
            picture.summary.time == NO_ROUTE ? "There is no route" : "A fastest route";
    if (replay->route.legs.size || replay->end == REPLAY_FAULT) {
        picture.routes[1] = picture.routes[0];
        picture.route_count += !hides;
        picture.routes[0] = (struct drawn_route){
            "Your route", replay->route, replay->end == REPLAY_FAULT ? &replay->fault : NULL};
    }
    return picture;
}

static bool render(struct context *context, const void *state, enum format format,
                   struct buffer *out)
{
    const struct check *check = state;
    if (output_formats[format].draw) {
        const struct picture picture = picture_of_ruling(check);
        return output_formats[format].draw(context, &picture, out);
    }
    if (format == FORMAT_JSON)
        put_ruling(context, out, check);
    else
        buffer_format(out, "%s\n", verdict_names[check->ruling.verdict]);
    return true;
}

static const struct operation check_cases_operation = {
    .name = "check",
    .formats = 1U << FORMAT_JSON | 1U << FORMAT_TEXT,
    .keeps_body = true,
    .state_size = sizeof(struct check),
    .decode = decode_cases,
    .run = run_cases,
    .render = render,
};

const struct operation check_operation = {
    .name = "check",
    .summary = "judge a contestant's output, as a testlib checker",
    .scope = FOR_CHECK | FOR_SOLVERS,
    .formats = 1U << FORMAT_JSON | 1U << FORMAT_TEXT,
    .draws = true,
    .takes_body = true,
    .is_for_contestants = true,
    .keeps_body = true,
    .of_cases = &check_cases_operation,
    .state_size = sizeof(struct check),
    .decode = decode,
    .run = run,
    .pose = pose,
    .render = render,
};
