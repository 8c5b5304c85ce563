/* The search, the replay and the known mistakes, against the naive simulation. */
#include "base/cpu.h"
#include "maze/clearance.h"
#include "rules/replay.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/naive.h"
#include "support/shapes.h"

static void check_search(uint64_t cases, int32_t longest)
{
    uint64_t solvable = 0;
    for (uint64_t seed = 0; seed < cases; seed++) {
        struct context *context = fresh_context();
        const struct walk_query walk = random_walk(context, &(struct random){seed}, longest);
        const int64_t expected = naive_walk(context, &walk, NO_MISTAKE);
        struct walk_result result;
        MUST(walk_solve(context, &walk, &result));
        EXPECT(result.time == expected, "seed %ju: %jd, not %jd", seed, result.time, expected);
        MUST(result.start_blocked !=
             naive_fits(&walk.maze->grid, walk.start, schedule_of(&walk.walker).phases[0].size));
        if (expected == NO_ROUTE)
            continue;
        EXPECT(naive_replay(&walk, result.route.legs) == expected, "seed %ju: bad route", seed);
        solvable++;
    }
    MUST(solvable > cases / 3 && solvable < cases);
}

TEST(small_mazes_get_the_fastest_route)
{
    check_search(20000, 20);
}

TEST(large_mazes_get_the_fastest_route)
{
    check_search(1000, 140);
}

/* Thinning forgets where a large body fits, which is safe only after the last shrink. */
TEST(wide_corridors_stay_wide_while_the_body_is)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct random random = {seed};
        struct context *context = fresh_context();
        struct canvas canvas = canvas_new(context, &random, 60, 60);
        canvas_serpentine(&canvas, random_between(&random, 3, 6), seed % 2);
        canvas_sprinkle(&canvas, 2, false);
        struct walk_query walk = walk_of_contest(canvas.maze, random_between(&random, 0, 300));
        walk.wants_route = true;
        struct walk_result result;
        MUST(walk_solve(context, &walk, &result));
        EXPECT(result.time == naive_walk(context, &walk, NO_MISTAKE), "seed %ju", seed);
        MUST(result.time == NO_ROUTE || naive_replay(&walk, result.route.legs) == result.time);
    }
}

TEST(long_phases_are_skipped_and_not_played)
{
    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct context *context = fresh_context();
        struct walk_query walk = random_walk(context, &(struct random){seed}, 12);

        /* Each phase already outlasts any route, so longer ones only add waiting. */
        const int64_t ample = 200;
        walk.walker = walker_of_contest(ample);
        const int64_t time = naive_walk(context, &walk, NO_MISTAKE);
        const int64_t expected = time + time / ample * (MAX_TICKS - ample);
        walk.walker = walker_of_contest(MAX_TICKS);
        struct walk_result result;
        MUST(walk_solve(context, &walk, &result));
        EXPECT(result.time == expected, "seed %ju: %jd, not %jd", seed, result.time, expected);
        MUST(time == NO_ROUTE || naive_replay(&walk, result.route.legs) == expected);
    }
}

static void check_erosion(const struct grid *grid, const struct grid *fits, int32_t size)
{
    for (struct cell cell = {-1, 0}; cell.row <= grid->rows; cell.row++)
        for (cell.col = -1; cell.col <= grid->cols; cell.col++)
            EXPECT(grid_is_floor(fits, cell) == naive_fits(grid, cell, size), "size %d at [%d, %d]",
                   size, cell.row, cell.col);
}

TEST(erosion_is_exact_with_and_without_avx2)
{
    for (uint64_t seed = 0; seed < 120; seed++) {
        struct random random = {seed};
        struct context *context = fresh_context();
        const int32_t rows = random_between(&random, 1, 45);
        struct canvas canvas = canvas_new(context, &random, rows, random_between(&random, 1, 300));
        canvas_sprinkle(&canvas, 3, false);
        const int32_t small = random_between(&random, 1, 6);
        const struct schedule schedule = {
            2, {{0, small + random_between(&random, 1, 25)}, {1, small}}};
        struct clearance clearance;
        cpu_allow_avx2(seed % 2);
        MUST(clearance_find(context, canvas.maze, &schedule, &clearance));
        for (int phase = 0; phase < schedule.count; phase++)
            check_erosion(&canvas.grid, &clearance.fits[phase], schedule.phases[phase].size);
    }
}

TEST(each_mistake_gives_what_its_rule_gives)
{
    int differences[WALK_MISTAKE_COUNT] = {0};
    for (uint64_t seed = 0; seed < 2500; seed++) {
        struct context *context = fresh_context();
        const struct walk_query walk = random_walk(context, &(struct random){seed}, 22);
        const int64_t right = naive_walk(context, &walk, NO_MISTAKE);
        struct mistake_answers wrong;
        MUST(mistakes_of_walk(context, &walk, &wrong));
        for (int mistake = 0; mistake < WALK_MISTAKE_COUNT; mistake++) {
            const int64_t expected = naive_walk(context, &walk, (enum mistake)mistake);
            EXPECT(wrong.answers[mistake] == expected, "seed %ju, %s: %jd, not %jd", seed,
                   mistake_table[mistake].code, wrong.answers[mistake], expected);
            differences[mistake] += expected != right;
        }
    }
    for (int mistake = 0; mistake < WALK_MISTAKE_COUNT; mistake++)
        MUST(differences[mistake] > 0);
}

TEST(replay_allows_exactly_the_legal_routes)
{
    int faults = 0;
    for (uint64_t seed = 0; seed < 5000; seed++) {
        struct random random = {seed};
        struct context *context = fresh_context();
        struct walk_query walk = random_walk(context, &random, 20);
        char packed[4];
        const struct slice legs = {packed, (size_t)random_between(&random, 1, sizeof packed)};
        for (char *to = packed; to < packed + legs.size;) {
            const int32_t kind = random_between(&random, 0, 5);
            const int32_t count = random_between(&random, 1, 4);
            to = leg_pack(to, kind > RIGHT ? leg_of_wait(count)
                                           : leg_of_steps((enum direction)kind, count));
        }
        struct replay replay;
        MUST(replay_route(context, walk_board(context, &walk), walk.start, legs, false, &replay));
        walk.goal = replay.cell;
        const bool faulted = replay.end == REPLAY_FAULT;
        MUST(naive_replay(&walk, legs) == (faulted ? NO_ROUTE : replay.route.ticks));
        MUST(!faulted || !naive_fits(&walk.maze->grid, replay.fault.cell, replay.fault.size));
        faults += faulted;
    }
    MUST(faults > 500 && faults < 4500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_mazes_get_the_fastest_route),
        cmocka_unit_test(large_mazes_get_the_fastest_route),
        cmocka_unit_test(wide_corridors_stay_wide_while_the_body_is),
        cmocka_unit_test(long_phases_are_skipped_and_not_played),
        cmocka_unit_test(erosion_is_exact_with_and_without_avx2),
        cmocka_unit_test(each_mistake_gives_what_its_rule_gives),
        cmocka_unit_test(replay_allows_exactly_the_legal_routes),
    };
    return RUN_TESTS(tests);
}
