/* One case of a test, and whether it keeps the promises of its problem. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_TEST_CASE_H
#define MAZED_JUDGE_FROM_SAMPLE_TEST_CASE_H

#include "judge/from_sample/test_form.h"

extern const char *const measure_names[MEASURE_COUNT];

struct test_case {
    /* As it is written. */
    int64_t numbers[MAX_NAMED_NUMBERS];
    int32_t layers;
    int32_t rows; /* of all layers */
    int32_t cols;
    uint8_t *cells; /* the index of each one's symbol, row by row */
    struct cells pairs;

    /* What test_case_complete finds. */
    struct grid floor;
    struct grid thin_walls;
    int64_t floor_count;
    struct cells starts;
    struct cells goals;
    int64_t measures[MEASURE_COUNT];
    unsigned oddities; /* but for HAS_NO_ROUTE, which takes a search */
    const char *fault; /* why it is no maze at all, or NULL */
};

static inline int64_t test_case_number(const struct test_form *form, const struct test_case *test,
                                       enum number_name name, int64_t otherwise)
{
    const int position = number_position(&form->numbers, name);
    return position < 0 ? otherwise : test->numbers[position];
}

/* False only if memory or time runs out. */
bool test_case_complete(struct context *context, struct arena *arena, const struct test_form *form,
                        struct test_case *test);

/* The first that is outside its limits, or MEASURE_CASES. */
enum measure test_case_find_excess(const struct test_form *form, const struct test_case *test);

/* Those that it has, but may not. */
unsigned test_case_forbidden_oddities(const struct test_form *form, const struct test_case *test);

/* The rules with the numbers of this case, but without their features. They point into the form. */
struct rule_set test_case_rules(const struct test_form *form, const struct test_case *test);

#endif
