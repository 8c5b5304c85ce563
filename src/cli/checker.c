/* mazed check INPUT OUTPUT [ANSWER], by testlib's conventions. Whatever is wrong on the jury's side
 * is found before the contestant's output is looked at, and is never the contestant's fault.
 */
#include "api/ops/check.h"
#include "cli/cli.h"
#include "cli/cli_request.h"

enum { EXIT_JURY_FAULT = 3 };

/* A route through the largest maze, spelled out, is shorter. */
#define LONGEST_OUTPUT (256 * MIB)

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
static bool judge_file(struct invocation *invocation, const char *path, bool is_jurys,
                       struct findings *findings)
{
    struct call *call = &invocation->call;
    struct buffer content = {.account = &call->account};
    bool judged = invocation_read(invocation, path, LONGEST_OUTPUT, &content);
    if (judged && content.size > LONGEST_OUTPUT)
        *findings = (struct findings){.verdict = VERDICT_BAD_FORMAT,
                                      .detail = "The output is far too long."};
    else if (judged)
        judged = check_judge(
            &call->work, call->task.state,
            is_jurys ? utf8_skip_bom(buffer_slice(&content)) : buffer_slice(&content), findings);
    buffer_release(&content);
    if (!judged)
        work_explain(&call->work);
    return judged;
}

static bool judge(struct invocation *invocation, struct findings *findings)
{
    struct call *call = &invocation->call;
    struct report *report = &call->work.report;
    if (invocation->operand_count < 2)
        return FAIL(report, CAUSE(MISSING_OPTION),
                    "The usage is: mazed check INPUT OUTPUT [ANSWER].");

    /* The call solves the problem; the files are judged against its state afterwards. */
    const struct field no_output = {.name = slice_of("output"), .value = slice_of("")};
    if (!fields_add(&call->work, &call->flags, no_output) ||
        !invocation_run(invocation, invocation->operands[0]))
        return false;
    if (invocation->operand_count > 2) {
        if (!judge_file(invocation, invocation->operands[2], true, findings))
            return false;
        if (findings->verdict != VERDICT_ACCEPTED)
            return FAIL(report, CAUSE(BAD_OPTION),
                        "The jury's ANSWER is not right: the answer to INPUT is %s.",
                        ((const struct check *)call->task.state)->expected.text);
    }
    return judge_file(invocation, invocation->operands[1], false, findings);
}

int run_checker(char **arguments)
{
    _Static_assert(VERDICT_ACCEPTED == 0 && VERDICT_WRONG_ANSWER == 1 && VERDICT_BAD_FORMAT == 2,
                   "a verdict is testlib's exit status");
    struct invocation invocation;
    struct findings findings;
    int status = EXIT_JURY_FAULT;
    if (invocation_open(&invocation, &check_operation, arguments, MOST_OPERANDS) &&
        judge(&invocation, &findings)) {
        status = announce(&findings, &invocation.call.work.report);
    } else {
        work_explain(&invocation.call.work);
        invocation_print_error(&invocation, stderr, "FAIL ");
        invocation_print_error(&invocation, stdout, "FAIL ");
    }
    invocation_close(&invocation);
    return status;
}
