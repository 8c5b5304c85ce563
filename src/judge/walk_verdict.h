/* Rules on what a contestant printed for a walk. With all that it calls, it goes into stand-alone
 * checkers as rules/ does. */
#ifndef MAZED_JUDGE_WALK_VERDICT_H
#define MAZED_JUDGE_WALK_VERDICT_H

#include "judge/claims.h"
#include "rules/replay.h"

/* The values are testlib's exit statuses. */
enum verdict { VERDICT_ACCEPTED, VERDICT_WRONG_ANSWER, VERDICT_BAD_FORMAT };

struct ruling {
    enum verdict verdict;
    enum sentence reason;
    enum sentence advice; /* may be none */
    bool is_empty;
    unsigned mistakes; /* a bit for each enum mistake that gives the printed number */
    struct claims claims;
    struct replay replay;
    double cost; /* of that route */
    int case_number;
    struct slice rest; /* the output for the cases that follow */
};

struct judging {
    struct print_form form;
    bool needs_route;
    bool accepts_any_route;
    bool diagnoses;  /* mistakes are looked for even if the number is right */
    int case_number; /* from 1, if the file has cases */
    bool has_more_cases;
};

static inline void decide(struct ruling *ruling, enum verdict verdict, enum sentence reason)
{
    ruling->verdict = verdict;
    ruling->reason = reason;
}

/* Notes which part of the whole output it is about. */
static inline void ruling_place(struct ruling *ruling, const struct judging *judging,
                                struct slice output, struct slice rest)
{
    ruling->is_empty = !output.size && judging->case_number <= 1;
    ruling->case_number = judging->case_number;
    ruling->rest = rest;
    if (ruling->reason == SAY_EMPTY && !ruling->is_empty)
        ruling->reason = SAY_ENDS_EARLY;
}

/* Any bytes get a verdict: false means that memory or time ran out. It looks for no mistakes. */
bool judge_walk(struct context *context, const struct solved_walk *walk,
                const struct judging *judging, struct slice output, struct ruling *ruling);

/* Sets those that tell of the contestant's own output. */
void ruling_set_blanks(const struct ruling *ruling, const struct print_form *form,
                       enum language language, struct blanks *blanks);

#endif
