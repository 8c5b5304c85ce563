/* Diagonals, weights and several goals, against a naive relaxation that shares no code with them.
 */
#include "base/cpu.h"
#include "solve/by_cell/astar.h"
#include "solve/by_cell/dijkstra.h"
#include "solve/ink.h"
#include "solve/tile_bfs/detours.h"
#include "solve/tile_bfs/wave.h"
#include "solve/tile_fill.h"
#include "solve/walk.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/naive.h"
#include "support/shapes.h"

#define UNREACHED 1e30

static bool is_goal(const struct walk_query *walk, struct cell cell)
{
    const struct cells goals = walk_goals(walk);
    for (size_t i = 0; i < goals.count; i++)
        if (cell_equal(goals.items[i], cell))
            return true;
    return false;
}

static int32_t size_at(const struct walker *walker, double time)
{
    int phase = 0;
    for (; phase + 1 < walker->count && time >= (double)walker->durations[phase]; phase++)
        time -= (double)walker->durations[phase];
    return walker->sizes[phase];
}

static bool allows(const struct walk_query *walk, struct cell from, struct cell to, double time)
{
    static const int sides_needed[] = {[DIAGONAL_NEVER] = 3,
                                       [DIAGONAL_NO_CORNERS] = 2,
                                       [DIAGONAL_ONE_CORNER] = 1,
                                       [DIAGONAL_ALWAYS] = 0};
    const struct grid *grid = &walk->maze->grid;
    const int32_t size = size_at(&walk->walker, time);
    return naive_fits(grid, to, size) &&
           (from.row == to.row || from.col == to.col ||
            naive_fits(grid, (struct cell){from.row, to.col}, size) +
                    naive_fits(grid, (struct cell){to.row, from.col}, size) >=
                sides_needed[walk->movement.diagonal]);
}

static double cost_of(const struct walk_query *walk, struct cell from, struct cell to)
{
    return maze_weight(walk->maze, to) *
           (1 + (from.row != to.row && from.col != to.col) * walk->movement.surcharge);
}

/* Tries the step at once, and at each change of size. */
static bool relax(const struct walk_query *walk, struct cell from, struct cell to, double *arrivals)
{
    const struct grid *grid = &walk->maze->grid;
    const double ready = arrivals[grid_index(grid, from)];
    double since = 0;
    for (int phase = 0; ready < UNREACHED && grid_contains(grid, to) && phase < walk->walker.count;
         phase++) {
        since += phase ? (double)walk->walker.durations[phase - 1] : 0;
        const double leaves = MAX(ready, since);
        if (leaves + cost_of(walk, from, to) < arrivals[grid_index(grid, to)] * (1 - 1e-12) &&
            allows(walk, from, to, leaves)) {
            arrivals[grid_index(grid, to)] = leaves + cost_of(walk, from, to);
            return true;
        }
    }
    return false;
}

static double *naive_arrivals(struct context *context, const struct walk_query *walk)
{
    const struct grid *grid = &walk->maze->grid;
    double *arrivals = arena_take(&context->arena, (size_t)grid_area(grid), sizeof *arrivals);
    MUST(arrivals);
    for (int64_t i = 0; i < grid_area(grid); i++)
        arrivals[i] = UNREACHED;
    arrivals[grid_index(grid, walk->start)] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < grid_area(grid) * 9; i++) {
            const struct cell from = {i / 9 / grid->cols, i / 9 % grid->cols};
            changed |=
                i % 9 != 4 &&
                relax(walk, from, (struct cell){from.row + i % 9 / 3 - 1, from.col + i % 3 - 1},
                      arrivals);
        }
    }
    return arrivals;
}

static bool is_near(double a, double b)
{
    return a <= b * (1 + 1e-7) && b <= a * (1 + 1e-7);
}

static void expect_route(const struct walk_query *walk, const struct route *route, struct cell end,
                         double cost)
{
    struct cell cell = walk->start;
    double time = 0;
    struct leg leg;
    for (struct slice rest = route->legs; leg_take(&rest, &leg);) {
        time += leg.kind == LEG_WAIT ? (double)leg.count : 0;
        for (int64_t step = 0; leg.kind != LEG_WAIT && step < leg.count; step++) {
            const struct cell next = cell_move(cell, leg.direction, 1);
            MUST(allows(walk, cell, next, time));
            time += cost_of(walk, cell, next);
            cell = next;
        }
    }
    MUST(cell_equal(cell, end) && is_near(time, cost));
}

static struct walk_query random_rules(struct context *context, struct random *random,
                                      int32_t longest)
{
    static const int32_t heaviest[] = {1, 1, 9, MAX_WEIGHT};
    static const double surcharges[] = {0, 0.41421356, 0.5, 1};
    struct walk_query walk = random_walk(context, random, longest);
    struct maze *maze = walk.maze;
    maze->is_shared = random_chance(random, 50);
    maze->heaviest = (uint32_t)heaviest[random_between(random, 0, 3)];
    MUST(maze->heaviest == 1 || maze_create_weights(maze, maze->heaviest));
    for (size_t i = 0; maze->weights && i < (size_t)grid_area(&maze->grid); i++)
        maze_set_weight(maze, i, (uint32_t)random_between(random, 1, (int32_t)maze->heaviest));

    walk.movement.diagonal = (enum diagonal)random_between(random, DIAGONAL_NEVER, DIAGONAL_ALWAYS);
    if (random_chance(random, 50))
        walk.walker = walker_of_size(random_chance(random, 80) ? 1 : 2);
    if (walk.walker.count == 1 && walk.movement.diagonal)
        walk.movement.surcharge = surcharges[random_between(random, 0, 3)];
    MUST(VEC_PUSH(&context->arena, &walk.goals, walk.goal));
    for (int more = random_chance(random, 40) ? random_between(random, 1, 12) : 0; more > 0; more--)
        MUST(VEC_PUSH(&context->arena, &walk.goals, random_cell(random, &maze->grid)));
    walk.has_goal_list = walk.goals.count > 1;
    walk.wants_route = walk.wants_closest = true;
    return walk;
}

/* The reached cell that is nearest to a goal, and of those the cheapest. */
static int32_t naive_closest(const struct walk_query *walk, const double *arrivals, double *cost)
{
    const struct grid *grid = &walk->maze->grid;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < grid_area(grid); i++) {
        for (size_t goal = 0; arrivals[i] < UNREACHED && goal < walk->goals.count; goal++) {
            const int32_t distance = cell_distance((struct cell){i / grid->cols, i % grid->cols},
                                                   walk->goals.items[goal]);
            *cost = distance < least || (distance == least && arrivals[i] < *cost) ? arrivals[i]
                                                                                   : *cost;
            least = MIN(least, distance);
        }
    }
    return least;
}

TEST(every_mix_of_rules)
{
    for (uint64_t seed = 0; seed < 1500; seed++) {
        struct context *context = fresh_context();
        const struct walk_query walk = random_rules(context, &(struct random){seed}, 20);
        double cost = UNREACHED;
        const bool is_reachable = naive_closest(&walk, naive_arrivals(context, &walk), &cost) == 0;

        /* Twice, as the first search must leave the maze as it found it. */
        for (int round = 0; round < 2; round++) {
            struct walk_result result;
            MUST(walk_solve(context, &walk, &result));
            EXPECT(is_reachable == (result.time != NO_ROUTE) && is_reachable != result.has_closest,
                   "seed %d", (int)seed);
            MUST(!is_reachable || (is_goal(&walk, result.goal) && is_near(result.cost, cost) &&
                                   result.time == result.route.ticks));
            expect_route(&walk, is_reachable ? &result.route : &result.closest_route,
                         is_reachable ? result.goal : result.closest, cost);
        }
    }
}

static struct search_query query_of(struct context *context, struct walk_query *walk,
                                    struct clearance *clearance)
{
    const struct schedule schedule = schedule_of(&walk->walker);
    MUST(clearance_find(context, walk->maze, &schedule, clearance));
    return (struct search_query){.clearance = clearance,
                                 .movement = walk->movement,
                                 .starts = {&walk->start, 1, 1},
                                 .goals = walk->has_goal_list ? walk->goals
                                                              : (struct cells){&walk->goal, 1, 1},
                                 .wants_route = true,
                                 .patience = NEVER};
}

static struct search_result result_of(struct context *context, route_search *search,
                                      const struct search_query *query)
{
    struct search_result result = {.time = NO_ROUTE};
    MUST(search(context, query, &result) && !result.gave_up);
    return result;
}

/* Each search that can take these rules finds a route of that cost, and the fill does not deny it.
 */
static void expect_of_each_search(struct context *context, struct walk_query *walk, double cost)
{
    struct clearance clearance;
    const struct search_query query = query_of(context, walk, &clearance);
    const bool has_unit_steps = !walk->maze->weights && !(walk->movement.surcharge > 0);
    route_search *const searches[] = {astar, dijkstra, has_unit_steps ? tile_wave : NULL, NULL};
    for (route_search *const *search = searches; *search; search++) {
        const struct search_result result = result_of(context, *search, &query);
        MUST((result.time != NO_ROUTE) == (cost < UNREACHED));
        if (result.time != NO_ROUTE) {
            MUST(is_goal(walk, result.goal) && result.time == result.route.ticks);
            expect_route(walk, &result.route, result.goal, cost);
        }
    }
    bool is_cut_off = false;
    MUST(prove_cut_off(context, clearance_last(&clearance), walk->movement.diagonal, walk->start,
                       query.goals, &is_cut_off));
    MUST(!is_cut_off || cost >= UNREACHED || is_goal(walk, walk->start));
}

TEST(each_search_alone)
{
    for (uint64_t seed = 0; seed < 1500; seed++) {
        struct context *context = fresh_context();
        struct walk_query walk = random_rules(context, &(struct random){seed}, 26);
        double cost = UNREACHED;
        const int32_t gap = naive_closest(&walk, naive_arrivals(context, &walk), &cost);
        expect_of_each_search(context, &walk, gap ? UNREACHED : cost);
    }
}

/* Large enough for leaps, and for giving up. Dijkstra's search is the measure. */
TEST(the_searches_agree_on_larger_mazes)
{
    for (uint64_t seed = 0; seed < 600; seed++) {
        struct context *context = fresh_context();
        struct random random = {seed};
        struct walk_query walk = random_rules(context, &random, 200);
        if (seed % 4)
            walk.maze->weights = NULL;
        struct clearance clearance;
        const struct search_query query = query_of(context, &walk, &clearance);
        const struct search_result plain = result_of(context, dijkstra, &query);
        const double cost =
            plain.time == NO_ROUTE ? UNREACHED : route_cost(&plain.route, walk.movement.surcharge);
        expect_of_each_search(context, &walk, cost);

        struct walk_result chosen;
        MUST(walk_solve(context, &walk, &chosen));
        EXPECT(chosen.has_closest == (plain.time == NO_ROUTE), "seed %d", (int)seed);
        if (!chosen.has_closest)
            expect_route(&walk, &chosen.route, chosen.goal, cost);

        struct ink_query ink = {.maze = walk.maze,
                                .sources = walk.goals,
                                .diagonal = walk.movement.diagonal,
                                .time = NEVER};
        for (size_t i = 0; i < ink.sources.count; i++)
            grid_set(&walk.maze->grid, ink.sources.items[i], true);
        struct ink_result leaping;
        struct ink_result creeping;
        MUST(ink_solve(context, &ink, &leaping));
        ink.wants_arrivals = true;
        MUST(ink_solve(context, &ink, &creeping));
        EXPECT(leaping.cells == creeping.cells && leaping.time == creeping.time, "seed %d",
               (int)seed);
    }
}

/* Any shape, with holes and rocks, so that the tile search gives up and the wave hands over. */
TEST(detours_find_what_dijkstra_finds)
{
    int routes = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct context *context = fresh_context();
        struct random random = {seed};
        struct walk_query walk = random_walk(context, &random, 280);
        struct canvas canvas = {context, &random, walk.maze->grid, walk.maze};
        canvas_sprinkle(&canvas, 40, seed % 2);
        cpu_allow_avx2(seed % 3);
        struct clearance clearance;
        const struct search_query query = query_of(context, &walk, &clearance);
        const int64_t time = result_of(context, dijkstra, &query).time;
        expect_of_each_search(context, &walk, time == NO_ROUTE ? UNREACHED : (double)time);
        struct walk_result chosen;
        MUST(walk_solve(context, &walk, &chosen));
        EXPECT(chosen.time == time, "seed %d", (int)seed);
        routes += time > 0 && detours_pay(&canvas.grid);
    }
    cpu_allow_avx2(true);
    assert_in_range(routes, 100, 400);
}

TEST(a_labyrinth_with_loops_is_not_flooded_again_and_again)
{
    struct context *context = fresh_context();
    struct canvas canvas = canvas_new(context, &(struct random){1}, 1001, 1001);
    canvas_labyrinth(&canvas, 1);
    canvas_sprinkle(&canvas, 100, true);
    const struct walk_query walk = {
        .maze = canvas.maze, .walker = walker_of_size(1), .goal = {1000, 1000}};
    struct walk_result result;
    context->effort = 0;
    MUST(walk_solve(context, &walk, &result) && result.time > 2000);
    assert_in_range(context->effort, 0, 3 * grid_area(&canvas.grid));
}

TEST(ink_under_the_same_rules)
{
    for (uint64_t seed = 0; seed < 500; seed++) {
        struct context *context = fresh_context();
        struct random random = {seed};
        struct walk_query walk = random_rules(context, &random, 20);
        walk.walker = walker_of_size(1);
        walk.movement.surcharge = 0;
        grid_set(&walk.maze->grid, walk.start, true);
        const double *arrivals = naive_arrivals(context, &walk);

        const struct ink_query query = {
            .maze = walk.maze,
            .sources = {&walk.start, 1, 1},
            .diagonal = walk.movement.diagonal,
            .time = random_chance(&random, 50) ? NEVER : random_between(&random, 0, 30),
            .wants_arrivals = true};
        struct ink_result result;
        MUST(ink_solve(context, &query, &result));
        uint64_t cells = 0;
        for (size_t i = 0; i < (size_t)grid_area(&walk.maze->grid); i++) {
            const bool is_inked = arrivals[i] <= (double)query.time;
            cells += is_inked;
            EXPECT(arrival_at(&result.arrivals, i) == (is_inked ? (int64_t)arrivals[i] : -1),
                   "seed %d", (int)seed);
        }
        assert_int_equal(result.cells, cells);
    }
}

/* So many queries that the corner graph and its landmarks take over from the jump points. */
TEST(the_fast_searches_agree_with_the_general_one)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct context *context = fresh_context();
        struct random random = {seed};
        struct walk_query walk = random_walk(context, &random, 130);
        walk.maze->is_shared = walk.wants_route = true;
        walk.walker = walker_of_size(seed % 5 ? 1 : 2);
        walk.movement = (struct movement){DIAGONAL_NO_CORNERS, (double)(seed % 3) / 2};
        for (int query = 0; query < 80; query++) {
            walk.start = random_cell(&random, &walk.maze->grid);
            walk.goal = random_cell(&random, &walk.maze->grid);
            struct clearance clearance;
            const struct search_query general = query_of(context, &walk, &clearance);
            const struct search_result plain = result_of(context, dijkstra, &general);
            struct walk_result fast;
            MUST(walk_solve(context, &walk, &fast));
            EXPECT((fast.time == NO_ROUTE) == (plain.time == NO_ROUTE), "seed %d", (int)seed);
            if (fast.time != NO_ROUTE)
                expect_route(&walk, &fast.route, walk.goal,
                             route_cost(&plain.route, walk.movement.surcharge));
        }
    }
}

TEST(a_short_query_costs_the_same_on_a_larger_maze)
{
    static const struct movement movements[] = {
        {DIAGONAL_NEVER, 0}, {DIAGONAL_NO_CORNERS, 0.5}, {DIAGONAL_ALWAYS, 0}};
    for (size_t i = 0; i < 2 * COUNT_OF(movements); i++) {
        int64_t efforts[2];
        for (int large = 0; large < 2; large++) {
            struct context *context = fresh_context();
            const struct canvas canvas =
                canvas_new(context, &(struct random){0}, 200 + 1000 * large, 200 + 1000 * large);
            const struct walk_query walk = {.maze = canvas.maze,
                                            .walker = walker_of_size(1),
                                            .start = {90, 90},
                                            .goal = {95, 99},
                                            .movement = movements[i / 2],
                                            .wants_closest = true};
            grid_set(&canvas.maze->grid, walk.goal, i % 2);
            struct walk_result result;
            canvas.maze->is_shared = true;
            MUST(walk_solve(context, &walk, &result));
            efforts[large] = -context->effort;
            MUST(walk_solve(context, &walk, &result));
            efforts[large] += context->effort;
        }
        assert_int_equal(efforts[0], efforts[1]);
    }
}

/* Open floor, on which every cell has this weight. */
static struct walk_query weighted_walk(struct context *context, int32_t rows, int32_t cols,
                                       uint32_t weight)
{
    struct maze *maze = canvas_new(context, &(struct random){0}, rows, cols).maze;
    MUST(maze_create_weights(maze, MAX_WEIGHT));
    maze->heaviest = MAX_WEIGHT;
    for (size_t i = 0; i < (size_t)grid_area(&maze->grid); i++)
        maze_set_weight(maze, i, weight);
    return (struct walk_query){
        .maze = maze, .walker = walker_of_size(1), .movement = {DIAGONAL_ALWAYS, 7e-6}};
}

TEST(a_fine_surcharge_counts_on_a_large_maze_with_one_heavy_cell)
{
    struct context *context = fresh_context();
    struct walk_query walk = weighted_walk(context, 4096, 4096, 1);
    maze_set_weight(walk.maze, 0, MAX_WEIGHT);
    walk.start = (struct cell){200, 0};
    walk.goal = (struct cell){200, 200};
    struct walk_result result;
    MUST(walk_solve(context, &walk, &result));
    MUST(result.time == 200 && result.route.diagonal_ticks == 0);
}

TEST(a_fine_surcharge_counts_on_a_route_whose_keys_outgrow_a_word)
{
    struct context *context = fresh_context();
    struct walk_query walk = weighted_walk(context, 5, 20001, MAX_WEIGHT);
    walk.goal = (struct cell){3, 20000};
    struct walk_result result;
    MUST(walk_solve(context, &walk, &result));
    assert_int_equal(result.time, INT64_C(20000) * MAX_WEIGHT);
    assert_int_equal(result.route.diagonal_ticks, 3 * MAX_WEIGHT);
}

TEST(a_query_that_was_late_leaves_a_shared_maze_fit_for_the_next)
{
    for (enum diagonal diagonal = DIAGONAL_NEVER; diagonal <= DIAGONAL_ALWAYS; diagonal++) {
        struct context *context = fresh_context();
        const struct canvas canvas = canvas_new(context, &(struct random){0}, 900, 900);
        const struct walk_query walk = {.maze = canvas.maze,
                                        .walker = walker_of_size(1),
                                        .goal = {899, 899},
                                        .movement.diagonal = diagonal};
        canvas.maze->is_shared = true;
        for (int64_t left = EFFORT_BETWEEN_LOOKS; left > 0; left -= EFFORT_BETWEEN_LOOKS / 8) {
            struct walk_result result;
            MUST(walk_solve(context, &walk, &result));
            assert_int_equal(result.time, diagonal ? 899 : 2 * 899);

            struct context item;
            context_init_within(&item, context);
            deadline_shorten(&item.deadline, 0, DEADLINE_OF_OPTION);
            item.effort = EFFORT_BETWEEN_LOOKS - left / 8;
            MUST(!walk_solve(&item, &walk, &result) || result.time == (diagonal ? 899 : 2 * 899));
            context_release(&item);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mix_of_rules),
        cmocka_unit_test(each_search_alone),
        cmocka_unit_test(the_searches_agree_on_larger_mazes),
        cmocka_unit_test(detours_find_what_dijkstra_finds),
        cmocka_unit_test(a_labyrinth_with_loops_is_not_flooded_again_and_again),
        cmocka_unit_test(ink_under_the_same_rules),
        cmocka_unit_test(the_fast_searches_agree_with_the_general_one),
        cmocka_unit_test(a_short_query_costs_the_same_on_a_larger_maze),
        cmocka_unit_test(a_fine_surcharge_counts_on_a_large_maze_with_one_heavy_cell),
        cmocka_unit_test(a_fine_surcharge_counts_on_a_route_whose_keys_outgrow_a_word),
        cmocka_unit_test(a_query_that_was_late_leaves_a_shared_maze_fit_for_the_next),
    };
    return RUN_TESTS(tests);
}
