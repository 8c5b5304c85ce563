#include "judge/testpack.h"

#include "base/buffer.h"
#include "base/numeral.h"
#include "base/random.h"
#include "judge/contest_file.h"
#include "judge/generate.h"
#include "judge/mistakes.h"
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

struct maker {
    struct test_set *set;
    struct contest_order order;
    struct random random;
    struct coverage coverage; /* of the set */

    /* Of the attempt that is under way. */
    struct recipe recipe;
    bool is_sample;
    int64_t finding;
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

static bool try_orders(struct context *context, const struct walk_query *walk, int64_t right,
                       unsigned *defeated)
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
        int64_t answer = right;
        if (!(*defeated >> number & 1) &&
            !simulate_waiting_when_stuck(context, walk, order, &answer))
            return false;
        *defeated |= (unsigned)(answer != right) << number;
    }
    return true;
}

/* Solves a walk in all ways, and adds what it proves. */
static bool examine(struct context *context, const struct walk_query *walk,
                    struct walk_result *result, unsigned *defeats, struct coverage *coverage)
{
    struct mistake_answers wrong = {0};
    if (!walk_solve(context, walk, result) || !mistakes_of_walk(context, walk, &wrong))
        return false;
    *defeats = mistakes_defeated(&wrong, result->time);
    for (int mistake = 0; mistake < WALK_MISTAKE_COUNT; mistake++) {
        coverage->defeats[mistake] += (int)(*defeats >> mistake & 1);
        for (int other = 0; other < WALK_MISTAKE_COUNT; other++)
            coverage->told_from[mistake] |=
                (unsigned)(wrong.answers[mistake] != wrong.answers[other]) << other;
    }
    return walk->maze->grid.rows > SMALL_N || !(*defeats >> MISTAKE_WAITS_ONLY_WHEN_STUCK & 1) ||
           try_orders(context, walk, result->time, &coverage->defeated_orders);
}

/* The sample has one wall across, with a gap of one cell.
 *
 * Generated mazes leave room for the largest body at the goal. Some mistakes differ only where
 * there is none, so every other small test gets a wall in that corner. */
static bool make_walk(struct context *context, const struct maker *maker, struct walk_query *walk)
{
    const struct recipe *recipe = &maker->recipe;
    if (!generate_walk(context, &context->arena, recipe, walk))
        return false;
    struct grid *grid = &walk->maze->grid;
    for (struct cell cell = {5, 0}; maker->is_sample && cell.col < grid->cols; cell.col++)
        grid_set(grid, cell, cell.col == 3);
    if (recipe->kind != KIND_OPEN && recipe->n <= HAND_N && recipe->seed % 2)
        grid_set(grid, corner_goal(grid, 1), false);
    return true;
}

static void write_output(const struct walk_result *result, struct buffer *out)
{
    buffer_format(out, "%" PRId64 "\n", result->time);
    struct slice legs = result->route.legs;
    for (struct leg leg; leg_take(&legs, &leg);)
        buffer_format(out, "%s%" PRId64 "%s", leg_letters(leg), leg.count, legs.size ? "" : "\n");
}

/* Three kinds of attempt at the maker's recipe. */

static bool keep_test(struct context *trial, void *state)
{
    struct maker *maker = state;
    const int32_t n = maker->recipe.n;
    struct test test = {.is_sample = maker->is_sample,
                        .size = n,
                        .subtask = 1 + (n > SMALL_N) + (n > MEDIUM_N),
                        .measures = {{"n", n}, {"k", maker->recipe.k}}};
    struct walk_query walk;
    struct walk_result result;
    if (!make_walk(trial, maker, &walk) || !contest_write(&trial->arena, &walk, &test.input))
        return false;
    if (test_set_has(maker->set, test.input))
        return true;
    walk.wants_route = maker->order.needs_route;
    if (!examine(trial, &walk, &result, &test.defeats, &maker->coverage))
        return false;

    struct buffer output = {.account = trial->arena.account};
    write_output(&result, &output);
    test.output = buffer_slice(&output);
    test.answer = result.time;
    const bool is_kept = !output.failed && test_set_add(maker->set, test);
    buffer_release(&output);
    return is_kept;
}

static bool find_pops(struct context *trial, void *state)
{
    struct maker *maker = state;
    struct walk_query walk;
    return make_walk(trial, maker, &walk) && usual_search_count_pops(trial, &walk, &maker->finding);
}

static bool find_debt(struct context *trial, void *state)
{
    struct maker *maker = state;
    struct coverage coverage = maker->coverage;
    struct walk_query walk;
    if (!make_walk(trial, maker, &walk) ||
        !examine(trial, &walk, &(struct walk_result){0}, &(unsigned){0}, &coverage))
        return false;
    maker->finding = debt_of(&coverage);
    return true;
}

static bool add_recipe(struct maker *maker, struct recipe recipe)
{
    maker->recipe = recipe;
    return test_set_attempt(maker->set, keep_test, maker);
}

/* Makes the maze smaller until the usual solution can finish it. */
static bool add_fair(struct maker *maker, struct recipe recipe)
{
    for (maker->recipe = recipe; test_set_attempt(maker->set, find_pops, maker);
         maker->recipe.n -= maker->recipe.n / 16)
        if (maker->finding <= MAX_FAIR_POPS)
            return add_recipe(maker, maker->recipe);
    return false;
}

/* A whole serpentine takes the usual solution about 10^9 steps. */
static bool add_long_way(struct maker *maker, enum maze_kind kind)
{
    const struct recipe recipe = {kind, CONTEST_MAX_N, CONTEST_MAX_K, random_next(&maker->random)};
    return maker->order.is_hard ? add_recipe(maker, recipe) : add_fair(maker, recipe);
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
static bool add_best(struct maker *maker)
{
    struct recipe best = {0};
    int64_t least_debt = INT64_MAX;
    for (int i = 0; i < CANDIDATES && least_debt > 0; i++) {
        maker->recipe = random_recipe(&maker->random, CONTEST_MIN_N + 4, HAND_N);
        if (!test_set_attempt(maker->set, find_debt, maker))
            return false;
        best = maker->finding < least_debt ? maker->recipe : best;
        least_debt = MIN(least_debt, maker->finding);
    }
    return add_recipe(maker, best);
}

/* As large as the shares allow. */
static bool add_filler(struct maker *maker)
{
    int above_small = 1; /* with this one */
    int above_medium = 1;
    for (int i = 0; i < maker->set->count; i++) {
        above_small += maker->set->tests[i].size > SMALL_N;
        above_medium += maker->set->tests[i].size > MEDIUM_N;
    }
    if (100 * above_small > 60 * maker->order.count)
        return add_fair(maker, random_recipe(&maker->random, CONTEST_MIN_N + 4, SMALL_N));
    if (100 * above_medium > 35 * maker->order.count)
        return add_fair(maker, random_recipe(&maker->random, SMALL_N + 1, MEDIUM_N));
    return add_fair(maker, random_recipe(&maker->random, MEDIUM_N + 1, CONTEST_MAX_N));
}

static bool add_fixed_tests(struct maker *maker)
{
    maker->is_sample = true;
    if (!add_recipe(maker, (struct recipe){KIND_OPEN, 9, 5, 0}))
        return false;
    maker->is_sample = false;
    for (size_t i = 0; i < COUNT_OF(extremes); i++) {
        struct recipe recipe = extremes[i];
        recipe.seed = random_next(&maker->random);
        if (!add_recipe(maker, recipe))
            return false;
    }
    return add_long_way(maker, maker->order.is_hard ? KIND_SERPENTINE : KIND_LABYRINTH) &&
           add_long_way(maker, KIND_SERPENTINE);
}

bool testpack_for_walker(struct contest_order order, struct test_set *set)
{
    struct maker maker = {set, order, .random = {order.seed}};
    if (!add_fixed_tests(&maker))
        return false;

    /* If the places run out with something still to prove, it starts again with new candidates. */
    const struct coverage fixed_coverage = maker.coverage;
    const int fixed_count = set->count;
    while (debt_of(&maker.coverage) > 0) {
        if (set->count == MIN_TESTS) {
            set->count = fixed_count;
            maker.coverage = fixed_coverage;
        }
        if (!add_best(&maker))
            return false;
    }
    while (set->count < order.count)
        if (!add_filler(&maker))
            return false;
    test_set_sort(set);
    return true;
}
