/* A setter's own problem, as its sample shows it: what a test holds, and how that is written. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_SAMPLE_H
#define MAZED_JUDGE_FROM_SAMPLE_SAMPLE_H

#include "maze/source_layout.h"
#include "read/text/number_names.h"
#include "render/template.h"
#include "solve/problem.h"

enum { MIN_TEST_SIDE = 8, MAX_TEST_SIDE = 2000 };

/* How a file tells where an end is. */
enum end_style { END_NONE, END_CORNER, END_MARKER, END_NUMBERS, END_EDGE };

struct sample {
    /* What the request gives. */
    struct slice text;
    struct problem problem; /* as read, with its layout */
    struct print_form form;
    struct number_names numbers;
    bool escapes;
    bool start_is_exit;

    /* What sample_study finds. It also names the numbers, if the request has not. */
    const struct source_layout *source_layout;
    enum end_style start;
    enum end_style goal;
    bool is_square; /* as one number gives both sides */
    bool is_fenced; /* by wall on all its edge, which solutions may count on */
    bool has_crlf;
    int64_t counts[GLYPH_KINDS]; /* of its cells */
};

/* Refuses, by name, a layout or a rule for which no tests can be written. */
bool sample_study(struct context *context, struct sample *sample);

/* In itself, or by the option that lists them. */
static inline bool sample_has_walls(const struct sample *sample)
{
    return source_layout_find(sample->source_layout, GLYPH_WALL) >= 0;
}

/* NULL if none is in force. */
static inline const struct rule_set *sample_rules(const struct sample *sample)
{
    return problem_rules(&sample->problem);
}

static inline enum preference_kind sample_preference(const struct sample *sample)
{
    return sample->problem.task == TASK_WALK ? sample->problem.walk.preference.kind : PREFER_ANY;
}

/* Whether more outputs than one are right. */
bool sample_needs_checker(const struct sample *sample);

#endif
