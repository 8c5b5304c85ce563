/* Tests for the contest's problems, on which every known mistake fails at least twice. */
#ifndef MAZED_JUDGE_TESTPACK_H
#define MAZED_JUDGE_TESTPACK_H

#include "judge/test_set.h"

struct contest_order {
    uint64_t seed;
    int count;
    bool needs_route;
    bool is_hard;
};

/* Each fills an empty set.
 *
 * The walker's tests also tell any two mistakes apart, and keep the statement's shares of small
 * tests. The usual solution can finish them all, but for two in a hard pack. */
bool testpack_for_walker(struct contest_order order, struct test_set *set);
bool testpack_for_plane(struct contest_order order, struct test_set *set);

#endif
