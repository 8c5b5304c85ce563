/* mazed solve, diffuse, generate and pack. */
#include <errno.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/cli_request.h"

/* The file to read, or NULL for none. */
static const char *input_of(const struct invocation *invocation)
{
    if (invocation->operand_count)
        return invocation->operands[0];

    /* With --sources there may be no input, and nobody should be left waiting at a terminal. */
    const struct fields *flags = &invocation->call.flags;
    for (size_t i = 0; i < flags->count; i++)
        if (option_named(flags->items[i].name) == &option_table[OPTION_SOURCES] &&
            isatty(STDIN_FILENO))
            return NULL;
    return invocation->operation->takes_body ? "-" : NULL;
}

static int print_result(const struct call *call)
{
    const struct report *report = &call->work.report;
    for (size_t i = 0; i < report->warning_count; i++)
        fprintf(stderr, "mazed: warning: %s: %s\n", warning_codes[report->warnings[i].code],
                report->warnings[i].detail);
    if (call->task.format == FORMAT_ZIP && isatty(STDOUT_FILENO)) {
        fputs("mazed: a zip is not for a terminal; add > tests.zip, or --format=json\n", stderr);
        return EXIT_BAD_USAGE;
    }
    if (fwrite(call->reply.data, 1, call->reply.size, stdout) == call->reply.size &&
        fflush(stdout) == 0)
        return EXIT_DONE;
    fprintf(stderr, "mazed: cannot write the result: %s\n", strerror(errno));
    return EXIT_FAILURE;
}

int run_operation(const struct operation *operation, char **arguments)
{
    struct invocation invocation;
    int status = EXIT_BAD_USAGE;
    if (invocation_open(&invocation, operation, arguments, operation->takes_body)) {
        const bool done = invocation_run(&invocation, input_of(&invocation));
        status = done ? print_result(&invocation.call) : EXIT_BAD_INPUT;
    }
    if (invocation.call.work.report.error.code)
        invocation_print_error(&invocation, stderr, "mazed: ");
    invocation_close(&invocation);
    return status;
}
