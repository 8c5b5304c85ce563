/* --help, printed from the tables of settings and options. */
#ifndef MAZED_CLI_HELP_H
#define MAZED_CLI_HELP_H

#include "api/operation.h"

/* `operations` ends in NULL. */
void help_with_program(const struct operation *const *operations);

void help_with_operation(const struct operation *operation);

#endif
