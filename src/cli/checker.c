/* mazed check INPUT OUTPUT [ANSWER [REPORT [-appes]]], by testlib's conventions. Whatever is wrong
 * on the jury's side is found before the contestant's output is looked at, and is never the
 * contestant's fault.
 */
#include "api/answer.h"
#include "api/ops/check.h"
#include "api/request_body.h"
#include "cli/cli.h"
#include "cli/cli_request.h"
#include <errno.h>
#include <unistd.h>

enum { EXIT_JURY_FAULT = 3 };

/* A route through the largest maze, spelled out, is shorter. */
#define MAX_OUTPUT (256 * MIB)

/* What the command has found out. */
struct hearing {
    struct problem problem;
    struct judging judging;
    struct audience audience;
    struct ruling ruling;
};

static bool decode_input(struct context *context, struct input *input, void *state)
{
    struct hearing *hearing = state;
    hearing->audience = check_audience(&input->options);
    return check_decode_problem(context, input, &hearing->problem, &hearing->judging);
}

static struct posed_problem pose_input(void *state)
{
    return (struct posed_problem){&((struct hearing *)state)->problem, NULL};
}

static bool solve_input(struct context *context, void *state)
{
    return answer_solve(context, pose_input(state).problem);
}

static void write_ruling(const struct hearing *hearing, struct buffer *line)
{
    struct feedback feedback;
    feedback_write(&hearing->problem, &hearing->judging.form, &hearing->ruling, hearing->audience,
                   &feedback);
    buffer_add_text(line, feedback.detail);
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        if (hearing->ruling.mistakes >> mistake & 1)
            buffer_format(line, " [%s] %s", mistake_table[mistake].code,
                          mistake_detail(mistake, hearing->audience.language));
}

static bool write_report(const struct cli_request *command, int status, const char *message)
{
    static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error",
                                           "fail"};
    FILE *file = fopen(command->operands[3], "we");
    if (!file)
        return false;
    if (command->wants_xml)
        fprintf(file, "<?xml version=\"1.0\"?><result outcome=\"%s\">", outcomes[status]);
    for (; *message; message++)
        fprintf(file, command->wants_xml && strchr("<>&", *message) ? "&#%d;" : "%c", *message);
    fputs(command->wants_xml ? "</result>\n" : "\n", file);
    return fclose(file) == 0;
}

/* Some judges read the one stream and some the other. Returns the exit status. */
static int announce(const struct cli_request *command, int status, const char *message)
{
    static const char *const prefixes[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    if (command->operand_count > 3 && !write_report(command, status, message)) {
        status = EXIT_JURY_FAULT;
        message = "The file REPORT cannot be written.";
    }
    fprintf(stderr, "%s %s\n", prefixes[status], message);
    printf("%s %s\n", prefixes[status], message);

    const struct report *report = &command->request.context.report;
    for (size_t i = 0; i < report->warning_count; i++)
        fprintf(stderr, "warning about INPUT: %s\n", report->warnings[i].detail);
    return status;
}

static bool judge_file(struct cli_request *command, const struct problem *problem, const char *path,
                       struct judging judging, struct ruling *ruling)
{
    struct request *request = &command->request;
    struct buffer content = {.account = &request->account};
    bool judged = cli_request_read(command, path, MAX_OUTPUT, &content);
    const struct slice output = buffer_slice(&content);
    if (judged && output.size > MAX_OUTPUT)
        *ruling = (struct ruling){.verdict = VERDICT_BAD_FORMAT, .reason = SAY_TOO_LONG};
    else if (judged)
        judged = judge_output(&request->context, problem, judging, output, ruling);
    buffer_release(&content);
    return judged;
}

static bool hear_input(struct cli_request *command, struct hearing *hearing)
{
    struct request *request = &command->request;
    struct input input = {.options = command->options};
    if (!cli_request_read_whole(command, command->operands[0], &request->body))
        return false;

    /* A check that stops before the output. */
    struct operation operation = check_operation;
    operation.state_size = sizeof *hearing;
    operation.decode = decode_input;
    operation.pose = pose_input;
    operation.run = solve_input;
    struct op_run run = op_run_begin(&operation, NULL, clock_now());
    options_apply_deadline(&input.options, run.began, &request->context);
    if (!input_add_body(&request->context, (struct slice){0}, buffer_slice(&request->body),
                        &input) ||
        !op_run_work(&run, &request->context, &input, NULL))
        return false;
    *hearing = *(struct hearing *)run.state;
    return true;
}

static bool judge(struct cli_request *command, struct hearing *hearing)
{
    struct report *report = &command->request.context.report;
    if (command->operand_count < 2)
        return FAIL(report, CAUSE(MISSING_OPTION),
                    "The usage is: mazed check INPUT OUTPUT [ANSWER].");
    if (command->options.of[OPTION_OUTPUT].given)
        return FAIL(report, CAUSE(BAD_OPTION), "The output is the file OUTPUT, not a flag.");

    const struct problem *problem = &hearing->problem;
    struct ruling *ruling = &hearing->ruling;
    if (!hear_input(command, hearing))
        return false;
    if (command->operand_count > 2) {
        if (!judge_file(command, problem, command->operands[2],
                        (struct judging){.form = hearing->judging.form}, ruling))
            return false;
        const bool tells = audience_is_told_number(hearing->audience, &hearing->judging.form);
        if (ruling->verdict != VERDICT_ACCEPTED)
            return FAIL(report, CAUSE(BAD_OPTION), "The jury's ANSWER is not right%s%s.",
                        tells ? ": the answer to INPUT is " : "", tells ? problem->answer : "");
    }
    if (strcmp(command->operands[1], "-") != 0 && access(command->operands[1], F_OK) != 0 &&
        errno == ENOENT) {
        *ruling = (struct ruling){.verdict = VERDICT_BAD_FORMAT, .reason = SAY_NO_FILE};
        return true;
    }
    return judge_file(command, problem, command->operands[1], hearing->judging, ruling);
}

int run_checker(char **arguments)
{
    _Static_assert(VERDICT_ACCEPTED == 0 && VERDICT_WRONG_ANSWER == 1 && VERDICT_BAD_FORMAT == 2,
                   "a verdict is testlib's exit status");
    struct cli_request command;
    struct hearing hearing = {0};
    char storage[(MISTAKE_COUNT + 2) * DETAIL_SIZE];
    struct buffer line = buffer_over(storage, sizeof storage);
    int status = EXIT_JURY_FAULT;
    if (cli_request_open(&command, &check_operation, arguments, MAX_OPERANDS) &&
        judge(&command, &hearing)) {
        status = (int)hearing.ruling.verdict;
        write_ruling(&hearing, &line);
    } else {
        context_resolve_error(&command.request.context);
        cli_request_write_error(&command, &line);
    }
    status = announce(&command, status, buffer_string(&line));
    cli_request_close(&command);
    return status;
}
