/* The programs that packages hold, and spoiled text to feed them. */
#ifndef MAZED_TESTS_PROGRAM_H
#define MAZED_TESTS_PROGRAM_H

#include "base/context.h"
#include "base/random.h"

enum dialect { AS_C11, AS_CPP14 };

/* With the system's compiler, which must not warn. */
void compile(struct slice source, enum dialect dialect, const char *program);

struct exit {
    int status;
    char said[1024]; /* on standard output */
};

/* The input is standard input and the first argument, the output the second, and the answer, unless
 * it is absent, the third. */
struct exit run_program(const char *program, struct slice input, struct slice output,
                        struct slice answer);

/* Up to two times, it puts some text in the place of a byte, or of none. */
struct slice damage(struct context *context, struct random *random, struct slice text);

#endif
