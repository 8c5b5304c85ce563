/* A set of contest tests on which every known mistake fails at least twice. */
#ifndef MAZED_JUDGE_TESTPACK_H
#define MAZED_JUDGE_TESTPACK_H

#include "judge/mistakes.h"
#include "solve/problem.h"

enum { MIN_TESTS = 10, MAX_TESTS = 100 };
enum { MIN_TEST_SIDE = 8, MAX_TEST_SIDE = 2000 };

struct test {
    struct walk_query walk; /* one of these two */
    struct ink_query ink;
    int64_t answer;
    struct mistake_answers wrong;
    unsigned defeats; /* a bit for each mistake that gives another answer */
    bool is_sample;

    /* A test for a setter's own problem has its two files, and no query. */
    struct slice input;
    struct slice output;
    int32_t rows;
    int32_t cols;
};

/* Each fills `tests` with `count` distinct ones, the smallest first.
 *
 * The walker's also tell any two mistakes apart, and keep the statement's shares of small tests.
 * The usual solution can finish them all, but for two in a hard pack. */
bool testpack_for_walker(struct context *context, uint64_t seed, int count, bool is_hard,
                         struct test *tests);
bool testpack_for_plane(struct context *context, uint64_t seed, int count, struct test *tests);

/* Sets `defeats` from the answers. */
static inline void test_note_defeats(struct test *test)
{
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        test->defeats |= (unsigned)(test->wrong.tried >> mistake & 1 &&
                                    test->wrong.answers[mistake] != test->answer)
                         << mistake;
}

#endif
