/* The programs that packages hold, and spoiled text to feed them. */
#ifndef MAZED_TESTS_PROGRAM_H
#define MAZED_TESTS_PROGRAM_H

#include "base/context.h"
#include "base/random.h"

/* With the system's C compiler, which must not warn. */
void compile(struct slice source, const char *program);

/* The input is standard input and the first argument, and the output the second. */
int status_of(const char *program, struct slice input, struct slice output);

/* Up to two times, it puts some text in the place of a byte, or of none. */
struct slice damage(struct context *context, struct random *random, struct slice text);

#endif
