/* Ink in a maze and on the plane, against the naive simulation. */
#include "base/number.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/naive.h"
#include "support/shapes.h"

static struct spill random_spill(struct work *work, struct random *random, const struct walk *walk)
{
    struct spill spill = {.grid = &walk->grid, .goal = walk->goal, .time = NEVER};
    for (int tries = random_between(random, 0, 5); tries > 0; tries--) {
        const struct cell cell = random_cell(random, spill.grid);
        if (grid_is_floor(spill.grid, cell))
            MUST(LIST_PUSH(&work->arena, &spill.sources, cell));
    }
    if (random_chance(random, 40))
        spill.time = random_between(random, 0, 3 * walk->grid.rows);
    spill.has_goal = random_chance(random, 70);
    spill.wants_route = random_chance(random, 70);
    spill.wants_arrivals = random_chance(random, 40);
    return spill;
}

static void check_goal(const struct spill *spill, const struct stain *stain,
                       const int32_t *arrivals)
{
    const int32_t cols = spill->grid->cols;
    MUST(stain->goal_time == arrivals[spill->goal.row * cols + spill->goal.col]);
    if (!spill->wants_route || stain->goal_time == NO_ROUTE)
        return;
    const struct walk walk = {*spill->grid, body_of_size(1), stain->route.start, spill->goal};
    MUST(arrivals[walk.start.row * cols + walk.start.col] == 0);
    MUST(naive_replay(&walk, stain->route.moves) == stain->goal_time);
}

TEST(ink_in_a_maze_arrives_as_in_a_plain_search)
{
    for (uint64_t seed = 0; seed < 5000; seed++) {
        struct random random = {seed};
        struct work *work = fresh_work();
        const struct walk walk = random_walk(work, &random, seed % 8 ? 24 : 150);
        const struct spill spill = random_spill(work, &random, &walk);
        const int32_t *arrivals = naive_spread(work, &spill);
        const size_t area = (size_t)grid_area(&walk.grid);
        struct stain expected = {0};
        for (size_t i = 0; i < area; i++) {
            expected.cells += arrivals[i] >= 0;
            expected.time = MAX(expected.time, arrivals[i]);
        }

        struct stain stain;
        MUST(spread_in_maze(work, &spill, &stain));
        EXPECT(stain.cells == expected.cells && stain.time == expected.time, "seed %ju", seed);
        if (spill.wants_arrivals)
            assert_memory_equal(stain.arrivals, arrivals, area * sizeof *arrivals);
        if (spill.has_goal)
            check_goal(&spill, &stain, arrivals);
    }
}

TEST(ink_leaps_along_a_straight_corridor_beside_a_winding_one)
{
    struct work *work = fresh_work();
    struct canvas canvas = canvas_new(work, NULL, 14, 2001);
    canvas_serpentine(&canvas, 1, true);
    for (int32_t col = 0; col < canvas.grid.cols; col++) {
        grid_set(&canvas.grid, (struct cell){0, col}, true);
        grid_set(&canvas.grid, (struct cell){1, col}, false);
        grid_set(&canvas.grid, (struct cell){2, col}, col % 4 != 1);
    }
    struct cell sources[] = {{0, 0}, {2, 0}};
    const struct spill spill = {.grid = &canvas.grid, .sources = {sources, 2, 2}, .time = NEVER};
    struct stain stain;
    MUST(spread_in_maze(work, &spill, &stain));
    assert_int_equal(stain.cells, grid_count_floor(&canvas.grid));
    assert_int_equal(stain.time, 1000 * 13 + 11);
}

static struct points random_points(struct work *work, struct random *random, int32_t most,
                                   int32_t bound)
{
    struct points points = {0};
    for (int32_t count = random_between(random, 0, most); count > 0; count--) {
        const int32_t x = random_between(random, -bound, bound);
        const struct point point = {x, random_between(random, -bound, bound)};
        MUST(LIST_PUSH(&work->arena, &points, point));
    }
    return points;
}

TEST(ink_on_the_plane_is_counted_exactly_wherever_it_lies)
{
    for (uint64_t seed = 0; seed < 600; seed++) {
        struct random random = {seed};
        struct work *work = fresh_work();
        const bool crowded = seed % 60 == 0;
        const struct points points =
            random_points(work, &random, crowded ? 600 : 8, crowded ? 40 : 12);
        const int32_t time = random_between(&random, 0, crowded ? 3 : 12);
        const int64_t expected = naive_plane(&points, time, NO_MISTAKE);
        const int32_t shift = random_between(&random, -999999000, 999999000);
        for (size_t i = 0; i < points.count; i++)
            points.items[i] = (struct point){points.items[i].x + shift, points.items[i].y - shift};
        uint64_t cells = 0;
        MUST(spread_on_plane(work, &points, time, &cells));
        EXPECT(cells == (uint64_t)expected, "seed %ju: %ju, not %jd", seed, cells, expected);
    }
}

TEST(many_separate_diamonds_add_up)
{
    struct work *work = fresh_work();
    struct points points = {0};
    const int32_t count = 300007;
    for (int32_t i = 0; i < count; i++) {
        const int32_t slot = (int32_t)(i * INT64_C(7919) % count);
        MUST(LIST_PUSH(&work->arena, &points, (struct point){slot % 601 * 999, slot / 601 * 1001}));
    }
    uint64_t cells = 0;
    MUST(spread_on_plane(work, &points, 400, &cells));
    assert_int_equal(cells, (uint64_t)count * (400 * 400 + 401 * 401));
}

TEST(each_plane_mistake_gives_what_its_rule_gives)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct random random = {seed};
        struct work *work = fresh_work();
        const struct points points = random_points(work, &random, 5, 8);
        const int32_t time = random_between(&random, 1, 9);
        struct mistaken mistaken;
        MUST(mistakes_on_plane(work, &points, time, &mistaken));
        for (int mistake = WALK_MISTAKE_COUNT; mistake < MISTAKE_COUNT; mistake++)
            EXPECT(mistaken.answers[mistake] == naive_plane(&points, time, (enum mistake)mistake),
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
