/* A set of contest tests on which every known mistake fails at least twice. */
#ifndef MAZED_JUDGE_TESTPACK_H
#define MAZED_JUDGE_TESTPACK_H

#include "judge/mistakes.h"

enum { MIN_TESTS = 10, MAX_TESTS = 100 };

struct test {
    struct walk_query walk;
    int64_t answer;
    unsigned defeats; /* a bit for each mistake that gives another answer */
};

/* Fills `tests` with `count` distinct ones, the smallest first. */
bool testpack_make(struct context *context, uint64_t seed, int count, struct test *tests);

#endif
