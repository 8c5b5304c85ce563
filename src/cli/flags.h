/* Goes through a command line with getopt_long_only: "--name=value", "--name value", "--name" and
 * operands. One dash does as well as two, and names ignore letter case. */
#ifndef MAZED_CLI_FLAGS_H
#define MAZED_CLI_FLAGS_H

#include <getopt.h>

#include "base/slice.h"

enum { MAX_FLAGS = 128 };

/* Start with all zeros, name the known flags, and call flags_begin. One can be in use at a time. */
struct flags {
    struct option known[MAX_FLAGS + 1];
    int known_count;
    char **arguments;
    int count;
    bool only_operands;
};

struct argument {
    struct slice name; /* absent for an operand; it may be one that is not known */
    const char *value; /* NULL for a flag without one */
};

/* A flag that does not need a value takes one only after "=". */
void flags_add(struct flags *flags, const char *name, bool needs_value);

/* `arguments` end in NULL, and follow the name of the program or the command in argv. */
void flags_begin(struct flags *flags, char **arguments);

bool flags_take(struct flags *flags, struct argument *argument);

#endif
