/* A file of several cases. Each runs as a request of its own, as an item of a batch does. */
#ifndef MAZED_API_CASES_H
#define MAZED_API_CASES_H

#include "api/document.h"
#include "api/operation.h"

/* It points into the request's body. */
struct case_file {
    struct input input;
    struct file_cases cases;
};

bool case_file_open(struct context *context, const struct input *input, struct case_file *file);

/* Narrows an input that has the whole file to one of its cases. */
void input_take_case(struct input *input, const struct file_cases *cases, size_t index);

/* The state is that of an operation that has run. It is released when the call returns. */
typedef bool case_visitor(struct context *context, void *state, bool is_last, void *visitor);

/* The first case that fails ends it, and its error is that of the file. */
bool case_file_visit(struct context *context, const struct case_file *file,
                     const struct operation *operation, case_visitor *visit, void *visitor);

/* Gives `whole` the first warning of each code. `part` and `number` say whose it was. */
void warnings_pass_on(const struct report *report, const char *part, size_t number,
                      struct report *whole);

#endif
