/* No rule opens a cliff: the effort that the searches count stays near that of plain ink. */
#include "solve/ink.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/shapes.h"

enum { SIDE = 801 };

enum shape { OPEN, ROCKS, SHUT, LABYRINTH, SERPENTINE };

static struct walk_query walk_across(struct context *context, enum shape shape)
{
    struct canvas canvas = canvas_new(context, &(struct random){1}, SIDE, SIDE);
    if (shape == LABYRINTH)
        canvas_labyrinth(&canvas, 1);
    else if (shape == SERPENTINE)
        canvas_serpentine(&canvas, 1, false);
    else if (shape != OPEN)
        canvas_sprinkle(&canvas, 200, false);
    for (int32_t i = 0; i < SIDE && shape == SHUT; i++)
        grid_set(&canvas.grid, (struct cell){SIDE - 9, i}, false);
    for (int32_t i = 0; i < 25; i++) {
        grid_set(&canvas.grid, (struct cell){i / 5, i % 5}, true);
        grid_set(&canvas.grid, (struct cell){SIDE - 1 - i / 5, SIDE - 1 - i % 5}, true);
    }
    return (struct walk_query){.maze = canvas.maze,
                               .walker = walker_of_size(1),
                               .start = {2, 2},
                               .goal = {SIDE - 3, SIDE - 3}};
}

static int64_t effort_of_walk(struct context *context, const struct walk_query *walk)
{
    const int64_t before = context->effort;
    MUST(walk_solve(context, walk, &(struct walk_result){0}));
    return context->effort - before;
}

static int64_t effort_of_ink(struct context *context, struct walk_query *walk,
                             enum diagonal diagonal)
{
    const int64_t before = context->effort;
    const struct ink_query ink = {
        .maze = walk->maze, .sources = {&walk->start, 1, 1}, .time = NEVER, .diagonal = diagonal};
    MUST(ink_solve(context, &ink, &(struct ink_result){0}));
    return context->effort - before;
}

TEST(each_rule_costs_about_what_ink_does)
{
    static const struct {
        enum shape shape;
        struct movement movement;
        int64_t k;
        bool has_two_goals;
        bool wants_closest;
        int percent; /* of plain ink, at most */
    } cases[] = {
        {OPEN, .has_two_goals = true, .percent = 25},
        {OPEN, {DIAGONAL_ALWAYS, 0}, .percent = 25},
        {OPEN, {DIAGONAL_ONE_CORNER, 0.4}, .percent = 25},
        {OPEN, {DIAGONAL_NO_CORNERS, 0}, .k = 10, .percent = 50},
        {ROCKS, {DIAGONAL_NO_CORNERS, 0}, .percent = 200},
        {ROCKS, {DIAGONAL_ALWAYS, 0}, .k = 1000, .percent = 300},
        {SHUT, {DIAGONAL_NO_CORNERS, 0.4}, .percent = 100},
        {SHUT, .wants_closest = true, .percent = 200},
        {LABYRINTH, {DIAGONAL_ONE_CORNER, 0}, .percent = 200},
        {SERPENTINE, {DIAGONAL_ALWAYS, 0}, .has_two_goals = true, .percent = 200},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct context *context = fresh_context();
        struct walk_query walk = walk_across(context, cases[i].shape);
        walk.movement = cases[i].movement;
        walk.walker = cases[i].k ? walker_of_contest(cases[i].k) : walk.walker;
        walk.goals = (struct cells){(struct cell[]){walk.goal, {SIDE - 1, SIDE - 1}}, 2, 2};
        walk.has_goal_list = cases[i].has_two_goals;
        walk.wants_closest = cases[i].wants_closest;

        const int64_t ink = effort_of_ink(context, &walk, DIAGONAL_NEVER);
        const int64_t percent = 100 * effort_of_walk(context, &walk) / ink;
        EXPECT(percent <= cases[i].percent, "case %zu takes %d%%", i, (int)percent);
        EXPECT(effort_of_ink(context, &walk, walk.movement.diagonal) <= 2 * ink, "case %zu", i);
    }
}

TEST(the_closest_cell_to_a_start_that_is_shut_in_is_found_at_once)
{
    struct context *context = fresh_context();
    struct walk_query walk = walk_across(context, OPEN);
    const int64_t ink = effort_of_ink(context, &walk, DIAGONAL_NEVER);
    for (int32_t i = 0; i <= 4; i++) {
        grid_set(&walk.maze->grid, (struct cell){4, i}, false);
        grid_set(&walk.maze->grid, (struct cell){i, 4}, false);
    }
    for (int32_t col = 0; col < SIDE; col++)
        MUST(VEC_PUSH(&context->arena, &walk.goals, (struct cell){SIDE / 2, col}));
    walk.maze->is_shared = walk.has_goal_list = walk.wants_closest = true;
    effort_of_walk(context, &walk);
    assert_in_range(effort_of_walk(context, &walk), 0, (uint64_t)ink / 50);
}

TEST(many_queries_on_a_labyrinth_leave_its_dead_ends_alone)
{
    struct context *context = fresh_context();
    struct walk_query walk = walk_across(context, LABYRINTH);
    walk.movement.diagonal = DIAGONAL_ALWAYS;
    int64_t efforts[2] = {0};
    for (int is_shared = 0; is_shared < 2; is_shared++) {
        walk.maze->is_shared = is_shared;
        effort_of_walk(context, &walk);
        efforts[is_shared] = effort_of_walk(context, &walk);
    }
    assert_in_range(efforts[1], 0, (uint64_t)efforts[0] * 9 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_costs_about_what_ink_does),
        cmocka_unit_test(the_closest_cell_to_a_start_that_is_shut_in_is_found_at_once),
        cmocka_unit_test(many_queries_on_a_labyrinth_leave_its_dead_ends_alone),
    };
    return RUN_TESTS(tests);
}
