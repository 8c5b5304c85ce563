/* What a contestant printed: a number, and perhaps a route. Any bytes may be in it. */
#ifndef MAZED_JUDGE_CONTESTANT_OUTPUT_H
#define MAZED_JUDGE_CONTESTANT_OUTPUT_H

#include "base/context.h"

struct contestant_output {
    const char *flaw;    /* a sentence, if the output is malformed; then the rest means nothing */
    struct slice number; /* in its one canonical form, so that it can be compared as text */
    struct slice legs;   /* packed; empty if there is no route */
};

/* What it may hold beside a whole number. */
struct output_syntax {
    bool has_decimals;
    bool has_route;
    bool has_diagonals; /* UL, UR, DL and DR are one step each */
};

/* False only if memory or time runs out. The result points into `output` and into the context's
 * arena. */
bool contestant_output_read(struct context *context, struct slice output,
                            struct output_syntax syntax, struct contestant_output *printed);

#endif
