/* mazed check INPUT OUTPUT [ANSWER [REPORT [-appes]]], by testlib's conventions. Whatever is wrong
 * on the jury's side comes before any verdict, and is never the contestant's fault.
 */
#include "api/ops/check.h"
#include "api/request_body.h"
#include "cli/cli.h"
#include "cli/cli_request.h"
#include <errno.h>
#include <unistd.h>

enum { EXIT_JURY_FAULT = 3 };

/* A route through the largest maze, spelled out, is shorter. */
#define MAX_OUTPUT (256 * MIB)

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

/* The files OUTPUT and ANSWER. */
struct hearing {
    struct buffer output;
    struct buffer answer;
    enum sentence excuse; /* why there is no output to judge, if there is none */
};

static bool read_files(struct cli_request *command, struct hearing *hearing)
{
    const char *const *paths = command->operands;
    if (!cli_request_read_whole(command, paths[0], &command->request.body) ||
        (command->operand_count > 2 &&
         !cli_request_read_whole(command, paths[2], &hearing->answer)))
        return false;
    if (strcmp(paths[1], "-") != 0 && access(paths[1], F_OK) != 0 && errno == ENOENT)
        hearing->excuse = SAY_NO_FILE;
    else if (!cli_request_read(command, paths[1], MAX_OUTPUT, &hearing->output))
        return false;
    if (hearing->output.size > MAX_OUTPUT) {
        hearing->excuse = SAY_TOO_LONG;
        buffer_release(&hearing->output);
    }
    return true;
}

static bool judge(struct cli_request *command, struct hearing *hearing)
{
    struct request *request = &command->request;
    struct input input = {.options = command->options};
    struct value *of = input.options.of;
    if (command->operand_count < 2)
        return FAIL(&request->context.report, CAUSE(MISSING_OPTION),
                    "The usage is: mazed check INPUT OUTPUT [ANSWER].");
    if (of[OPTION_OUTPUT].given || of[OPTION_ANSWER].given)
        return FAIL(&request->context.report, CAUSE(BAD_OPTION),
                    "The output and the answer are the files OUTPUT and ANSWER, not flags.");
    if (!read_files(command, hearing))
        return false;

    of[OPTION_FORMAT] = (struct value){.given = true, .integer = FORMAT_TEXT};
    of[OPTION_OUTPUT] = (struct value){.given = true, .text = buffer_slice(&hearing->output)};
    if (command->operand_count > 2)
        of[OPTION_ANSWER] = (struct value){.given = true, .text = buffer_slice(&hearing->answer)};
    request_begin(request, &check_operation, clock_now());
    options_apply_deadline(&input.options, request->run.began, &request->context);
    const bool is_judged = input_add_body(&request->context, (struct slice){0},
                                          buffer_slice(&request->body), &input) &&
                           op_run_work(&request->run, &request->context, &input, NULL);
    command->options = input.options;
    return is_judged;
}

static enum verdict write_ruling(const struct cli_request *command, enum sentence excuse,
                                 struct buffer *line)
{
    const enum language language = check_audience(&command->options).language;
    const struct ruling *ruling = check_ruling(command->request.run.state);
    if (excuse) {
        buffer_add_text(line, sentence_table[excuse].in[language]);
        return VERDICT_BAD_FORMAT;
    }
    buffer_add_text(line, check_detail(command->request.run.state));
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        if (ruling->mistakes >> mistake & 1)
            buffer_format(line, " [%s] %s", mistake_table[mistake].code,
                          mistake_detail(mistake, language));
    return ruling->verdict;
}

int run_checker(char **arguments)
{
    _Static_assert(VERDICT_ACCEPTED == 0 && VERDICT_WRONG_ANSWER == 1 && VERDICT_BAD_FORMAT == 2,
                   "a verdict is testlib's exit status");
    struct cli_request command;
    struct hearing hearing = {.output.account = &command.request.account,
                              .answer.account = &command.request.account};
    char storage[(MISTAKE_COUNT + 2) * DETAIL_SIZE];
    struct buffer line = buffer_over(storage, sizeof storage);
    int status = EXIT_JURY_FAULT;
    if (cli_request_open(&command, &check_operation, arguments, MAX_OPERANDS) &&
        judge(&command, &hearing)) {
        status = (int)write_ruling(&command, hearing.excuse, &line);
    } else {
        context_resolve_error(&command.request.context);
        cli_request_write_error(&command, &line);
    }
    status = announce(&command, status, buffer_string(&line));
    buffer_release(&hearing.output);
    buffer_release(&hearing.answer);
    cli_request_close(&command);
    return status;
}
