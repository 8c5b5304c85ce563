/* Reads a contestant's output by the template that writes the answer. */
#ifndef MAZED_JUDGE_TEMPLATE_MATCH_H
#define MAZED_JUDGE_TEMPLATE_MATCH_H

#include "judge/contestant_output.h"
#include "render/template.h"
#include "rules/board.h"

/* What the fields need to know of the problem. */
struct field_facts {
    struct cell start;
    int base;
    int64_t distance_count;
    int64_t words_in_grid;
};

/* False only if memory or time runs out. The result points into `output` and into the context's
 * arena. */
bool template_match(struct context *context, const struct answer_template *pattern,
                    struct field_facts facts, struct slice output,
                    struct contestant_output *printed);

/* What tells where the output for one case ends, if nothing in it does. */
struct case_facts {
    size_t areas;              /* for ink */
    const struct board *board; /* for a walk, with the rest; else NULL */
    struct grid goals;
    bool starts_on_goal;
};

/* Consumes the output for one case, and is true, if *rest begins with one that fits. */
bool template_take(struct context *context, const struct answer_template *pattern,
                   struct field_facts facts, const struct case_facts *ending, struct slice *rest);

#endif
