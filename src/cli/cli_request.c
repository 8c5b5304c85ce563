#include "cli/cli_request.h"

#include <errno.h>

#include "cli/flags.h"
#include "cli/settings.h"

/* Enough for the largest maze with a separator after each cell. */
#define LARGEST_INPUT (512 * MIB)
#define READ_SIZE (64 * KIB)

static bool add_flag(struct invocation *invocation, struct arguments *arguments,
                     struct argument flag)
{
    struct work *work = &invocation->call.work;
    if (slice_is(flag.name, "deadline-ms"))
        flag.name = slice_of(option_table[OPTION_DEADLINE_MS].name);
    const struct option *option = option_named(flag.name);
    if (option && option->type != TYPE_BOOLEAN)
        arguments_take_value(arguments, &flag);
    return fields_add(work, &invocation->call.flags,
                      (struct field){.name = flag.name, .value = slice_of(flag.value)});
}

bool invocation_open(struct invocation *invocation, const struct operation *operation,
                     char **arguments, size_t most_operands)
{
    struct call *call = &invocation->call;
    budget_init(&invocation->budget, 2 * DEFAULT_MAX_MEMORY);
    call_init(call, &invocation->budget);
    call->prefers_text = true;
    invocation->operation = operation;
    invocation->operand_count = 0;

    const char *surplus = NULL;
    struct arguments rest = {.next = arguments};
    for (struct argument argument; arguments_take(&rest, &argument);) {
        if (argument.name.data) {
            if (!add_flag(invocation, &rest, argument))
                return false;
        } else if (invocation->operand_count < most_operands) {
            invocation->operands[invocation->operand_count++] = argument.value;
        } else {
            surplus = argument.value;
        }
    }

    /* The call would check the flags too, but only after waiting for its input. */
    struct options options = {.scope = operation->scope | FOR_WHOLE};
    return options_add_fields(&call->work, &call->flags, &options) &&
           (!surplus || FAIL(&call->work.report, CAUSE(BAD_OPTION),
                             "\"%s\" is one argument too many. See mazed %s --help.",
                             excerpt(slice_of(surplus)).text, operation->name));
}

void invocation_close(struct invocation *invocation)
{
    call_release(&invocation->call);
    budget_destroy(&invocation->budget);
}

bool invocation_read(struct invocation *invocation, const char *path, size_t limit,
                     struct buffer *content)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe");
    for (char *to; file && !feof(file) && !ferror(file) && content->size <= limit &&
                   (to = buffer_reserve(content, READ_SIZE));)
        buffer_commit(content, to + fread(to, 1, READ_SIZE, file));
    const bool unreadable = !file || ferror(file);
    if (unreadable)
        report_error(&invocation->call.work.report, CAUSE(NOT_FOUND), "Cannot read %s: %s.",
                     excerpt(slice_of(path)).text, strerror(errno));
    if (file && file != stdin)
        fclose(file);
    if (content->failed)
        work_explain(&invocation->call.work);
    return !unreadable && !content->failed;
}

bool invocation_run(struct invocation *invocation, const char *path)
{
    struct call *call = &invocation->call;
    if (path && !invocation_read(invocation, path, LARGEST_INPUT, &call->body))
        return false;
    if (call->body.size > LARGEST_INPUT)
        return FAIL(&call->work.report, CAUSE(TOO_LARGE), "The input has more than %zu bytes.",
                    LARGEST_INPUT);
    call_begin(call, invocation->operation, clock_now());
    while (!call_step(call, true))
        continue;
    return call->work.report.error.code == ERROR_NONE;
}

void invocation_print_error(const struct invocation *invocation, FILE *to, const char *prefix)
{
    const struct error *error = &invocation->call.work.report.error;
    fprintf(to, "%s%s", prefix, error_kinds[error->code].code);
    if (error->place.line)
        fprintf(to, " at %lld:%lld", (long long)error->place.line, (long long)error->place.column);
    fprintf(to, ": %s\n", error->detail);
}
