/* prefer, fire, breaks and regions, against simulations that try everything, a tick at a time. */
#include "rules/replay.h"
#include "rules/search.h"
#include "rules/table.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/naive.h"
#include "support/shapes.h"

enum { LONGEST = 14, MOST_CELLS = 40 * 40, UNKNOWN = 1 << 28 };

static struct cell cell_at(const struct grid *grid, int32_t index)
{
    return (struct cell){index / grid->cols, index % grid->cols};
}

static bool is_goal(const struct walk_query *walk, struct cell cell)
{
    for (size_t i = 0; i < walk->goals.count; i++)
        if (cell_equal(walk->goals.items[i], cell))
            return true;
    return false;
}

static struct problem random_problem(struct context *context, struct random *random)
{
    struct problem problem = {.walk = random_walk(context, random, LONGEST)};
    struct walk_query *walk = &problem.walk;
    MUST(grid_area(&walk->maze->grid) <= MOST_CELLS &&
         VEC_PUSH(&context->arena, &walk->goals, walk->goal));
    for (int more = random_chance(random, 40) ? random_between(random, 1, 4) : 0; more > 0; more--)
        MUST(VEC_PUSH(&context->arena, &walk->goals, random_cell(random, &walk->maze->grid)));
    walk->walker = walker_of_size(1);
    walk->has_goal_list = walk->wants_route = true;
    walk->maze->is_shared = random_chance(random, 30);
    return problem;
}

/* The route is legal by the replay, and ends on a goal at the time that is told. */
static void expect_replayed(struct context *context, const struct problem *problem)
{
    struct replay replay;
    if (problem->walked.time == NO_ROUTE)
        return;
    MUST(replay_route(context, walk_board(context, &problem->walk), problem->walk.start,
                      problem->walked.route.legs, false, &replay));
    MUST(replay.end == REPLAY_LEGAL && replay.route.ticks == problem->walked.time);
    MUST(cell_equal(replay.cell, problem->walked.goal) && is_goal(&problem->walk, replay.cell));
}

/* For each cell, the fewest walls with which the walker can be there, and whether it burns. */
struct moment {
    int32_t walls[MOST_CELLS];
    bool burns[MOST_CELLS];
};

static void tick(const struct walk_query *walk, struct moment *moment)
{
    const struct grid *grid = &walk->maze->grid;
    const struct moment before = *moment;
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const bool is_floor = grid_is_floor(grid, cell_at(grid, i));
        moment->walls[i] = UNKNOWN;
        for (enum direction direction = UP; direction <= RIGHT; direction++) {
            const struct cell from = cell_move(cell_at(grid, i), direction, 1);
            if (!grid_contains(grid, from))
                continue;
            moment->burns[i] |= is_floor && before.burns[grid_index(grid, from)];
            moment->walls[i] =
                MIN(moment->walls[i], before.walls[grid_index(grid, from)] + !is_floor);
        }
        if (moment->burns[i] || moment->walls[i] > rule_set_wall_allowance(walk->rules))
            moment->walls[i] = UNKNOWN;
    }
}

static struct moment first_moment(const struct walk_query *walk)
{
    const struct grid *grid = &walk->maze->grid;
    struct moment moment = {0};
    for (int32_t i = 0; i < grid_area(grid); i++)
        moment.walls[i] = cell_equal(cell_at(grid, i), walk->start) ? 0 : UNKNOWN;
    for (int32_t i = 0; walk->rules->features && i < grid_area(grid); i++)
        moment.burns[i] = walk->rules->features->codes[i];
    return moment;
}

static int64_t naive_time(const struct walk_query *walk)
{
    const struct grid *grid = &walk->maze->grid;
    struct moment moment = first_moment(walk);
    for (int64_t time = 0; time <= grid_area(grid); time++, tick(walk, &moment))
        for (size_t i = 0; i < walk->goals.count; i++)
            if (moment.walls[grid_index(grid, walk->goals.items[i])] < UNKNOWN)
                return time;
    return NO_ROUTE;
}

/* Whether a route stays legal, by the same simulation. */
static bool naive_allows(const struct walk_query *walk, struct slice legs)
{
    const struct grid *grid = &walk->maze->grid;
    struct moment moment = first_moment(walk);
    struct cell cell = walk->start;
    uint32_t walls = 0;
    for (struct leg leg; leg_take(&legs, &leg);) {
        for (; leg.count; leg.count--) {
            tick(walk, &moment);
            cell = cell_move(cell, leg.direction, 1);
            if (!grid_contains(grid, cell) || moment.burns[grid_index(grid, cell)] ||
                (walls += !grid_is_floor(grid, cell)) > rule_set_wall_allowance(walk->rules))
                return false;
        }
    }
    return true;
}

static const struct rule_set *random_hazard(struct random *random, const struct grid *grid)
{
    static const uint32_t breaks[] = {1, 1, 2, 3, 7, 1000};
    static uint8_t codes[MOST_CELLS];
    static struct feature_map fires;
    static struct rule_set rules;
    rules = (struct rule_set){
        NULL,
        1,
        {{&breaks_rule, .number = breaks[random_between(random, 0, COUNT_OF(breaks) - 1)]}}};
    if (random_chance(random, 50))
        return &rules;
    rules = (struct rule_set){&fires, 1, {{.rule = &fire_rule}}};
    fires = (struct feature_map){memset(codes, 0, sizeof codes), 0, {[1] = {.rule = &fire_rule}}};
    for (int count = random_between(random, 0, 3); count > 0; count--, fires.count++) {
        const struct cell cell = random_cell(random, grid);
        codes[grid_index(grid, cell)] = grid_is_floor(grid, cell);
    }
    return &rules;
}

TEST(fire_and_breaks)
{
    int changed = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        struct context *context = fresh_context();
        struct random random = {seed};
        struct problem problem = random_problem(context, &random);
        MUST(problem_solve(context, &problem));
        const int64_t plain = problem.walked.time;
        problem.walk.rules = random_hazard(&random, &problem.walk.maze->grid);
        MUST(problem_solve(context, &problem));
        EXPECT(problem.walked.time == naive_time(&problem.walk), "seed %d", (int)seed);
        MUST(naive_allows(&problem.walk, problem.walked.route.legs));
        expect_replayed(context, &problem);
        changed += problem.walked.time != plain;

        char legs[4];
        char *end = legs;
        for (size_t i = 0; i < sizeof legs; i++) {
            const enum direction direction = (enum direction)random_between(&random, UP, RIGHT);
            end = leg_pack(
                end, (struct leg){.direction = direction, .count = random_between(&random, 1, 2)});
        }
        struct replay replay;
        MUST(replay_route(context, problem.walked.board, problem.walk.start,
                          (struct slice){legs, sizeof legs}, false, &replay));
        EXPECT((replay.end == REPLAY_LEGAL) ==
                   naive_allows(&problem.walk, (struct slice){legs, sizeof legs}),
               "seed %d", (int)seed);
    }
    assert_in_range(changed, 200, 1300);
}

static int64_t general_time(struct context *context, const struct walk_query *walk, int64_t until)
{
    struct board_query query = board_query_from(cells_of_one(&walk->start));
    struct board_result result;
    struct replay replay;
    query.goals = walk_goals(walk);
    query.wants_route = true;
    query.until = until;
    const struct board *board = walk_board(context, walk);
    MUST(board && board_search(context, board, &query, &result));
    MUST(replay_route(context, board, walk->start, result.route.legs, false, &replay));
    MUST(result.time == NO_ROUTE ||
         (replay.end == REPLAY_LEGAL && replay.route.ticks == result.time &&
          cell_equal(replay.cell, result.goal)));
    return result.time;
}

/* The seeds take the tile searches, jump points, both searches by cell, and the rounds. */
TEST(the_short_cuts_agree_with_the_general_search)
{
    for (uint64_t seed = 0; seed < 1200; seed++) {
        struct context *context = fresh_context();
        struct random random = {seed};
        struct walk_query walk = random_walk(context, &random, seed % 10 ? 30 : 150);
        const struct rule_set rules = {
            NULL, 1, {{&breaks_rule, .number = random_between(&random, 1, 6)}}};
        walk.walker = walker_of_size(seed % 4 == 1 ? 2 : 1);
        walk.rules = seed % 4 ? NULL : &rules;
        walk.movement.diagonal = walk.rules
                                     ? DIAGONAL_NEVER
                                     : (enum diagonal)random_between(&random, 0, DIAGONAL_ALWAYS);
        walk.maze->is_shared = random_chance(&random, 50);
        MUST(seed % 4 != 2 || maze_create_weights(walk.maze, 9));
        for (size_t i = 0; walk.maze->weights && i < (size_t)grid_area(&walk.maze->grid); i++)
            maze_set_weight(walk.maze, i, (uint32_t)random_between(&random, 1, 9));

        struct walk_result fast;
        MUST(walk_solve(context, &walk, &fast));
        EXPECT(general_time(context, &walk, fast.time == NO_ROUTE ? NEVER : fast.time) == fast.time,
               "seed %d", (int)seed);
        MUST(general_time(context, &walk, fast.time - 1) == NO_ROUTE);
    }
}

/* The best way on from a cell that was entered in some direction: its time, then its turns. */
struct outlook {
    int32_t time;
    int32_t turns;
};

static struct outlook outlook_by(const struct walk_query *walk,
                                 struct outlook (*outlooks)[DIRECTION_COUNT], struct cell cell,
                                 int entry, enum direction way)
{
    const struct cell next = cell_move(cell, way, 1);
    if (!naive_fits(&walk->maze->grid, next, walk->walker.sizes[0]))
        return (struct outlook){UNKNOWN, 0};
    const struct outlook after = outlooks[grid_index(&walk->maze->grid, next)][way];
    return (struct outlook){after.time + (int32_t)maze_weight(walk->maze, next),
                            after.turns + (entry != (int)way)};
}

static bool is_better(struct outlook a, struct outlook b)
{
    return a.time < UNKNOWN && (a.time < b.time || (a.time == b.time && a.turns < b.turns));
}

static void relax_outlooks(const struct walk_query *walk,
                           struct outlook (*outlooks)[DIRECTION_COUNT])
{
    const struct grid *grid = &walk->maze->grid;
    for (int32_t i = 0; i < grid_area(grid) * DIRECTION_COUNT; i++)
        outlooks[i / 4][i % 4] =
            (struct outlook){is_goal(walk, cell_at(grid, i / 4)) ? 0 : UNKNOWN, 0};
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < grid_area(grid) * 16; i++) {
            const struct outlook outlook = outlook_by(walk, outlooks, cell_at(grid, i / 16),
                                                      i / 4 % 4, (enum direction)(i % 4));
            if (is_better(outlook, outlooks[i / 16][i / 4 % 4])) {
                outlooks[i / 16][i / 4 % 4] = outlook;
                changed = true;
            }
        }
    }
}

static void expect_preferred(const struct walk_query *walk, struct slice legs)
{
    static struct outlook outlooks[MOST_CELLS][DIRECTION_COUNT];
    relax_outlooks(walk, outlooks);
    struct outlook best = {UNKNOWN, 0};
    for (enum direction way = UP; way <= RIGHT; way++)
        if (is_better(outlook_by(walk, outlooks, walk->start, -1, way), best))
            best = outlook_by(walk, outlooks, walk->start, -1, way);

    struct cell cell = walk->start;
    int32_t count = 0;
    for (struct leg leg; leg_take(&legs, &leg); count++) {
        for (; leg.count && walk->preference.kind == PREFER_ORDER;
             leg.count--, cell = cell_move(cell, leg.direction, 1)) {
            const enum direction *way = walk->preference.order;
            while (outlook_by(walk, outlooks, cell, 0, *way).time !=
                   outlooks[grid_index(&walk->maze->grid, cell)][0].time)
                way++;
            MUST(*way == leg.direction);
        }
    }
    MUST(walk->preference.kind == PREFER_ORDER || count == best.turns);
}

TEST(preferences)
{
    int routes = 0;
    for (uint64_t seed = 0; seed < 800; seed++) {
        struct context *context = fresh_context();
        struct random random = {seed};
        struct problem problem = random_problem(context, &random);
        struct walk_query *walk = &problem.walk;
        walk->walker = walker_of_size(seed % 7 ? 1 : 2);
        MUST(seed % 3 || maze_create_weights(walk->maze, 3));
        for (size_t i = 0; walk->maze->weights && i < (size_t)grid_area(&walk->maze->grid); i++)
            maze_set_weight(walk->maze, i, (uint32_t)random_between(&random, 1, 3));
        MUST(problem_solve(context, &problem));
        const int64_t plain = problem.walked.time;

        walk->preference.kind = seed % 2 ? PREFER_ORDER : PREFER_STRAIGHT;
        for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
            const int32_t place = random_between(&random, 0, i);
            walk->preference.order[i] = walk->preference.order[place];
            walk->preference.order[place] = (enum direction)i;
        }
        MUST(problem_solve(context, &problem) && problem.walked.time == plain);
        expect_replayed(context, &problem);
        if (plain > 0)
            expect_preferred(walk, problem.walked.route.legs);
        routes += plain > 0;
    }
    assert_in_range(routes, 200, 800);
}

/* Each cell takes the least label of its neighbours, until nothing changes. */
static void label_regions(const struct grid *grid, bool by_corners, int32_t *labels)
{
    for (int32_t i = 0; i < grid_area(grid); i++)
        labels[i] = i;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < grid_area(grid) * WITH_DIAGONALS; i++) {
            const struct cell next = cell_move(cell_at(grid, i / 8), (enum direction)(i % 8), 1);
            if ((by_corners || i % 8 <= RIGHT) && naive_fits(grid, next, 1) &&
                naive_fits(grid, cell_at(grid, i / 8), 1) &&
                labels[grid_index(grid, next)] < labels[i / 8]) {
                labels[i / 8] = labels[grid_index(grid, next)];
                changed = true;
            }
        }
    }
}

TEST(regions)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct context *context = fresh_context();
        struct random random = {seed};
        struct canvas canvas =
            canvas_new(context, &random, 1 + (int32_t)(seed % 11), 1 + (int32_t)(seed % 70));
        canvas_sprinkle(&canvas, random_between(&random, 200, 1000), false);
        struct problem problem = {.task = TASK_INK,
                                  .ink = {canvas.maze, .counts_regions = true, .time = NEVER,
                                          .diagonal = (enum diagonal)(seed / 3 % 4)}};
        MUST(problem_solve(context, &problem));

        int32_t labels[MOST_CELLS] = {0};
        int32_t sizes[MOST_CELLS] = {0};
        int32_t largest = 0;
        size_t count = 0;
        label_regions(&canvas.grid, problem.ink.diagonal == DIAGONAL_ALWAYS, labels);
        for (int32_t i = 0; i < grid_area(&canvas.grid); i++) {
            sizes[labels[i]] += grid_is_floor(&canvas.grid, cell_at(&canvas.grid, i));
            count += labels[i] == i && sizes[i];
            largest = MAX(largest, sizes[labels[i]]);
        }
        EXPECT(problem.ink.sources.count == count && problem.inked.largest_region == largest,
               "seed %d", (int)seed);
        MUST(problem.inked.cells == (uint64_t)maze_count_floor(context, canvas.maze));
    }
}

TEST(more_breaks_than_a_direct_way_needs_cost_no_more)
{
    struct context *context = fresh_context();
    struct canvas canvas = canvas_new(context, &(struct random){1}, 201, 201);
    canvas_serpentine(&canvas, 1, false);
    struct rule_set rules = {NULL, 1, {{&breaks_rule, .number = 99}}};
    const struct walk_query walk = {canvas.maze, walker_of_size(1), .goal = {200, 200},
                                    .rules = &rules};
    struct walk_result result;
    int64_t efforts[2];
    for (int i = 0; i < 2; i++, rules.of[0].number = MAX_TICKS) {
        efforts[i] = -context->effort;
        MUST(walk_solve(context, &walk, &result) && result.time == 400);
        efforts[i] += context->effort;
    }
    assert_in_range(efforts[1], 0, (uint64_t)efforts[0] * 11 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fire_and_breaks),
        cmocka_unit_test(the_short_cuts_agree_with_the_general_search),
        cmocka_unit_test(preferences),
        cmocka_unit_test(regions),
        cmocka_unit_test(more_breaks_than_a_direct_way_needs_cost_no_more),
    };
    return RUN_TESTS(tests);
}
