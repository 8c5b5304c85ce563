#include "judge/testpack.h"

#include "base/random.h"
#include "judge/generate.h"

enum { DEFEATS_WANTED = 2, SMALL_N = 40 };

/* The extremes. On the serpentine, a search that queues every reached cell again at each tick does
 * about 10^9 steps; on the others of full size, it queues whole rooms for thousands of ticks. */
static const struct recipe fixed_recipes[] = {
    {KIND_OPEN, CONTEST_MIN_N, CONTEST_MIN_K, 0},
    {KIND_SCATTER, CONTEST_MAX_N, CONTEST_MIN_K, 0},
    {KIND_LABYRINTH, CONTEST_MAX_N, CONTEST_MAX_K, 0},
    {KIND_SERPENTINE, CONTEST_MAX_N, CONTEST_MAX_K, 0},
};

struct selection {
    struct context *context;
    struct random random;
    struct test *tests;
    int count;
    int defeats[WALK_MISTAKE_COUNT];
};

/* The mistakes that have not yet failed often enough. */
static unsigned still_standing(const struct selection *selection)
{
    unsigned standing = 0;
    for (int mistake = 0; mistake < WALK_MISTAKE_COUNT; mistake++)
        standing |= (unsigned)(selection->defeats[mistake] < DEFEATS_WANTED) << mistake;
    return standing;
}

static bool is_new(const struct selection *selection, const struct walk_query *walk)
{
    for (int i = 0; i < selection->count; i++) {
        const struct walk_query *other = &selection->tests[i].walk;
        if (other->maze->grid.rows == walk->maze->grid.rows &&
            memcmp(other->maze->grid.bits, walk->maze->grid.bits, grid_bytes(&walk->maze->grid)) ==
                0)
            return false;
    }
    return true;
}

static bool examine(struct context *context, struct test *test)
{
    struct walk_result result;
    struct mistake_answers wrong;
    if (!walk_solve(context, &test->walk, &result) ||
        !mistakes_of_walk(context, &test->walk, &wrong))
        return false;
    test->answer = result.time;
    for (int mistake = 0; mistake < WALK_MISTAKE_COUNT; mistake++)
        test->defeats |= (unsigned)(wrong.answers[mistake] != test->answer) << mistake;
    return true;
}

/* Keeps the test if it is new and defeats at least `least` of the mistakes that still stand. */
static bool try_recipe(struct selection *selection, struct recipe recipe, int least)
{
    struct context *context = selection->context;
    const struct arena outer = scratch_begin(context);
    struct arena trial = {.account = context->arena.account};
    struct test test = {0};
    recipe.seed = random_next(&selection->random);
    bool succeeded = generate_walk(context, &trial, &recipe, &test.walk) && examine(context, &test);
    if (succeeded && is_new(selection, &test.walk) &&
        count_bits(test.defeats & still_standing(selection)) >= least) {
        succeeded = generate_walk(context, &context->arena, &recipe, &test.walk);
        selection->tests[selection->count++] = test;
        for (int mistake = 0; mistake < WALK_MISTAKE_COUNT; mistake++)
            selection->defeats[mistake] += (int)(test.defeats >> mistake & 1);
    }
    arena_release(&trial);
    scratch_end(context, outer);
    return succeeded;
}

static struct recipe random_recipe(struct selection *selection, int32_t largest)
{
    struct random *random = &selection->random;
    struct recipe recipe = {.kind =
                                (enum maze_kind)random_between(random, KIND_SCATTER, KIND_GATES)};
    recipe.n = random_between(random, MAX(largest / 4, CONTEST_MIN_N + 4), largest);
    recipe.k = random_between(random, CONTEST_MIN_K, MIN(3 * recipe.n, CONTEST_MAX_K));
    return recipe;
}

static void sort_by_size(struct test *tests, int count)
{
    /* By insertion, as qsort may order equal sizes differently on another platform. */
    for (int i = 1; i < count; i++) {
        const struct test test = tests[i];
        int at = i;
        for (; at > 0 && tests[at - 1].walk.maze->grid.rows > test.walk.maze->grid.rows; at--)
            tests[at] = tests[at - 1];
        tests[at] = test;
    }
}

bool testpack_make(struct context *context, uint64_t seed, int count, struct test *tests)
{
    struct selection selection = {.context = context, .random = {seed}, .tests = tests};
    for (size_t i = 0; i < COUNT_OF(fixed_recipes); i++)
        if (!try_recipe(&selection, fixed_recipes[i], 0))
            return false;

    while (selection.count < count) {
        /* Each test must take its share of the defeats still owed, so none is owed at the end.
         * Those tests are small, so that a student can follow them by hand. */
        const int places = count - selection.count;
        const int standing = count_bits(still_standing(&selection));
        const int share = places <= DEFEATS_WANTED ? standing : (standing + 1) / 2;
        const int32_t largest = standing || selection.count % 2 ? SMALL_N : CONTEST_MAX_N;
        if (!try_recipe(&selection, random_recipe(&selection, largest), share))
            return false;
    }
    sort_by_size(tests, count);
    return true;
}
