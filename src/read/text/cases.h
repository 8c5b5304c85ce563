/* Splits a file of several cases. It counts their lines, and leaves each to be read as a file. */
#ifndef MAZED_READ_TEXT_CASES_H
#define MAZED_READ_TEXT_CASES_H

#include "read/read.h"

enum { MAX_CASES = 10000 };

struct file_case {
    struct slice text;
    int64_t lines_above;
};

struct file_cases {
    VEC_OF(struct file_case);
    bool have_markers; /* at least one of them */
};

/* If they are not counted by the file's first number, they go on to its end or to a size of 0. The
 * list is in the context's arena, and points into `text`. */
bool cases_split(struct context *context, const struct read_options *options, bool are_counted,
                 struct slice text, struct file_cases *cases);

#endif
