#include "cli/cli_request.h"

#include <errno.h>

#include "cli/flags.h"
#include "cli/settings.h"

/* Enough for the largest maze with a separator after each cell. */
#define MAX_INPUT (512 * MIB)
#define READ_SIZE (64 * KIB)

static bool add_flag(struct cli_request *command, struct arguments *arguments, struct argument flag)
{
    struct context *context = &command->request.context;
    if (slice_is(flag.name, "deadline-ms"))
        flag.name = slice_of(option_table[OPTION_DEADLINE_MS].name);
    const struct option_spec *option = option_named(flag.name);
    if (option && option->type != TYPE_BOOLEAN)
        arguments_take_value(arguments, &flag);
    return fields_add(context, &command->request.flags,
                      (struct field){.name = flag.name, .value = slice_of(flag.value)});
}

bool cli_request_open(struct cli_request *command, const struct operation *operation,
                      char **arguments, size_t most_operands)
{
    struct request *request = &command->request;
    budget_init(&command->budget, 2 * DEFAULT_MAX_MEMORY);
    request_init(request, &command->budget);
    request->prefers_text = true;
    command->operation = operation;
    command->operand_count = 0;

    const char *surplus = NULL;
    struct arguments rest = {.next = arguments};
    for (struct argument argument; arguments_take(&rest, &argument);) {
        if (argument.name.data) {
            if (!add_flag(command, &rest, argument))
                return false;
        } else if (command->operand_count < most_operands) {
            command->operands[command->operand_count++] = argument.value;
        } else {
            surplus = argument.value;
        }
    }

    /* The request would check the flags too, but only after waiting for its input. */
    struct options options = {.scope = operation->scope | FOR_WHOLE};
    return options_add_fields(&request->context, &request->flags, &options) &&
           (!surplus || FAIL(&request->context.report, CAUSE(BAD_OPTION),
                             "\"%s\" is one argument too many. See mazed %s --help.",
                             excerpt(slice_of(surplus)).text, operation->name));
}

void cli_request_close(struct cli_request *command)
{
    request_release(&command->request);
    budget_destroy(&command->budget);
}

bool cli_request_read(struct cli_request *command, const char *path, size_t limit,
                      struct buffer *content)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe");
    for (char *to; file && !feof(file) && !ferror(file) && content->size <= limit &&
                   (to = buffer_reserve(content, READ_SIZE));)
        buffer_commit(content, to + fread(to, 1, READ_SIZE, file));
    const bool unreadable = !file || ferror(file);
    if (unreadable)
        report_error(&command->request.context.report, CAUSE(NOT_FOUND), "Cannot read %s: %s.",
                     excerpt(slice_of(path)).text, strerror(errno));
    if (file && file != stdin)
        fclose(file);
    if (content->failed)
        context_resolve_error(&command->request.context);
    return !unreadable && !content->failed;
}

bool cli_request_run(struct cli_request *command, const char *path)
{
    struct request *request = &command->request;
    if (path && !cli_request_read(command, path, MAX_INPUT, &request->body))
        return false;
    if (request->body.size > MAX_INPUT)
        return FAIL(&request->context.report, CAUSE(TOO_LARGE),
                    "The input has more than %zu bytes.", MAX_INPUT);
    request_begin(request, command->operation, clock_now());
    while (!request_step(request, true))
        continue;
    return request->context.report.error.code == ERROR_NONE;
}

void cli_request_print_error(const struct cli_request *command, FILE *to, const char *prefix)
{
    const struct error *error = &command->request.context.report.error;
    fprintf(to, "%s%s", prefix, error_kinds[error->code].code);
    if (error->place.line)
        fprintf(to, " at %lld:%lld", (long long)error->place.line, (long long)error->place.column);
    fprintf(to, ": %s\n", error->detail);
}
