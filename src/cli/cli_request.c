#include "cli/cli_request.h"

#include <errno.h>
#include <sys/stat.h>

#include "cli/flags.h"
#include "cli/settings.h"

/* Enough for the largest maze with a separator after each cell. */
#define MAX_INPUT (512 * MIB)
#define READ_SIZE (64 * KIB)

static bool add_flag(struct cli_request *command, struct argument flag)
{
    if (command->operation == &check_operation) {
        /* testlib's. The two that name a group of tests change nothing here. */
        command->wants_xml |= slice_is_nocase(flag.name, "appes");
        if (slice_is_nocase(flag.name, "appes") || slice_is_nocase(flag.name, "testset") ||
            slice_is_nocase(flag.name, "group"))
            return true;
    }
    return fields_add(&command->request.context, &command->request.flags,
                      (struct field){.name = flag.name, .value = slice_of(flag.value)});
}

bool cli_request_open(struct cli_request *command, const struct operation *operation,
                      char **arguments, size_t most_operands)
{
    struct request *request = &command->request;
    budget_init(&command->budget, 2 * DEFAULT_MAX_MEMORY);
    request_init(request, &command->budget);
    request->context.report.channel = CHANNEL_COMMAND;
    command->operation = operation;
    command->operand_count = 0;
    command->wants_xml = false;

    const char *surplus = NULL;
    struct flags flags = {0};
    flags_add(&flags, "testset", true);
    flags_add(&flags, "group", true);
    flags_add(&flags, "appes", false);
    for (size_t id = 0; id < OPTION_ID_COUNT; id++)
        flags_add(&flags, option_table[id].name, option_table[id].type != TYPE_BOOLEAN);
    flags_begin(&flags, arguments);
    for (struct argument argument; flags_take(&flags, &argument);) {
        if (argument.name.data) {
            if (!add_flag(command, argument))
                return false;
        } else if (command->operand_count < most_operands) {
            command->operands[command->operand_count++] = argument.value;
        } else {
            surplus = argument.value;
        }
    }

    /* The request would check the flags too, but only after waiting for its input. */
    command->options = (struct options){.scope = operation->scope | FOR_WHOLE};
    return options_add_fields(&request->context, &request->flags, &command->options) &&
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
    struct stat status;
    if (file && fstat(fileno(file), &status) == 0 && status.st_size > 0)
        buffer_reserve(content, MIN((size_t)status.st_size, limit) + READ_SIZE); /* in one piece */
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

bool cli_request_read_whole(struct cli_request *command, const char *path, struct buffer *content)
{
    struct request *request = &command->request;
    return cli_request_read(command, path, MAX_INPUT, content) &&
           (content->size <= MAX_INPUT || FAIL(&request->context.report, CAUSE(TOO_LARGE),
                                               "The input has more than %zu bytes.", MAX_INPUT));
}

void cli_request_write_error(const struct cli_request *command, struct buffer *line)
{
    const struct error *error = &command->request.context.report.error;
    buffer_add_text(line, error_kinds[error->code].code);
    if (error->place.line)
        buffer_format(line, " at %lld:%lld", (long long)error->place.line,
                      (long long)error->place.column);
    buffer_format(line, ": %s", error->detail);
}
