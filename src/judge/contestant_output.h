/* What a contestant printed: a number, and perhaps a route. Any bytes may be in it. */
#ifndef MAZED_JUDGE_CONTESTANT_OUTPUT_H
#define MAZED_JUDGE_CONTESTANT_OUTPUT_H

#include "base/context.h"

struct claim {
    const char *flaw;    /* a sentence, if the output is malformed; then the rest means nothing */
    struct slice number; /* in its one canonical form, so that it can be compared as text */
    struct slice moves;  /* without white space; empty if there is no route */
};

/* False only if memory is refused. The claim points into `output` and into the work's arena. */
bool claim_read(struct work *work, struct slice output, bool takes_route, struct claim *claim);

#endif
