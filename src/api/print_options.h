/* From the options print and print_else to the form of the answer. */
#ifndef MAZED_API_PRINT_OPTIONS_H
#define MAZED_API_PRINT_OPTIONS_H

#include "api/input.h"
#include "render/template.h"

/* Whether either template has that field. It may be asked before they are parsed. */
bool print_options_have(const struct options *options, enum field_name field);

/* Refuses the fields that this problem cannot fill. */
bool print_options_decode(struct context *context, const struct input *input,
                          const struct problem *problem, struct print_form *form);

#endif
