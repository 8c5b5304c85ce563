#include "api/judged_problem.h"

#include "api/answer.h"
#include "api/batch_input.h"
#include "api/ops/diffuse.h"
#include "api/ops/solve.h"
#include "api/print_options.h"
#include "judge/template_vetting.h"

bool refuse_route_for_ink(struct context *context)
{
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "needs_route"),
                "The answer of the ink is a number alone. Leave out needs_route.");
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

static bool check_any_route(struct context *context, const struct judged_problem *judged)
{
    const struct answer_template *usual = &judged->judging.form.usual;
    const char *const reason =
        judged->problem.task == TASK_INK       ? "the ink has none. Leave out accept"
        : judged->problem.walk.preference.kind ? "prefer asks for one. Leave one of them out"
        : usual->count && !(usual->fields & ROUTE_FIELDS)
            ? "none is printed. Put {letters}, or {row} and {col}, in print"
            : NULL;
    return !reason || FAIL(&context->report, CAUSE(BAD_OPTION, .option = "accept"),
                           "Any route is to be accepted, but %s.", reason);
}

static bool decode(struct context *context, struct input *input, void *state)
{
    struct judged_problem *judged = state;
    struct problem *problem = &judged->problem;
    struct judging *judging = &judged->judging;
    struct options *options = &input->options;
    problem->task = options_task(options);
    if (!check_options_of_task(context, problem->task, options))
        return false;
    *judging = (struct judging){
        .needs_route = options->of[OPTION_NEEDS_ROUTE].integer,
        .accepts_any_route = options->of[OPTION_ACCEPT].integer,
        .diagnoses = input->shared && input->shared->input.options.of[OPTION_DIAGNOSE].integer,
        .case_number = input->case_number,
    };
    if (judging->needs_route && options->of[OPTION_PRINT].given)
        return FAIL(
            &context->report, CAUSE(BAD_OPTION, .option = "needs_route"),
            "print says what the output holds. Leave out needs_route, and put {letters} in print.");
    if (!(problem->task == TASK_INK ? ink_decode(context, input, problem)
                                    : walk_decode(context, input, &problem->walk)) ||
        !print_options_decode(context, input, problem, &judging->form) ||
        !judging_check_form(context, judging, problem) ||
        (judging->accepts_any_route && !check_any_route(context, judged)))
        return false;
    judging_prepare(judging, problem);
    return true;
}

static struct posed_problem pose(void *state)
{
    return (struct posed_problem){&((struct judged_problem *)state)->problem, NULL};
}

static bool run(struct context *context, void *state)
{
    return answer_solve(context, pose(state).problem);
}

const struct operation judged_problem_operation = {
    .name = "check",
    .formats = 1U << FORMAT_TEXT,
    .is_for_contestants = true,
    .state_size = sizeof(struct judged_problem),
    .decode = decode,
    .run = run,
    .pose = pose,
};
