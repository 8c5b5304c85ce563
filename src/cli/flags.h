/* Goes through a command line: "--name=value", "--name value", "--name", and operands. */
#ifndef MAZED_CLI_FLAGS_H
#define MAZED_CLI_FLAGS_H

#include "base/slice.h"

struct arguments {
    char **next;
    bool only_operands; /* "--" has been seen */
};

struct argument {
    struct slice name; /* absent for an operand */
    const char *value; /* NULL for a flag without "=" */
};

bool arguments_take(struct arguments *arguments, struct argument *argument);

/* For a flag that needs a value: takes the next argument if it has none. False if that is missing.
 */
bool arguments_take_value(struct arguments *arguments, struct argument *flag);

#endif
