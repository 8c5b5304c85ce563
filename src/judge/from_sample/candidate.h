/* Draws a candidate for a test of a sample's problem. Whether it serves is for the caller to find.
 */
#ifndef MAZED_JUDGE_FROM_SAMPLE_CANDIDATE_H
#define MAZED_JUDGE_FROM_SAMPLE_CANDIDATE_H

#include "judge/from_sample/pattern.h"
#include "judge/from_sample/test_file.h"

/* What a test is there for. */
enum requirement {
    REQUIRE_ROUTE,    /* it has one, or the ink can fill it */
    REQUIRE_NO_ROUTE, /* or it never fills */
    REQUIRE_WINDING,  /* every fastest route goes in all four directions */
    REQUIRE_RULE,     /* a solution that ignores the rule fails */
    REQUIRE_SLIP,     /* and so do those that get it slightly wrong */
};

static inline bool requirement_is_about_rule(enum requirement requirement)
{
    return requirement == REQUIRE_RULE || requirement == REQUIRE_SLIP;
}

struct brief {
    enum requirement requirement;
    enum pattern pattern;
    int32_t rows;
    int32_t cols;
};

/* The file's cells and the floor are scratch memory. */
bool candidate_draw(struct context *context, struct random *random, const struct sample *sample,
                    struct brief brief, struct test_file *file, struct grid *floor);

#endif
