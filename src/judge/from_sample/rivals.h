/* The wrong solutions that a sample's tests must defeat. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_RIVALS_H
#define MAZED_JUDGE_FROM_SAMPLE_RIVALS_H

#include "judge/from_sample/sample.h"

enum { MAX_RIVALS = 32 };

enum failing {
    IGNORES_RULE,
    IGNORES_DIAGONALS,
    IGNORES_COSTS,
    IGNORES_PREFERENCE,
    USES_FIRST_SOURCE,
    USES_FIRST_GOAL,
    USES_FIRST_PURSUER,
    SLIPS_ON_RULE, /* from here on, it gets something slightly wrong */
    SWAPS_TWO_LETTERS,
};

struct rivals {
    int count;
    const char *names[MAX_RIVALS];
    struct rival {
        enum failing failing;
        const struct rule *rule;
    } of[MAX_RIVALS];
    unsigned slips; /* a bit for each that is only slightly wrong */
};

void rivals_list(const struct sample *sample, struct rivals *rivals);

/* Adds a bit to *defeats for each of the `wanted` whose output for a solved case is rejected. */
bool rivals_try(struct context *context, const struct rivals *rivals, unsigned wanted,
                const struct judged_problem *judged, unsigned *defeats);

/* Whether the way is longer or gone without any one of the four directions. */
bool walk_winds(struct context *context, const struct problem *problem, bool *winds);

#endif
