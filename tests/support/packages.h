/* Requests that must be answered, and the files of the packages that they give. */
#ifndef MAZED_TESTS_PACKAGES_H
#define MAZED_TESTS_PACKAGES_H

#include "support/fixture.h"

/* The results are in the context's arena, and a NUL follows each. */

struct slice reply_to(struct context *context, const struct operation *operation, const char *query,
                      struct slice body);

/* Absent if the zip has no such file. */
struct slice unzipped(struct context *context, struct slice archive, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Runs a checker on an output, and fails unless its verdict and reason are those of /check with
 * these options. Returns the verdict. */
int expect_as_check(struct context *context, const char *checker, const char *options,
                    struct slice input, struct slice output);

/* As testlib's exit status. */
int verdict_of_check(struct context *context, const char *options, struct slice input,
                     struct slice output);

#endif
