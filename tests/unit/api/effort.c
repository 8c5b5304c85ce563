/*
 * No step runs long without a look at the deadline, and reading takes linear work.
 *
 * These tests trust no count that the code keeps, and measure no time. The compiler makes the
 * library report each basic block that it runs, and the clock is the count of those steps.
 */
#include "base/number.h"
#include "base/random.h"
#include "support/expect.h"
#include "support/strain.h"
#include "support/wrap.h"

/* At the limit of 2^27 cells or bytes, a step for every second one takes about 50 ms. */
enum { SIZE = 1 << 18, MOST_STEPS_UNSEEN = SIZE / 2 };

static int64_t steps;
static int64_t last_look;
static void *culprit; /* the first place that ran too long after a look */

void note_step(void) __asm__("__sanitizer_cov_trace_pc");

void note_step(void)
{
    if (++steps - last_look == MOST_STEPS_UNSEEN && !culprit)
        culprit = __builtin_return_address(0);
}

WRAP(int64_t, clock_now, void)
{
    return steps;
}

static void note_look(struct turn *turn)
{
    (void)turn;
    last_look = steps;
}

struct outcome {
    int64_t steps;
    enum error_code error;
};

static struct outcome run(const struct question *question, int64_t deadline)
{
    struct budget budget;
    struct request request;
    budget_init(&budget, GIB);
    prepare_question(&request, &budget, question);
    request.context.turn = &(struct turn){.give_way = note_look}; /* it has always ended */
    deadline_init(&request.context.deadline, deadline, NULL);
    steps = last_look = 0;
    culprit = NULL;
    request_begin(&request, question->operation, 0);
    request_run(&request);
    const struct outcome outcome = {steps, request.context.report.error.code};
    request_release(&request);
    budget_destroy(&budget);
    return outcome;
}

/* For addr2line. */
static size_t culprit_offset(void)
{
    extern const char program_start[] __asm__("__executable_start");
    return (uintptr_t)culprit - (uintptr_t)program_start;
}

TEST(every_step_looks_at_the_deadline_and_ends_soon_after_it)
{
    int failures = 0;
    struct strain strain;
    for (size_t index = 0; strain_make(index, SIZE, &strain); index++) {
        const struct outcome whole = run(&strain.question, NEVER);
        EXPECT(whole.error != ERROR_INTERNAL, "%s", strain.name);

        struct random random = {index};
        for (int i = 0; i < 2 && !culprit; i++) {
            const int64_t deadline = (int64_t)(random_next(&random) % (uint64_t)whole.steps);
            const enum error_code error = run(&strain.question, deadline).error;
            EXPECT(error == ERROR_DEADLINE_EXCEEDED || error == whole.error, "%s", strain.name);
        }
        if (culprit)
            print_error("%s runs on at %#zx\n", strain.name, culprit_offset());
        failures += culprit != NULL;
        buffer_release(&strain.body);
    }
    assert_int_equal(failures, 0);
}

struct pattern {
    const struct operation *operation;
    const char *query;
    const char *head;
    char unit[4];
    size_t unit_size;
    const char *tail;
};

static int64_t steps_for(const struct pattern *pattern, size_t size)
{
    struct buffer body = new_buffer();
    buffer_add_text(&body, pattern->head);
    while (body.size < size)
        buffer_add(&body, (struct slice){pattern->unit, pattern->unit_size});
    buffer_add_text(&body, pattern->tail);
    const struct outcome outcome = run(
        &(struct question){pattern->operation, pattern->query, NULL, buffer_slice(&body)}, NEVER);
    buffer_release(&body);
    return outcome.steps;
}

#define PICK(random, array) (array)[random_between(random, 0, (int32_t)COUNT_OF(array) - 1)]

TEST(long_runs_of_any_pattern_take_linear_work)
{
    enum { GROWTH = 8 };
    static const char bytes[] = "    \n\n\r\t,;()[]{}\"'`\\0017-.+*#SEan=:|_\xe4\xff";
    static const char *const ends[] = {"", "", "(1,2)", "S.E\n", "\nS.E\n", "3 4\n", "[", "x = ["};
    static const char *const queries[] = {"path=none", "wall=%23&path=none",
                                          "numbers=rows,skip&path=none"};
    int failures = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct random *random = &(struct random){seed};
        struct pattern pattern = {.operation = seed % 2 ? &solve_operation : &diffuse_operation};
        pattern.query = PICK(random, queries);
        pattern.head = PICK(random, ends);
        pattern.tail = PICK(random, ends);
        pattern.unit_size = (size_t)random_between(random, 1, sizeof pattern.unit);
        for (size_t i = 0; i < pattern.unit_size; i++)
            pattern.unit[i] = PICK(random, bytes);

        const int64_t small = steps_for(&pattern, SIZE / GROWTH);
        const int64_t large = steps_for(&pattern, SIZE);
        EXPECT(large <= small * 2 * GROWTH, "seed %d: %lld, then %lld", (int)seed, (long long)small,
               (long long)large);
        if (culprit)
            print_error("seed %d runs on at %#zx\n", (int)seed, culprit_offset());
        failures += culprit != NULL;
    }
    assert_int_equal(failures, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_looks_at_the_deadline_and_ends_soon_after_it),
        cmocka_unit_test(long_runs_of_any_pattern_take_linear_work),
    };
    return RUN_TESTS(tests);
}
