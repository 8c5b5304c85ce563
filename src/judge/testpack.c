#include "judge/testpack.h"

#include "base/number.h"
#include "base/random.h"
#include "judge/generate.h"
#include "judge/mistakes_by_cell.h"
#include "judge/usual_search.h"

enum {
    DEFEATS_WANTED = 2,
    ORDERS = 24,     /* in which a search can try the four neighbours */
    CANDIDATES = 60, /* for each test that has something to prove */
    HAND_N = 30,     /* a student can follow such a test by hand */
    SMALL_N = 50,    /* the statement promises 30% up to here, and 60% up to the next */
    MEDIUM_N = 100,
};

/* Every pack has the smallest maze and the largest. */
static const struct recipe extremes[] = {
    {KIND_OPEN, CONTEST_MIN_N, CONTEST_MIN_K, 0},
    {KIND_SCATTER, CONTEST_MAX_N, CONTEST_MIN_K, 0},
};

/* What the tests so far prove. */
struct coverage {
    int defeats[WALK_MISTAKE_COUNT];
    unsigned
        told_from[WALK_MISTAKE_COUNT]; /* for each mistake, a bit for each that differs from it */
    unsigned defeated_orders;          /* of waits_only_when_stuck */
};

struct selection {
    struct context *context;
    struct random random;
    struct test *tests;
    int count;
    struct coverage coverage;
};

/* How much is left to prove. Defeats weigh most, since they take two tests. */
static int debt_of(const struct coverage *coverage)
{
    int debt = ORDERS - count_bits(coverage->defeated_orders);
    for (int mistake = 0; mistake < WALK_MISTAKE_COUNT; mistake++)
        debt += 8 * MAX(DEFEATS_WANTED - coverage->defeats[mistake], 0) + WALK_MISTAKE_COUNT - 1 -
                count_bits(coverage->told_from[mistake]);
    return debt;
}

static bool try_orders(struct context *context, const struct test *test, unsigned *defeated)
{
    for (int number = 0; number < ORDERS; number++) {
        enum direction order[] = {UP, DOWN, LEFT, RIGHT};
        for (int place = 0, rest = number; place < DIRECTION_COUNT;
             rest /= DIRECTION_COUNT - place++) {
            const int other = place + rest % (DIRECTION_COUNT - place);
            const enum direction first = order[place];
            order[place] = order[other];
            order[other] = first;
        }
        int64_t answer = test->answer;
        if (!(*defeated >> number & 1) &&
            !simulate_waiting_when_stuck(context, &test->walk, order, &answer))
            return false;
        *defeated |= (unsigned)(answer != test->answer) << number;
    }
    return true;
}

/* Solves the test in all ways, and adds what it proves. */
static bool examine(struct context *context, struct test *test, struct coverage *coverage)
{
    struct walk_result result;
    if (!walk_solve(context, &test->walk, &result) ||
        !mistakes_of_walk(context, &test->walk, &test->wrong))
        return false;
    test->answer = result.time;
    test_note_defeats(test);
    for (int mistake = 0; mistake < WALK_MISTAKE_COUNT; mistake++) {
        coverage->defeats[mistake] += (int)(test->defeats >> mistake & 1);
        for (int other = 0; other < WALK_MISTAKE_COUNT; other++)
            coverage->told_from[mistake] |=
                (unsigned)(test->wrong.answers[mistake] != test->wrong.answers[other]) << other;
    }
    if (test->walk.maze->grid.rows > SMALL_N ||
        !(test->defeats >> MISTAKE_WAITS_ONLY_WHEN_STUCK & 1))
        return true;

    const struct arena outer = scratch_begin(context);
    const bool tried = try_orders(context, test, &coverage->defeated_orders);
    scratch_end(context, outer);
    return tried;
}

static bool is_new(const struct selection *selection, const struct grid *grid)
{
    for (int i = 0; i < selection->count; i++) {
        const struct grid *other = &selection->tests[i].walk.maze->grid;
        if (other->rows == grid->rows && memcmp(other->bits, grid->bits, grid_bytes(grid)) == 0)
            return false;
    }
    return true;
}

/* Generated mazes leave room for the largest body at the goal. Some mistakes differ only where
 * there is none, so every other small test gets a wall in that corner. */
static bool make_walk(struct context *context, struct arena *arena, const struct recipe *recipe,
                      struct walk_query *walk)
{
    if (!generate_walk(context, arena, recipe, walk))
        return false;
    if (recipe->kind != KIND_OPEN && recipe->n <= HAND_N && recipe->seed % 2)
        grid_set(&walk->maze->grid, corner_goal(&walk->maze->grid, 1), false);
    return true;
}

/* Makes the maze smaller until the usual solution can finish it. */
static bool make_fair(struct context *context, struct recipe *recipe)
{
    for (;; recipe->n -= recipe->n / 16) {
        const struct arena outer = scratch_begin(context);
        struct arena trial = {.account = context->arena.account, .context = context};
        struct walk_query walk;
        int64_t pops = 0;
        const bool counted = make_walk(context, &trial, recipe, &walk) &&
                             usual_search_count_pops(context, &walk, &pops);
        arena_release(&trial);
        scratch_end(context, outer);
        if (!counted || pops <= MAX_FAIR_POPS)
            return counted;
    }
}

/* Adds the test, unless it is there already. */
static bool add_recipe(struct selection *selection, const struct recipe *recipe)
{
    struct context *context = selection->context;
    struct test test = {0};
    if (!make_walk(context, &context->arena, recipe, &test.walk))
        return false;
    if (!is_new(selection, &test.walk.maze->grid))
        return true;
    selection->tests[selection->count] = test;
    return examine(context, &selection->tests[selection->count++], &selection->coverage);
}

/* A whole serpentine takes the usual solution about 10^9 steps. */
static bool add_long_way(struct selection *selection, enum maze_kind kind, bool stays_whole)
{
    struct recipe recipe = {kind, CONTEST_MAX_N, CONTEST_MAX_K, random_next(&selection->random)};
    return (stays_whole || make_fair(selection->context, &recipe)) &&
           add_recipe(selection, &recipe);
}

/* Nine by nine, with one wall across that has a gap of one cell. */
static bool add_sample(struct selection *selection)
{
    struct test *test = &selection->tests[selection->count++];
    *test = (struct test){.is_sample = true};
    if (!generate_walk(selection->context, &selection->context->arena,
                       &(struct recipe){KIND_OPEN, 9, 5, 0}, &test->walk))
        return false;
    for (struct cell cell = {5, 0}; cell.col < 9; cell.col++)
        grid_set(&test->walk.maze->grid, cell, cell.col == 3);
    return examine(selection->context, test, &selection->coverage);
}

static struct recipe random_recipe(struct random *random, int32_t smallest, int32_t largest)
{
    struct recipe recipe = {.kind =
                                (enum maze_kind)random_between(random, KIND_SCATTER, KIND_GATES)};
    recipe.n = random_between(random, smallest, largest);
    recipe.k = random_between(random, CONTEST_MIN_K, MIN(3 * recipe.n, CONTEST_MAX_K));
    recipe.seed = random_next(random);
    return recipe;
}

/* Of some small candidates, adds the one that leaves least to prove. */
static bool add_best(struct selection *selection)
{
    struct context *context = selection->context;
    struct recipe best = {0};
    int least_debt = INT32_MAX;
    for (int i = 0; i < CANDIDATES && least_debt > 0; i++) {
        const struct recipe recipe = random_recipe(&selection->random, CONTEST_MIN_N + 4, HAND_N);
        const struct arena outer = scratch_begin(context);
        struct arena trial = {.account = context->arena.account, .context = context};
        struct coverage coverage = selection->coverage;
        struct test test = {0};
        const bool examined =
            make_walk(context, &trial, &recipe, &test.walk) && examine(context, &test, &coverage);
        arena_release(&trial);
        scratch_end(context, outer);
        if (!examined)
            return false;
        best = debt_of(&coverage) < least_debt ? recipe : best;
        least_debt = MIN(least_debt, debt_of(&coverage));
    }
    return add_recipe(selection, &best);
}

/* As large as the shares allow. */
static bool add_filler(struct selection *selection, int count)
{
    int above_small = 0;
    int above_medium = 0;
    for (int i = 0; i < selection->count; i++) {
        above_small += selection->tests[i].walk.maze->grid.rows > SMALL_N;
        above_medium += selection->tests[i].walk.maze->grid.rows > MEDIUM_N;
    }
    struct random *random = &selection->random;
    struct recipe recipe =
        10 * (above_small + 1) > 6 * count    ? random_recipe(random, CONTEST_MIN_N + 4, SMALL_N)
        : 20 * (above_medium + 1) > 7 * count ? random_recipe(random, SMALL_N + 1, MEDIUM_N)
                                              : random_recipe(random, MEDIUM_N + 1, CONTEST_MAX_N);
    return make_fair(selection->context, &recipe) && add_recipe(selection, &recipe);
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

bool testpack_for_walker(struct context *context, uint64_t seed, int count, bool is_hard,
                         struct test *tests)
{
    struct selection fixed = {.context = context, .random = {seed}, .tests = tests};
    if (!add_sample(&fixed))
        return false;
    for (size_t i = 0; i < COUNT_OF(extremes); i++) {
        struct recipe recipe = extremes[i];
        recipe.seed = random_next(&fixed.random);
        if (!add_recipe(&fixed, &recipe))
            return false;
    }
    if (!add_long_way(&fixed, is_hard ? KIND_SERPENTINE : KIND_LABYRINTH, is_hard) ||
        !add_long_way(&fixed, KIND_SERPENTINE, is_hard))
        return false;

    /* If the places run out with something still to prove, it starts again with new candidates. */
    struct selection selection = fixed;
    while (debt_of(&selection.coverage) > 0) {
        fixed.random = selection.random;
        selection = selection.count < MIN_TESTS ? selection : fixed;
        if (!add_best(&selection))
            return false;
    }
    while (selection.count < count)
        if (!add_filler(&selection, count))
            return false;
    sort_by_size(tests, count);
    return true;
}
