/* Rules on a contestant's output. */
#ifndef MAZED_JUDGE_VERDICT_H
#define MAZED_JUDGE_VERDICT_H

#include "judge/claims.h"
#include "judge/mistakes.h"
#include "judge/replay.h"
#include "render/template.h"

enum verdict { VERDICT_ACCEPTED, VERDICT_WRONG_ANSWER, VERDICT_BAD_FORMAT };

struct ruling {
    enum verdict verdict;
    enum sentence reason;
    enum sentence advice; /* may be none */
    bool is_empty;
    unsigned mistakes; /* a bit for each enum mistake that gives the printed number */
    struct claims claims;
    struct replay replay;
};

struct judging {
    struct print_form form;
    bool needs_route;
    bool diagnoses; /* mistakes are looked for even if the number is right */
};

/* Sets what the solver has to find for judge_output. */
void judging_prepare(const struct judging *judging, struct problem *problem);

/* The problem must be solved. Any bytes get a verdict: false means that memory or time ran out. */
bool judge_output(struct context *context, const struct problem *problem, struct judging judging,
                  struct slice output, struct ruling *ruling);

#endif
