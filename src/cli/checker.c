/* mazed check INPUT OUTPUT [ANSWER], by testlib's conventions. Whatever is wrong on the jury's side
 * is found before the contestant's output is looked at, and is never the contestant's fault.
 */
#include "api/answer.h"
#include "api/ops/check.h"
#include "cli/cli.h"
#include "cli/cli_request.h"
#include "judge/verdict.h"

enum { EXIT_JURY_FAULT = 3 };

/* A route through the largest maze, spelled out, is shorter. */
#define MAX_OUTPUT (256 * MIB)

/* Some judges read the one stream and some the other. */
static int announce(const struct ruling *ruling, const struct report *report)
{
    static const char *const prefixes[] = {[VERDICT_ACCEPTED] = "ok",
                                           [VERDICT_WRONG_ANSWER] = "wrong answer",
                                           [VERDICT_BAD_FORMAT] = "wrong output format"};
    FILE *const streams[] = {stderr, stdout};
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        fprintf(streams[i], "%s %s", prefixes[ruling->verdict], ruling->detail);
        for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
            if (ruling->mistakes >> mistake & 1)
                fprintf(streams[i], " [%s] %s", mistake_table[mistake].code,
                        mistake_table[mistake].detail);
        fputc('\n', streams[i]);
    }
    for (size_t i = 0; i < report->warning_count; i++)
        fprintf(stderr, "warning about INPUT: %s\n", report->warnings[i].detail);
    return (int)ruling->verdict;
}

/* The jury's editor may have added a byte order mark. A program does not print one. */
static bool judge_file(struct cli_request *command, const struct problem *problem, const char *path,
                       bool is_jurys, struct ruling *ruling)
{
    struct request *request = &command->request;
    struct buffer content = {.account = &request->account};
    bool judged = cli_request_read(command, path, MAX_OUTPUT, &content);
    const struct slice output = buffer_slice(&content);
    if (judged && output.size > MAX_OUTPUT)
        *ruling =
            (struct ruling){.verdict = VERDICT_BAD_FORMAT, .detail = "The output is far too long."};
    else if (judged)
        judged = judge_output(&request->context, problem, is_jurys ? utf8_skip_bom(output) : output,
                              ruling);
    buffer_release(&content);
    return judged;
}

static bool solve_input(struct cli_request *command, struct problem *problem)
{
    struct context *context = &command->request.context;
    struct input input = {.options = command->options};
    if (!cli_request_read_whole(command, command->operands[0], &command->request.body))
        return false;
    options_apply_deadline(&input.options, clock_now(), context);
    return input_add_body(context, (struct slice){0}, buffer_slice(&command->request.body),
                          &input) &&
           check_decode_problem(context, &input, problem) && answer_solve(context, problem);
}

static bool judge(struct cli_request *command, struct ruling *ruling)
{
    struct report *report = &command->request.context.report;
    if (command->operand_count < 2)
        return FAIL(report, CAUSE(MISSING_OPTION),
                    "The usage is: mazed check INPUT OUTPUT [ANSWER].");
    if (command->options.of[OPTION_OUTPUT].given)
        return FAIL(report, CAUSE(BAD_OPTION), "The output is the file OUTPUT, not a flag.");

    struct problem problem = {0};
    if (!solve_input(command, &problem))
        return false;
    if (command->operand_count > 2) {
        if (!judge_file(command, &problem, command->operands[2], true, ruling))
            return false;
        if (ruling->verdict != VERDICT_ACCEPTED)
            return FAIL(report, CAUSE(BAD_OPTION),
                        "The jury's ANSWER is not right: the answer to INPUT is %s.",
                        problem.answer);
    }
    return judge_file(command, &problem, command->operands[1], false, ruling);
}

int run_checker(char **arguments)
{
    _Static_assert(VERDICT_ACCEPTED == 0 && VERDICT_WRONG_ANSWER == 1 && VERDICT_BAD_FORMAT == 2,
                   "a verdict is testlib's exit status");
    struct cli_request command;
    struct ruling ruling;
    int status = EXIT_JURY_FAULT;
    if (cli_request_open(&command, &check_operation, arguments, MAX_OPERANDS) &&
        judge(&command, &ruling)) {
        status = announce(&ruling, &command.request.context.report);
    } else {
        context_resolve_error(&command.request.context);
        cli_request_print_error(&command, stderr, "FAIL ");
        cli_request_print_error(&command, stdout, "FAIL ");
    }
    cli_request_close(&command);
    return status;
}
