/* The state of the check operation. The checker command reads its findings. */
#ifndef MAZED_API_OPS_CHECK_H
#define MAZED_API_OPS_CHECK_H

#include "api/ops/diffuse.h"
#include "api/ops/solve.h"
#include "judge/contestant_output.h"
#include "judge/mistakes.h"
#include "judge/replay.h"

enum verdict { VERDICT_ACCEPTED, VERDICT_WRONG_ANSWER, VERDICT_BAD_FORMAT };

struct findings {
    enum verdict verdict;
    char detail[DETAIL_SIZE]; /* for a student; it never repeats the output */
    bool has_wrong_number;
    unsigned mistakes; /* a bit for each enum mistake that gives that number */
    struct contestant_output printed;
    struct replay replay;
};

struct check {
    bool is_diffuse;
    union {
        struct solve solve;
        struct diffuse diffuse;
    };
    struct slice output;
    struct numeral expected;
    struct findings findings;
};

/* Judges one more output, once the operation has run. */
bool check_judge(struct context *context, const struct check *check, struct slice output,
                 struct findings *findings);

#endif
