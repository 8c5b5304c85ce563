/* The tests for a setter's own problem. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_TESTPACK_H
#define MAZED_JUDGE_FROM_SAMPLE_TESTPACK_H

#include "judge/from_sample/sample.h"
#include "judge/test_set.h"

struct sample_order {
    const struct sample *sample;
    int32_t side; /* the largest */
    uint64_t seed;
    int count;

    /* Reads a test just as the sample was read. */
    bool (*read)(struct context *context, const void *reader, struct slice text,
                 struct problem *problem);
    const void *reader;
};

/* Fills an empty set: with the sample, and then the others from the smallest on. */
bool testpack_for_sample(const struct sample_order *order, struct test_set *set);

#endif
