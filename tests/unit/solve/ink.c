/* Ink in a maze and on the plane, against the naive simulation. */
#include "base/number.h"
#include "solve/plane/sweep.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/naive.h"
#include "support/shapes.h"

static struct ink_query random_ink_query(struct context *context, struct random *random,
                                         const struct walk_query *walk)
{
    struct ink_query query = {.maze = walk->maze, .goal = walk->goal, .time = NEVER};
    for (int tries = random_between(random, 0, 5); tries > 0; tries--) {
        const struct cell cell = random_cell(random, &query.maze->grid);
        if (grid_is_floor(&query.maze->grid, cell))
            MUST(VEC_PUSH(&context->arena, &query.sources, cell));
    }
    if (random_chance(random, 40))
        query.time = random_between(random, 0, 3 * walk->maze->grid.rows);
    query.has_goal = random_chance(random, 70);
    query.wants_route = random_chance(random, 70);
    query.wants_arrivals = random_chance(random, 40);
    return query;
}

static void check_goal(const struct ink_query *query, const struct ink_result *ink,
                       const int32_t *arrivals)
{
    const int32_t cols = query->maze->grid.cols;
    MUST(ink->goal_time == arrivals[query->goal.row * cols + query->goal.col]);
    if (!query->wants_route || ink->goal_time == NO_ROUTE)
        return;
    const struct walk_query walk = {.maze = query->maze,
                                    .walker = walker_of_size(1),
                                    .start = ink->route.start,
                                    .goal = query->goal};
    MUST(arrivals[walk.start.row * cols + walk.start.col] == 0);
    MUST(naive_replay(&walk, ink->route.legs) == ink->goal_time);
}

TEST(ink_in_a_maze_arrives_as_in_a_plain_search)
{
    for (uint64_t seed = 0; seed < 5000; seed++) {
        struct random random = {seed};
        struct context *context = fresh_context();
        const struct walk_query walk = random_walk(context, &random, seed % 8 ? 24 : 150);
        const struct ink_query query = random_ink_query(context, &random, &walk);
        const int32_t *arrivals = naive_spread(context, &query);
        const size_t area = (size_t)grid_area(&walk.maze->grid);
        struct ink_result expected = {0};
        for (size_t i = 0; i < area; i++) {
            expected.cells += arrivals[i] >= 0;
            expected.time = MAX(expected.time, arrivals[i]);
        }

        struct ink_result ink;
        MUST(ink_solve(context, &query, &ink));
        EXPECT(ink.cells == expected.cells && ink.time == expected.time, "seed %ju", seed);
        if (query.wants_arrivals)
            assert_memory_equal(ink.arrivals.narrow, arrivals, area * sizeof *arrivals);
        if (query.has_goal)
            check_goal(&query, &ink, arrivals);
    }
}

TEST(ink_leaps_along_a_straight_corridor_beside_a_winding_one)
{
    struct context *context = fresh_context();
    struct canvas canvas = canvas_new(context, NULL, 14, 2001);
    canvas_serpentine(&canvas, 1, true);
    for (int32_t col = 0; col < canvas.grid.cols; col++) {
        grid_set(&canvas.grid, (struct cell){0, col}, true);
        grid_set(&canvas.grid, (struct cell){1, col}, false);
        grid_set(&canvas.grid, (struct cell){2, col}, col % 4 != 1);
    }
    struct cell sources[] = {{0, 0}, {2, 0}};
    const struct ink_query query = {.maze = canvas.maze, .sources = {sources, 2, 2}, .time = NEVER};
    struct ink_result ink;
    MUST(ink_solve(context, &query, &ink));
    assert_int_equal(ink.cells, grid_count_floor(context, &canvas.grid));
    assert_int_equal(ink.time, 1000 * 13 + 11);
}

static struct points random_points(struct context *context, struct random *random, int32_t most,
                                   int32_t bound)
{
    struct points points = {0};
    for (int32_t count = random_between(random, 0, most); count > 0; count--) {
        const int32_t x = random_between(random, -bound, bound);
        const struct point point = {x, random_between(random, -bound, bound)};
        MUST(VEC_PUSH(&context->arena, &points, point));
    }
    return points;
}

TEST(ink_on_the_plane_is_counted_exactly_wherever_it_lies)
{
    for (uint64_t seed = 0; seed < 600; seed++) {
        struct random random = {seed};
        struct context *context = fresh_context();
        const bool crowded = seed % 60 == 0;
        const struct points points =
            random_points(context, &random, crowded ? 600 : 8, crowded ? 40 : 12);
        const int32_t time = random_between(&random, 0, crowded ? 3 : 12);
        const int64_t expected = naive_plane(&points, time, NO_MISTAKE);
        const int32_t shift = random_between(&random, -999999000, 999999000);
        for (size_t i = 0; i < points.count; i++)
            points.items[i] = (struct point){points.items[i].x + shift, points.items[i].y - shift};
        uint64_t cells = 0;
        MUST(plane_count_ink(context, &points, time, false, &cells));
        EXPECT(cells == (uint64_t)expected, "seed %ju: %ju, not %jd", seed, cells, expected);
    }
}

TEST(many_separate_diamonds_add_up)
{
    struct context *context = fresh_context();
    struct points points = {0};
    const int32_t count = 300007;
    for (int32_t i = 0; i < count; i++) {
        const int32_t slot = (int32_t)(i * INT64_C(7919) % count);
        MUST(VEC_PUSH(&context->arena, &points,
                      (struct point){slot % 601 * 999, slot / 601 * 1001}));
    }
    uint64_t cells = 0;
    MUST(plane_count_ink(context, &points, 400, false, &cells));
    assert_int_equal(cells, (uint64_t)count * (400 * 400 + 401 * 401));
}

TEST(each_plane_mistake_gives_what_its_rule_gives)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct random random = {seed};
        struct context *context = fresh_context();
        const struct points points = random_points(context, &random, 5, 8);
        const int32_t time = random_between(&random, 1, 9);
        struct mistake_answers wrong;
        MUST(mistakes_on_plane(context, &points, time, &wrong));
        for (int mistake = WALK_MISTAKE_COUNT; mistake < MISTAKE_COUNT; mistake++)
            EXPECT(wrong.answers[mistake] == naive_plane(&points, time, (enum mistake)mistake),
                   "seed %ju, %s", seed, mistake_table[mistake].code);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ink_in_a_maze_arrives_as_in_a_plain_search),
        cmocka_unit_test(ink_on_the_plane_is_counted_exactly_wherever_it_lies),
        cmocka_unit_test(ink_leaps_along_a_straight_corridor_beside_a_winding_one),
        cmocka_unit_test(many_separate_diamonds_add_up),
        cmocka_unit_test(each_plane_mistake_gives_what_its_rule_gives),
    };
    return RUN_TESTS(tests);
}
