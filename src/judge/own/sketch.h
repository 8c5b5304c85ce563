/* Draws a candidate for a test of a sample's problem. Whether it serves is for the caller to find.
 */
#ifndef MAZED_JUDGE_OWN_SKETCH_H
#define MAZED_JUDGE_OWN_SKETCH_H

#include "judge/own/pattern.h"
#include "judge/own/test_file.h"

/* What a test is there for. */
enum purpose {
    PURPOSE_ROUTE,    /* it has one, or the ink can fill it */
    PURPOSE_NO_ROUTE, /* or it never fills */
    PURPOSE_WINDING,  /* every fastest route goes in all four directions */
    PURPOSE_TWIST,    /* a solution that ignores the twist fails */
    PURPOSE_SLIP,     /* and so do those that get it slightly wrong */
};

static inline bool purpose_is_about_twist(enum purpose purpose)
{
    return purpose == PURPOSE_TWIST || purpose == PURPOSE_SLIP;
}

struct brief {
    enum purpose purpose;
    enum pattern pattern;
    int32_t rows;
    int32_t cols;
};

/* The file's cells and the floor are scratch memory. */
bool sketch_draw(struct context *context, struct random *random, const struct sample *sample,
                 struct brief brief, struct test_file *file, struct grid *floor);

#endif
