/*
 * Tries a test. It is written out and read back by the ordinary reader, so its answer is the one
 * that /solve gives and /check expects for that file.
 */
#ifndef MAZED_JUDGE_FROM_SAMPLE_TRIAL_H
#define MAZED_JUDGE_FROM_SAMPLE_TRIAL_H

#include "judge/from_sample/candidate.h"
#include "judge/from_sample/rivals.h"
#include "judge/test_set.h"

/* The state is a struct judged_problem that has been solved. */
typedef bool judged_case_visitor(struct context *context, void *state, bool is_last, void *visitor);

struct sample_order {
    const struct sample *sample;
    struct rivals rivals;
    uint64_t seed;
    int count;
    bool lists_defeats; /* all of them, for each test */

    /* Reads and solves each case of a test, just as was done with the sample. */
    bool (*read)(struct context *context, const void *reader, struct slice text,
                 judged_case_visitor *visit, void *visitor);
    const void *reader;
};

struct trial {
    const struct sample_order *order;
    struct test_set *set;
    const struct brief *briefs; /* one for each case; NULL for the sample itself */
    int count;
    unsigned wanted; /* the rivals to try */
    bool keeps;      /* it goes into the set, if it serves */

    /* What comes of it. */
    bool serves; /* it is new, keeps all promises, and each case meets its requirement */
    unsigned defeats;
};

/* False only if the whole pack must fail. */
bool trial_run(struct trial *trial);

#endif
