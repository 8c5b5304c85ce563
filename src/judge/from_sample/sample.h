/* A setter's own problem, as its sample and its options show it. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_SAMPLE_H
#define MAZED_JUDGE_FROM_SAMPLE_SAMPLE_H

#include "judge/from_sample/test_form.h"
#include "judge/verdict.h"

enum { MAX_TEST_SIDE = 2000, MAX_FRAME = 1000 /* bytes */ };

/* In the order of the words of the option allow. The last two stand for none or all of the others.
 */
enum allowance {
    ALLOW_NO_ROUTE,
    ALLOW_OPEN_EDGE,
    ALLOW_MANY,
    ALLOW_THIN,
    ALLOW_TRIVIAL,
    ALLOW_NONE,
    ALLOW_ALL,
};

/* Ends in NULL. */
extern const char *const allowance_words[];

struct sample {
    /* The request gives these, and in the form what its options say. */
    struct slice text;    /* with a last line break */
    struct slice options; /* in JSON, for a check */
    struct test_form form;
    unsigned allowed;               /* a bit for each word of allow */
    int64_t largest[MEASURE_COUNT]; /* where an option says so; else 0 */
    enum direction sides[DIRECTION_COUNT];

    /* What its cases show. */
    int case_count;
    unsigned fields; /* of both templates */
    struct preference preference;
    int64_t numbers[MAX_NAMED_NUMBERS]; /* of the first */
    bool occurs[MAX_SYMBOLS];
    unsigned corner_gaps[2]; /* the open sides of the first room and of the last */

    /* What the tests are to have. */
    unsigned uses;   /* a bit for each allowance */
    unsigned crowds; /* a bit for each part of which they have several */
};

/* Takes what mazed's reader has made of each case. What it keeps goes into the arena of `keeper`.
 */
bool sample_note_case(struct context *context, struct context *keeper,
                      const struct judged_problem *judged, struct sample *sample);

/* Then this completes the form. Both refuse, by name, what no tests can be written for. */
bool sample_study(struct context *context, struct sample *sample);

/* Always false. `what` completes their sentence. */
bool sample_refuse_layout(struct context *context, const char *what);
bool sample_refuse_rule(struct context *context, const char *option, const char *what);

/* Whether the solved problem has no route, or floor that ink would never reach. */
bool problem_lacks_route(struct context *context, const struct problem *problem, bool *lacks);

/* The index of the first symbol of that part, or -1. */
int form_find_symbol(const struct test_form *form, enum part part);

static inline bool form_has_walls(const struct test_form *form)
{
    return form->body == BODY_CELLS ? form_find_symbol(form, PART_WALL) >= 0
                                    : form->body != BODY_NONE;
}

bool form_has_costs(const struct test_form *form);

/* Else it plays no part, and each test has the sample's. */
bool number_varies(const struct test_form *form, enum number_name name);

/* Whether more outputs than one are right. */
static inline bool sample_needs_checker(const struct sample *sample)
{
    return sample->fields & ROUTE_FIELDS && sample->preference.kind != PREFER_ORDER;
}

#endif
