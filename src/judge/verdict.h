/* Rules on a contestant's output, and says why in words for a student. */
#ifndef MAZED_JUDGE_VERDICT_H
#define MAZED_JUDGE_VERDICT_H

#include "judge/contestant_output.h"
#include "judge/mistakes.h"
#include "judge/replay.h"
#include "solve/problem.h"

enum verdict { VERDICT_ACCEPTED, VERDICT_WRONG_ANSWER, VERDICT_BAD_FORMAT };

struct ruling {
    enum verdict verdict;
    char detail[DETAIL_SIZE]; /* it never repeats the output */
    bool has_wrong_number;
    bool is_empty;
    unsigned mistakes; /* a bit for each enum mistake that gives the printed number */
    struct contestant_output printed;
    struct replay replay;
};

struct judging {
    bool needs_route;
    bool hides_answer;
    bool diagnoses; /* mistakes are looked for even if the number is right */
};

/* The problem must be solved. Any bytes get a verdict: false means that memory or time ran out. */
bool judge_output(struct context *context, const struct problem *problem, struct judging judging,
                  struct slice output, struct ruling *ruling);

#endif
