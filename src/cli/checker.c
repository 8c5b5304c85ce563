/* mazed check INPUT OUTPUT [ANSWER], by testlib's conventions. Whatever is wrong on the jury's side
 * is found before the contestant's output is looked at, and is never the contestant's fault.
 */
#include "api/ops/check.h"
#include "cli/cli.h"
#include "cli/cli_request.h"

enum { EXIT_JURY_FAULT = 3 };

/* A route through the largest maze, spelled out, is shorter. */
#define MAX_OUTPUT (256 * MIB)

/* Some judges read the one stream and some the other. */
static int announce(const struct findings *findings, const struct report *report)
{
    static const char *const prefixes[] = {[VERDICT_ACCEPTED] = "ok",
                                           [VERDICT_WRONG_ANSWER] = "wrong answer",
                                           [VERDICT_BAD_FORMAT] = "wrong output format"};
    FILE *const streams[] = {stderr, stdout};
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        fprintf(streams[i], "%s %s", prefixes[findings->verdict], findings->detail);
        for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
            if (findings->mistakes >> mistake & 1)
                fprintf(streams[i], " [%s] %s", mistake_table[mistake].code,
                        mistake_table[mistake].detail);
        fputc('\n', streams[i]);
    }
    for (size_t i = 0; i < report->warning_count; i++)
        fprintf(stderr, "warning about INPUT: %s\n", report->warnings[i].detail);
    return (int)findings->verdict;
}

/* The jury's editor may have added a byte order mark. A program does not print one. */
static bool judge_file(struct cli_request *command, const char *path, bool is_jurys,
                       struct findings *findings)
{
    struct request *request = &command->request;
    struct buffer content = {.account = &request->account};
    bool judged = cli_request_read(command, path, MAX_OUTPUT, &content);
    if (judged && content.size > MAX_OUTPUT)
        *findings = (struct findings){.verdict = VERDICT_BAD_FORMAT,
                                      .detail = "The output is far too long."};
    else if (judged)
        judged = check_judge(
            &request->context, request->run.state,
            is_jurys ? utf8_skip_bom(buffer_slice(&content)) : buffer_slice(&content), findings);
    buffer_release(&content);
    if (!judged)
        context_resolve_error(&request->context);
    return judged;
}

static bool judge(struct cli_request *command, struct findings *findings)
{
    struct request *request = &command->request;
    struct report *report = &request->context.report;
    if (command->operand_count < 2)
        return FAIL(report, CAUSE(MISSING_OPTION),
                    "The usage is: mazed check INPUT OUTPUT [ANSWER].");

    /* The request solves the problem; the files are judged against its state afterwards. */
    const struct field no_output = {.name = slice_of("output"), .value = slice_of("")};
    if (!fields_add(&request->context, &request->flags, no_output) ||
        !cli_request_run(command, command->operands[0]))
        return false;
    if (command->operand_count > 2) {
        if (!judge_file(command, command->operands[2], true, findings))
            return false;
        if (findings->verdict != VERDICT_ACCEPTED)
            return FAIL(report, CAUSE(BAD_OPTION),
                        "The jury's ANSWER is not right: the answer to INPUT is %s.",
                        ((const struct check *)request->run.state)->expected.text);
    }
    return judge_file(command, command->operands[1], false, findings);
}

int run_checker(char **arguments)
{
    _Static_assert(VERDICT_ACCEPTED == 0 && VERDICT_WRONG_ANSWER == 1 && VERDICT_BAD_FORMAT == 2,
                   "a verdict is testlib's exit status");
    struct cli_request command;
    struct findings findings;
    int status = EXIT_JURY_FAULT;
    if (cli_request_open(&command, &check_operation, arguments, MAX_OPERANDS) &&
        judge(&command, &findings)) {
        status = announce(&findings, &command.request.context.report);
    } else {
        context_resolve_error(&command.request.context);
        cli_request_print_error(&command, stderr, "FAIL ");
        cli_request_print_error(&command, stdout, "FAIL ");
    }
    cli_request_close(&command);
    return status;
}
