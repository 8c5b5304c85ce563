/* What an output claims, in whichever form the problem asks for, and whether its numbers are right.
 */
#ifndef MAZED_JUDGE_CLAIMS_H
#define MAZED_JUDGE_CLAIMS_H

#include "judge/contestant_output.h"
#include "render/template.h"
#include "solve/problem.h"

struct claims {
    struct contestant_output printed;
    bool says_no_route; /* by the template for that */
    bool has_wrong_number;
};

/* For a solved problem, but not for ink with a template. `claims` begins as zeros. */
bool claims_read(struct context *context, const struct problem *problem,
                 const struct print_form *form, struct slice output, struct claims *claims);

/* 0 if there is none. */
double claimed_number(const struct claims *claims);

/* A cost is right to one part in a million. None lies between 0 and 1, so these always do. */
enum { COST_DECIMALS = 6 };
bool cost_is_near(double number, double cost);

/* Whether the number is the cost, rounded or cut off to the decimals that it has, if any. */
bool claims_rounded(const struct claims *claims, double cost);

/* Finds whether the output is, word for word, what the form writes for this problem. */
bool output_is_answer(struct context *context, const struct print_form *form,
                      const struct problem *problem, struct slice output, bool *is_equal);

#endif
