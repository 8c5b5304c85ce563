/* Generated mazes and test packs. */
#include "judge/generate.h"
#include "judge/contest_file.h"
#include "judge/mistakes.h"
#include "judge/testpack.h"
#include "judge/usual_search.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/naive.h"

static struct slice valid_file(struct context *context, const struct walk_query *walk)
{
    struct slice text;
    MUST(contest_write(&context->arena, walk, &text));
    EXPECT(contest_validate(context, text), "%s", context->report.error.detail);
    return text;
}

/* FNV-1a. */
static uint64_t hash_on(uint64_t hash, struct slice bytes)
{
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ (uint8_t)bytes.data[i]) * 0x100000001b3;
    return hash;
}

/* Users keep seeds in place of files. If this fails, undo the change and add a new kind. */
TEST(every_kind_is_strict_and_keeps_its_bytes)
{
    static const uint64_t released[KIND_COUNT] = {
        0x29043f8d481dbae5, 0x75e3790c1ec2404e, 0x7def8e7e26940604,
        0x96fad1cd00383c5c, 0xfbfa512515ad25ed, 0x03e97efda352b070,
    };
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        uint64_t hash = 0xcbf29ce484222325;
        for (int32_t n = CONTEST_MIN_N; n <= CONTEST_MAX_N; n += n < 60 ? 1 : 20) {
            for (uint64_t seed = 0; seed < 4; seed++) {
                struct context *context = fresh_context();
                const struct recipe recipe = {(enum maze_kind)kind, n, n, seed};
                struct walk_query walk;
                MUST(generate_walk(context, &context->arena, &recipe, &walk));
                hash = hash_on(hash, valid_file(context, &walk));
            }
        }
        EXPECT(hash == released[kind], "%s has changed", maze_kind_names[kind]);
    }
}

/* A test of a pack, read back from its file. */
struct walk_test {
    struct walk_query walk;
    struct mistake_answers wrong;
    int64_t answer;
    unsigned defeats;
    bool is_sample;
};

static struct walk_query walk_of_file(struct context *context, struct slice file)
{
    int64_t n = 0;
    int64_t k = 0;
    MUST(slice_to_integer(slice_cut(&file, ' '), &n) &&
         slice_to_integer(slice_cut(&file, '\n'), &k));
    struct maze *maze = maze_create(&context->arena, (int32_t)n, (int32_t)n);
    MUST(maze && file.size == (size_t)(n * (n + 1)));
    for (int32_t i = 0; i < n * n; i++)
        grid_set(&maze->grid, grid_cell(&maze->grid, (size_t)i), file.data[i + i / n] == '+');
    return walk_of_contest(maze, k);
}

static void pack_walks(struct context *context, uint64_t seed, int count, bool is_hard,
                       struct walk_test *tests)
{
    struct test_set set = {.context = context};
    MUST(testpack_for_walker((struct contest_order){seed, count, false, is_hard}, &set) &&
         set.count == count);
    for (int i = 0; i < count; i++) {
        const struct test *test = &set.tests[i];
        tests[i] = (struct walk_test){
            walk_of_file(context, test->input), {0}, test->answer, test->defeats, test->is_sample};
        MUST(mistakes_of_walk(context, &tests[i].walk, &tests[i].wrong));
    }
}

static int count_defeats(struct context *context, const struct walk_test *tests, int count,
                         enum mistake mistake)
{
    int defeats = 0;
    for (int i = 0; i < count; i++) {
        const bool claimed = tests[i].defeats >> mistake & 1;
        if (tests[i].walk.maze->grid.rows <= 40)
            MUST(claimed == (naive_walk(context, &tests[i].walk, mistake) != tests[i].answer));
        defeats += claimed;
    }
    return defeats;
}

static void expect_told_apart(const struct walk_test *tests, int count)
{
    for (int mistake = 0; mistake < WALK_MISTAKE_COUNT; mistake++) {
        for (int other = 0; other < mistake; other++) {
            int i = 0;
            while (i < count && tests[i].wrong.answers[mistake] == tests[i].wrong.answers[other])
                i++;
            EXPECT(i < count, "%s is like %s", mistake_table[mistake].code,
                   mistake_table[other].code);
        }
    }
}

TEST(packs_hold_the_sample_and_keep_the_shares)
{
    for (int count = MIN_TESTS; count <= MAX_TESTS; count += count < 14 ? 1 : 43) {
        static struct walk_test tests[MAX_TESTS];
        struct context *context = fresh_context();
        pack_walks(context, (uint64_t)count, count, count % 2, tests);
        int samples = 0;
        for (int i = 0; i < count; i++) {
            samples += tests[i].is_sample && tests[i].answer == 16;
            MUST(10 * i >= 3 * count || tests[i].walk.maze->grid.rows <= 50);
            MUST(10 * i >= 6 * count || tests[i].walk.maze->grid.rows <= 100);
        }
        assert_int_equal(samples, 1);

        struct test_set set = {.context = context};
        MUST(testpack_for_plane((struct contest_order){.seed = (uint64_t)count, .count = count},
                                &set));
        assert_int_equal(set.tests[count - 2].answer, 20312088);
        assert_int_equal(set.tests[count - 2].defeats & set.tests[count - 1].defeats,
                         0xfU << WALK_MISTAKE_COUNT);
    }
}

TEST(the_smallest_pack_defeats_every_mistake_twice)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct context *context = fresh_context();
        struct walk_test tests[MIN_TESTS];
        pack_walks(context, seed, MIN_TESTS, seed % 2, tests);
        for (int i = 0; i < MIN_TESTS; i++)
            valid_file(context, &tests[i].walk);
        MUST(tests[0].walk.maze->grid.rows == CONTEST_MIN_N);
        MUST(tests[MIN_TESTS - 1].walk.maze->grid.rows == CONTEST_MAX_N);
        for (int mistake = 0; mistake < WALK_MISTAKE_COUNT; mistake++)
            EXPECT(count_defeats(context, tests, MIN_TESTS, (enum mistake)mistake) >= 2,
                   "seed %ju: %s survives", seed, mistake_table[mistake].code);
        expect_told_apart(tests, MIN_TESTS);
    }
}

/* The usual solution, as contestants write it. */
static int64_t naive_pops(struct context *context, const struct walk_query *walk)
{
    const struct schedule schedule = schedule_of(&walk->walker);
    const struct grid *grid = &walk->maze->grid;
    struct grid seen;
    struct cells queue = {0};
    MUST(grid_create(&context->arena, grid->rows, grid->cols, &seen) &&
         VEC_PUSH(&context->arena, &queue, walk->start));
    grid_set(&seen, walk->start, true);
    int64_t pops = 0;
    for (int64_t time = 0; !grid_is_floor(&seen, walk->goal); time++) {
        for (size_t i = 0, end = queue.count; i < end; i++, pops++) {
            for (enum direction way = UP; way <= RIGHT; way++) {
                const struct cell next = cell_step(queue.items[i], way, 1);
                if (!naive_fits(grid, next, schedule_size_at(&schedule, time)) ||
                    grid_is_floor(&seen, next))
                    continue;
                grid_set(&seen, next, true);
                MUST(VEC_PUSH(&context->arena, &queue, next));
            }
        }
    }
    return pops;
}

TEST(only_a_hard_pack_is_too_much_for_the_usual_solution)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        enum { COUNT = 30 };
        struct context *context = fresh_context();
        struct walk_test tests[COUNT];
        const bool is_hard = seed % 2;
        pack_walks(context, seed, COUNT, is_hard, tests);
        int too_much = 0;
        int64_t largest_k = 0;
        for (const struct walk_test *test = tests; test < tests + COUNT; test++) {
            int64_t pops = 0;
            MUST(usual_search_count_pops(context, &test->walk, &pops));
            MUST(test->walk.maze->grid.rows > 20 || pops == naive_pops(context, &test->walk));
            EXPECT(pops <= MAX_FAIR_POPS || pops > 800000000, "seed %ju: %jd", seed, pops);
            too_much += pops > MAX_FAIR_POPS;
            largest_k = MAX(largest_k, test->walk.walker.durations[0]);
        }
        assert_int_equal(too_much, is_hard ? 2 : 0);
        assert_int_equal(largest_k, CONTEST_MAX_K);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_strict_and_keeps_its_bytes),
        cmocka_unit_test(packs_hold_the_sample_and_keep_the_shares),
        cmocka_unit_test(only_a_hard_pack_is_too_much_for_the_usual_solution),
        cmocka_unit_test(the_smallest_pack_defeats_every_mistake_twice),
    };
    return RUN_TESTS(tests);
}
