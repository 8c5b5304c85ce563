/* The commands that print one file of a package, for judges whose own has no place for it. */
#include "api/operation.h"
#include "api/ops/pack.h"
#include "judge/export/standalone.h"
#include "judge/export/statement.h"

static bool stream_checker(struct context *context, void *state, struct buffer *out)
{
    (void)context;
    standalone_write_checker(state, out);
    return true;
}

static bool stream_validator(struct context *context, void *state, struct buffer *out)
{
    (void)context;
    standalone_write_validator(state, out);
    return true;
}

static bool stream_statement(struct context *context, void *state, struct buffer *out)
{
    (void)context;
    const struct package *package = state;
    statement_write(package, (struct edition){package->language, MARKDOWN}, out);
    return true;
}

const struct operation checker_operation = {
    .name = "checker",
    .summary = "print the source of a stand-alone checker",
    .scope = FOR_CHECKER,
    .formats = 1U << FORMAT_TEXT,
    .state_size = sizeof(struct package),
    .decode = package_decode,
    .stream = stream_checker,
};

const struct operation validator_operation = {
    .name = "validator",
    .summary = "print the source of a stand-alone validator",
    .scope = FOR_VALIDATOR,
    .formats = 1U << FORMAT_TEXT,
    .state_size = sizeof(struct package),
    .decode = package_decode,
    .stream = stream_validator,
};

const struct operation statement_operation = {
    .name = "statement",
    .summary = "print the statement of a contest's problem, in Markdown",
    .scope = FOR_STATEMENT,
    .formats = 1U << FORMAT_TEXT,
    .state_size = sizeof(struct package),
    .decode = package_decode,
    .stream = stream_statement,
};
