/* What a contestant printed: a number, and perhaps a route. Any bytes may be in it. */
#ifndef MAZED_JUDGE_CONTESTANT_OUTPUT_H
#define MAZED_JUDGE_CONTESTANT_OUTPUT_H

#include "judge/sentences.h"
#include "maze/route.h"

struct contestant_output {
    enum sentence flaw;  /* if the output is malformed; then the rest means nothing */
    struct slice number; /* in its one canonical form, so that it can be compared as text */
    struct slice legs;   /* packed, with no two alike in a row; empty if there is no route */

    /* What only a template has. Then the number is its {time}, and may be absent. */
    struct slice cells;
    struct slice positions; /* as legs; absent if none are listed */
    bool starts_elsewhere;  /* then those are empty */
    bool disagrees;         /* a field stands twice, and differs */
};

/* The leg that a letter stands for. False if it is none of U, D, L, R and W. */
bool leg_of_letter(char letter, struct leg *leg);

/* Consumes a whole number in its canonical form. Absent if there is none. */
struct slice take_whole_number(struct slice *rest);

/* What it may hold beside a whole number. */
struct output_syntax {
    bool has_decimals;
    bool has_route;
    bool has_diagonals; /* UL, UR, DL and DR are one step each */
    bool has_offsets;   /* a step may be written as (2,-1) */
};

/* The output begins with no blank. False only if memory or time runs out. The result points into
 * `output` and into the context's arena. */
bool contestant_output_read(struct context *context, struct slice output,
                            struct output_syntax syntax, struct contestant_output *printed);

#endif
