/* mazed solve, diffuse, generate and pack. */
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
    return command->operation->takes_body ? "-" : NULL;
}

static bool run(struct cli_request *command)
{
    struct request *request = &command->request;
    const char *const path = input_of(command);
    if (path && !cli_request_read_body(command, path))
        return false;
    request_begin(request, command->operation, clock_now());
    request_run(request);
    return request->context.report.error.code == ERROR_NONE;
}

static int print_result(const struct request *request)
{
    const struct report *report = &request->context.report;
    for (size_t i = 0; i < report->warning_count; i++)
        fprintf(stderr, "mazed: warning: %s: %s\n", warning_codes[report->warnings[i].code],
                report->warnings[i].detail);
    if (request->run.format == FORMAT_ZIP && isatty(STDOUT_FILENO)) {
        fputs("mazed: a zip is not for a terminal; add > tests.zip, or --format=json\n", stderr);
        return EXIT_BAD_USAGE;
    }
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
    if (command.request.context.report.error.code)
        cli_request_print_error(&command, stderr, "mazed: ");
    cli_request_close(&command);
    return status;
}
