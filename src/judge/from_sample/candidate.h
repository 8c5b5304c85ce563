/* Draws a candidate for a case of a sample's problem. Whether it serves is for the caller to find.
 */
#ifndef MAZED_JUDGE_FROM_SAMPLE_CANDIDATE_H
#define MAZED_JUDGE_FROM_SAMPLE_CANDIDATE_H

#include "judge/from_sample/pattern.h"
#include "judge/from_sample/sample.h"
#include "judge/from_sample/test_case.h"

/* What a case is there for. */
enum requirement {
    REQUIRE_ROUTE,    /* it has one, or the ink can fill it */
    REQUIRE_NO_ROUTE, /* or it never fills */
    REQUIRE_WINDING,  /* every fastest route goes in all four directions */
    REQUIRE_DEFEATS,  /* wrong solutions fail on it */
    REQUIRE_TRIVIAL,
    REQUIRE_CROWD, /* of sources or pursuers, which is too much for a search from each */
    REQUIRE_NO_PURSUER,
};

/* The same brief always gives the same case. */
struct brief {
    enum requirement requirement;
    enum pattern pattern;
    int32_t layers;
    int32_t rows; /* of one layer */
    int32_t cols;
    bool has_largest_numbers;
    bool is_tame; /* nothing but walls is to stand in the way */
    uint64_t seed;
};

/* The case is complete, and in the context's arena. */
bool candidate_draw(struct context *context, const struct sample *sample, struct brief brief,
                    struct test_case *test);

#endif
