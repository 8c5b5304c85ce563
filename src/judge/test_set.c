#include "judge/test_set.h"

bool test_set_has(const struct test_set *set, struct slice input)
{
    for (int i = 0; i < set->count; i++)
        if (slice_equal(set->tests[i].input, input))
            return true;
    return false;
}

bool test_set_add(struct test_set *set, struct test test)
{
    if (test_set_has(set, test.input))
        return true;
    if (!context_keep(set->context, test.input, &test.input) ||
        !context_keep(set->context, test.output, &test.output))
        return false;
    set->tests[set->count++] = test;
    return true;
}

bool test_set_attempt(struct test_set *set, test_attempt *attempt, void *state)
{
    struct context trial;
    context_init_within(&trial, set->context);
    const bool is_done = attempt(&trial, state);
    context_release(&trial);
    if (!is_done)
        set->context->report.error = trial.report.error;
    return context_in_time(set->context) && is_done;
}

/* By insertion, as qsort may order equal sizes differently on another platform. */
void test_set_sort(struct test_set *set)
{
    for (int i = 1; i < set->count; i++) {
        const struct test test = set->tests[i];
        int at = i;
        for (; at > 0 && set->tests[at - 1].size > test.size; at--)
            set->tests[at] = set->tests[at - 1];
        set->tests[at] = test;
    }
}
