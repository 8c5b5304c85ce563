#include "cli/cli.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/spelling.h"
#include "cli/help.h"
#include "cli/settings.h"
#include "http/probe.h"
#include "http/server.h"

static const struct operation *const operations[] = {
    &solve_operation,     &diffuse_operation,
    &check_operation,     &batch_operation,
    &generate_operation,  &pack_operation,
    &checker_operation,   &validator_operation,
    &statement_operation, NULL,
};

static int run_server(char **arguments)
{
    struct settings settings;
    if (!settings_read(arguments, &settings) || !settings_load_token(&settings))
        return EXIT_BAD_USAGE;
    return server_run(&settings.config) ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Docker takes only 0 and 1 from a health check. */
static int run_health(char **arguments)
{
    struct settings settings;
    if (!settings_read(arguments, &settings))
        return EXIT_FAILURE;
    const struct config *config = &settings.config;
    const char *const failure = probe_server(config->host, config->port);
    if (failure)
        fprintf(stderr, "mazed: the server on %s port %lld is not healthy: %s\n",
                excerpt(slice_of(config->host)).text, (long long)config->port, failure);
    return failure ? EXIT_FAILURE : EXIT_SUCCESS;
}

static bool has_flag(char **arguments, const char *flag)
{
    for (; *arguments && strcmp(*arguments, "--") != 0; arguments++)
        if (strcmp(*arguments, flag) == 0)
            return true;
    return false;
}

static void exit_at_signal(int number)
{
    _exit(128 + number);
}

int cli_main(char **arguments)
{
    /* The first process of a container ignores the signals for which it has no handler. */
    if (getpid() == 1) {
        signal(SIGTERM, exit_at_signal);
        signal(SIGINT, exit_at_signal);
    }
    const bool has_command = arguments[0] && arguments[0][0] != '-';
    const char *const command = has_command ? *arguments++ : "serve";
    const struct operation *operation = NULL;
    struct nearest_name nearest = {.typed = slice_of(command)};
    nearest_name_offer(&nearest, "serve");
    nearest_name_offer(&nearest, "health");
    for (size_t i = 0; operations[i]; i++) {
        nearest_name_offer(&nearest, operations[i]->name);
        if (strcmp(command, operations[i]->name) == 0)
            operation = operations[i];
    }

    if (has_flag(arguments, "--version")) {
        puts("mazed " PACKAGE_VERSION);
    } else if (has_flag(arguments, "--help") || has_flag(arguments, "-h") ||
               strcmp(command, "help") == 0) {
        if (operation)
            help_with_operation(operation);
        else
            help_with_program(operations);
    } else if (operation) {
        return operation == &check_operation ? run_checker(arguments)
                                             : run_operation(operation, arguments);
    } else if (strcmp(command, "serve") == 0) {
        return run_server(arguments);
    } else if (strcmp(command, "health") == 0) {
        return run_health(arguments);
    } else {
        fprintf(stderr,
                "mazed: there is no command \"%s\"; the nearest is \"%s\"; see mazed --help\n",
                excerpt(nearest.typed).text, nearest.name);
        return EXIT_BAD_USAGE;
    }
    return EXIT_DONE;
}
