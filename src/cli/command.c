/* mazed solve, diffuse, and the other commands that print one result. */
#include <errno.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/cli_request.h"

/* The file to read, or NULL for none. */
static const char *input_of(const struct cli_request *command)
{
    if (command->operand_count)
        return command->operands[0];

    /* With --sources there may be no input, and nobody should be left waiting at a terminal. */
    if (command->options.of[OPTION_SOURCES].given && isatty(STDIN_FILENO))
        return NULL;
    return command->operation->takes_body && !command->operation->body_is_optional ? "-" : NULL;
}

/* As a flag, the scenario is the name of a file. */
static bool read_scenario(struct cli_request *command, struct buffer *content)
{
    struct fields *flags = &command->request.flags;
    for (struct field *flag = flags->items; flag < flags->items + flags->count; flag++) {
        if (option_named(flag->name) == &option_table[OPTION_SCENARIO]) {
            if (!cli_request_read_whole(command, flag->value.data, content))
                return false;
            flag->value = buffer_slice(content);
        }
    }
    return true;
}

static bool run(struct cli_request *command)
{
    struct request *request = &command->request;
    const char *const path = input_of(command);
    request->has_body = path;
    struct buffer scenario = {.account = &request->account};
    if ((!path || cli_request_read_whole(command, path, &request->body)) &&
        read_scenario(command, &scenario)) {
        request_begin(request, command->operation, clock_now());
        request_run(request);
    }
    buffer_release(&scenario);
    return request->context.report.error.code == ERROR_NONE;
}

static int print_result(const struct request *request)
{
    const struct report *report = &request->context.report;
    for (size_t i = 0; i < report->warning_count; i++)
        fprintf(stderr, "mazed: warning: %s: %s\n", warning_codes[report->warnings[i].code],
                report->warnings[i].detail);
    const char *const format = format_words[request->run.format];
    if (output_formats[request->run.format].is_binary && isatty(STDOUT_FILENO)) {
        fprintf(stderr, "mazed: a %s is not for a terminal; add > result.%s, or --format=json\n",
                format, format);
        return EXIT_BAD_USAGE;
    }
    if (report->seed_origin == SEED_DRAWN)
        fprintf(stderr, "mazed: --seed=%lld gives these tests again; keep it secret\n",
                (long long)report->seed);
    if (fwrite(request->reply.data, 1, request->reply.size, stdout) == request->reply.size &&
        fflush(stdout) == 0)
        return EXIT_DONE;
    fprintf(stderr, "mazed: cannot write the result: %s\n", strerror(errno));
    return EXIT_FAILURE;
}

int run_operation(const struct operation *operation, char **arguments)
{
    struct cli_request command;
    int status = EXIT_BAD_USAGE;
    if (cli_request_open(&command, operation, arguments, operation->takes_body)) {
        status = run(&command) ? print_result(&command.request) : EXIT_BAD_INPUT;
    }
    if (command.request.context.report.error.code) {
        char storage[ERROR_DETAIL_SIZE + DETAIL_SIZE];
        struct buffer line = buffer_over(storage, sizeof storage);
        cli_request_write_error(&command, &line);
        fprintf(stderr, "mazed: %s\n", buffer_string(&line));
    }
    cli_request_close(&command);
    return status;
}
