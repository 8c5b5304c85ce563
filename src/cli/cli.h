/* The commands. Each takes the arguments after its name, ending in NULL, and returns the exit
 * status. */
#ifndef MAZED_CLI_CLI_H
#define MAZED_CLI_CLI_H

#include "api/operation.h"

enum { EXIT_DONE, EXIT_BAD_INPUT, EXIT_BAD_USAGE };

int cli_main(char **arguments);

int run_operation(const struct operation *operation, char **arguments);
int run_checker(char **arguments);

#endif
