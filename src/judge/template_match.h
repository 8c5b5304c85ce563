/* Reads a contestant's output by the template that writes the answer. */
#ifndef MAZED_JUDGE_TEMPLATE_MATCH_H
#define MAZED_JUDGE_TEMPLATE_MATCH_H

#include "judge/contestant_output.h"
#include "render/template.h"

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

#endif
