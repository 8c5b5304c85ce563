/* A call made from the command line: its flags are the options, and a file is the body. */
#ifndef MAZED_CLI_CLI_REQUEST_H
#define MAZED_CLI_CLI_REQUEST_H

#include <stdio.h>

#include "api/request.h"

enum { MOST_OPERANDS = 3 };

struct invocation {
    struct budget budget;
    struct call call;
    const struct operation *operation;
    size_t operand_count;
    const char *operands[MOST_OPERANDS];
};

/* The functions that return false leave an error in the call's report. */

/* False for bad usage. invocation_close is needed either way. */
bool invocation_open(struct invocation *invocation, const struct operation *operation,
                     char **arguments, size_t most_operands);
void invocation_close(struct invocation *invocation);

/* Reads a file, or standard input for "-". It stops a little past `limit` bytes. */
bool invocation_read(struct invocation *invocation, const char *path, size_t limit,
                     struct buffer *content);

/* Reads the body, and runs the call to its end. */
bool invocation_run(struct invocation *invocation, const char *path);

/* One line. */
void invocation_print_error(const struct invocation *invocation, FILE *to, const char *prefix);

#endif
