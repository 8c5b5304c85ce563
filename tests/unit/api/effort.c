/*
 * Reading takes linear work, whatever the bytes are, and all of it is counted, so that the deadline
 * is seen. These tests compare the counts of context_spend, and measure no time.
 */
#include "base/number.h"
#include "base/random.h"
#include "support/expect.h"
#include "support/fixture.h"

enum { SHORT_RUN = 20000, GROWTH = 8 };

struct pattern {
    const struct operation *operation;
    const char *query;
    const char *head;
    char unit[4];
    size_t unit_size;
    const char *tail;
};

static int64_t effort_of(const struct pattern *pattern, size_t size)
{
    struct buffer body = new_buffer();
    buffer_add_text(&body, pattern->head);
    while (body.size < size)
        buffer_add(&body, (struct slice){pattern->unit, pattern->unit_size});
    buffer_add_text(&body, pattern->tail);

    struct budget budget;
    struct request request;
    budget_init(&budget, GIB);
    ask(&request, &budget,
        &(struct question){pattern->operation, pattern->query, NULL, buffer_slice(&body)});
    const int64_t effort = request.context.effort;
    request_release(&request);
    budget_destroy(&budget);
    buffer_release(&body);
    return effort;
}

#define PICK(random, array) (array)[random_between(random, 0, (int32_t)COUNT_OF(array) - 1)]

TEST(long_runs_of_any_pattern_take_linear_work)
{
    static const char bytes[] = "    \n\n\r\t,;()[]{}\"'`\\0017-.+*#SEan=:|_\xe4\xff";
    static const char *const ends[] = {"", "", "(1,2)", "S.E\n", "\nS.E\n", "3 4\n", "[", "x = ["};
    static const char *const queries[] = {"path=none", "wall=%23&path=none",
                                          "numbers=rows,skip&path=none"};
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct random *random = &(struct random){seed};
        struct pattern pattern = {.operation = seed % 2 ? &solve_operation : &diffuse_operation};
        pattern.query = PICK(random, queries);
        pattern.head = PICK(random, ends);
        pattern.tail = PICK(random, ends);
        pattern.unit_size = (size_t)random_between(random, 1, sizeof pattern.unit);
        for (size_t i = 0; i < pattern.unit_size; i++)
            pattern.unit[i] = PICK(random, bytes);

        const int64_t small = effort_of(&pattern, SHORT_RUN);
        const int64_t large = effort_of(&pattern, (size_t)GROWTH * SHORT_RUN);
        EXPECT(large <= small * 2 * GROWTH, "seed %d: %lld, then %lld", (int)seed, (long long)small,
               (long long)large);
        EXPECT(large >= (int64_t)GROWTH * SHORT_RUN, "seed %d: only %lld is counted", (int)seed,
               (long long)large);
    }
}

TEST(blanks_between_points_are_counted_one_by_one)
{
    const struct pattern pattern = {&diffuse_operation, "time=1", "(1,2)", " ", 1, "(3,4)\n"};
    assert_in_range(effort_of(&pattern, MIB), 10 * MIB, 100 * MIB);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_runs_of_any_pattern_take_linear_work),
        cmocka_unit_test(blanks_between_points_are_counted_one_by_one),
    };
    return RUN_TESTS(tests);
}
