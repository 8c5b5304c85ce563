/* The tests of a package, as any maker collects them. */
#ifndef MAZED_JUDGE_TEST_SET_H
#define MAZED_JUDGE_TEST_SET_H

#include "base/context.h"

enum { MIN_TESTS = 10, MAX_TESTS = 100, SUBTASKS = 3 };

struct test {
    struct slice input;
    struct slice output;
    int64_t answer;
    bool is_sample;
    int64_t size;     /* by which the tests are sorted */
    int subtask;      /* from 1 */
    unsigned defeats; /* a bit for each mistake or rival that gives another answer */
    struct {
        const char *name;
        int64_t value;
    } measures[2]; /* for the list of tests */
};

struct test_set {
    struct context *context; /* holds the files */
    int count;
    struct test tests[MAX_TESTS];
};

bool test_set_has(const struct test_set *set, struct slice input);

/* Keeps a copy of the test, unless the set has its input already. */
bool test_set_add(struct test_set *set, struct test test);

/* Runs an attempt at a test in a context of its own, and gives back all the memory that it took. */
typedef bool test_attempt(struct context *trial, void *state);
bool test_set_attempt(struct test_set *set, test_attempt *attempt, void *state);

/* Puts the smallest first, and keeps the order of equal ones. */
void test_set_sort(struct test_set *set);

#endif
