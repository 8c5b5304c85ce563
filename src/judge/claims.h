/* What an output claims of a walk, in whichever form the problem asks for, and whether its numbers
 * are right. */
#ifndef MAZED_JUDGE_CLAIMS_H
#define MAZED_JUDGE_CLAIMS_H

#include "judge/contestant_output.h"
#include "render/template.h"
#include "rules/prefer.h"

/* What an output is held to. */
struct solved_walk {
    const struct board *board;
    struct cells goals;
    struct preference preference;
    double surcharge;   /* on diagonal steps. With one, the answer is a cost */
    int64_t time;       /* or NO_ROUTE */
    struct route route; /* a best one. Its legs are needed only for a preference */
};

static inline bool walk_has_cost(const struct solved_walk *walk)
{
    return walk->surcharge > 0 && walk->time != NO_ROUTE;
}

struct claims {
    struct contestant_output printed;
    bool says_no_route; /* by the template for that */
    bool has_wrong_number;
};

/* Consumes the output for a case that is not the last. All of it, if no end can be found. */
bool claims_take_case(struct context *context, const struct solved_walk *walk,
                      const struct print_form *form, struct slice *rest);

/* Reads the output as one that tells of a route. `claims` begins as zeros. */
bool claims_read(struct context *context, const struct solved_walk *walk,
                 const struct print_form *form, struct slice output, struct claims *claims);

/* Whether the text is that number in its canonical form. */
bool is_numeral_of(struct slice text, int64_t value);

/* 0 if there is none. */
double claimed_number(const struct claims *claims);

/* A cost is right to one part in a million. None lies between 0 and 1, so these always do. */
enum { COST_DECIMALS = 6 };
bool cost_is_near(double number, double cost);

/* Whether the number is the cost, rounded or cut off to the decimals that it has, if any. */
bool claims_rounded(const struct claims *claims, double cost);

#endif
