/* What a contestant printed: a number, and perhaps a route. Any bytes may be in it. */
#ifndef MAZED_JUDGE_CONTESTANT_OUTPUT_H
#define MAZED_JUDGE_CONTESTANT_OUTPUT_H

#include "base/context.h"

struct contestant_output {
    const char *flaw;    /* a sentence, if the output is malformed; then the rest means nothing */
    struct slice number; /* in its one canonical form, so that it can be compared as text */
    struct slice legs;   /* packed; empty if there is no route */
};

/* False only if memory or time runs out. The result points into `output` and into the context's
 * arena. */
bool contestant_output_read(struct context *context, struct slice output, bool takes_route,
                            struct contestant_output *printed);

#endif
