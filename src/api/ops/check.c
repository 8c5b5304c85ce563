#include "api/ops/check.h"

#include "api/answer.h"
#include "api/batch_input.h"
#include "api/ops/diffuse.h"
#include "api/ops/solve.h"
#include "api/print_options.h"
#include "judge/template_vetting.h"
#include "render/answer_text.h"
#include "wire/json_write.h"

struct check {
    struct problem problem;
    struct judging judging;
    struct audience audience;
    bool gives_expected; /* which is for the backend, not for the contestant */
    struct slice output;
    struct ruling ruling;
    struct feedback feedback;
    struct problem shown; /* in a picture */
    bool is_drawn;
};

static const char *const verdict_names[] = {
    [VERDICT_ACCEPTED] = "accepted",
    [VERDICT_WRONG_ANSWER] = "wrong_answer",
    [VERDICT_BAD_FORMAT] = "bad_format",
};

bool refuse_route_for_ink(struct context *context)
{
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "needs_route"),
                "The answer of the ink is a number alone. Leave out needs_route.");
}

const struct ruling *check_ruling(const void *state)
{
    return &((const struct check *)state)->ruling;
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

static bool check_options_of_walk(struct context *context, const struct options *options)
{
    for (size_t id = 0; id < OPTION_ID_COUNT; id++)
        if (options->of[id].given && (option_table[id].scope & FOR_SOLVERS) == FOR_DIFFUSE)
            return FAIL(&context->report, CAUSE(UNKNOWN_OPTION, .option = option_table[id].name),
                        "%s is an option of the ink. Give `task=diffuse`, or leave it out.",
                        option_table[id].name);
    return true;
}

static bool check_options_of_task(struct context *context, enum task task, struct options *options)
{
    if (task == TASK_WALK)
        return check_options_of_walk(context, options) &&
               options_narrow(context, options->scope & ~(unsigned)FOR_DIFFUSE, options);
    return options_narrow(context, options->scope & ~(unsigned)FOR_SOLVE, options) &&
           (!options->of[OPTION_NEEDS_ROUTE].integer || refuse_route_for_ink(context));
}

bool check_decode_problem(struct context *context, struct input *input, struct problem *problem,
                          struct judging *judging)
{
    struct options *options = &input->options;
    problem->task = options_task(options);
    if (!check_options_of_task(context, problem->task, options))
        return false;
    *judging = (struct judging){
        .needs_route = options->of[OPTION_NEEDS_ROUTE].integer,
        .diagnoses = input->shared && input->shared->input.options.of[OPTION_DIAGNOSE].integer,
    };
    if (judging->needs_route && options->of[OPTION_PRINT].given)
        return FAIL(
            &context->report, CAUSE(BAD_OPTION, .option = "needs_route"),
            "print says what the output holds. Leave out needs_route, and put {letters} in print.");
    if (!(problem->task == TASK_INK ? ink_decode(context, input, problem)
                                    : walk_decode(context, input, &problem->walk)) ||
        !print_options_decode(context, options, problem, &judging->form) ||
        !print_form_check_readable(context, &judging->form, problem))
        return false;
    judging_prepare(judging, problem);
    return true;
}

static bool decode(struct context *context, struct input *input, void *state)
{
    struct check *check = state;
    const struct slice output = input->options.of[OPTION_OUTPUT].text;
    if (!output.data)
        return FAIL(&context->report, CAUSE(MISSING_OPTION, .option = "output"),
                    "There is nothing to check. Give what the contestant printed as output.");
    if (!context_keep(context, output, &check->output))
        return false;

    check->audience = check_audience(&input->options);
    check->gives_expected = !input->options.of[OPTION_HIDE_ANSWER].integer;

    struct problem *problem = &check->problem;
    check->is_drawn = output_formats[input->options.of[OPTION_FORMAT].integer].draw;
    if (!check_decode_problem(context, input, problem, &check->judging))
        return false;
    problem_want(problem, check->is_drawn, check->is_drawn);
    return true;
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
    if (!answer_solve(context, &check->problem) ||
        !judge_output(context, &check->problem, check->judging, check->output, &check->ruling))
        return false;
    feedback_write(&check->problem, &check->judging.form, &check->ruling, check->audience,
                   &check->feedback);
    check->shown = check->problem;
    return !check->is_drawn || check->audience.may_know_answer ||
           hide_answer(context, &check->shown);
}

static struct posed_problem pose(void *state)
{
    return (struct posed_problem){&((struct check *)state)->problem, NULL};
}

static bool put_ruling(struct context *context, struct buffer *out, const struct check *check)
{
    const struct ruling *ruling = &check->ruling;
    json_put_string(out, "verdict", verdict_names[ruling->verdict]);
    if (check->gives_expected) {
        struct slice expected;
        if (!answer_text_make(context, &check->judging.form, &check->problem, &expected))
            return false;
        json_put_long_text(context, out, "expected", expected);
    }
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
    return true;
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
    if (format != FORMAT_TEXT)
        return put_ruling(context, out, check);
    buffer_format(out, "%s\n", verdict_names[check->ruling.verdict]);
    return true;
}

const struct operation check_operation = {
    .name = "check",
    .summary = "judge a contestant's output, as a testlib checker",
    .scope = FOR_CHECK | FOR_SOLVERS,
    .formats = 1U << FORMAT_JSON | 1U << FORMAT_TEXT,
    .draws = true,
    .takes_body = true,
    .is_for_contestants = true,
    .state_size = sizeof(struct check),
    .decode = decode,
    .run = run,
    .pose = pose,
    .render = render,
};
