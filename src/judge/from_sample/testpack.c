/*
 * Candidates are drawn until one meets its requirement. Each is written out and read back by the
 * ordinary reader, so its answer is the one that /solve gives and /check expects for that file.
 */
#include "judge/from_sample/testpack.h"

#include "judge/from_sample/requirement.h"
#include "judge/verdict.h"
#include "render/answer_text.h"

enum size {
    SIZE_TINY,
    SIZE_SMALL,
    SIZE_ANY,
    SIZE_LARGEST,
    SIZE_TALL,
    SIZE_WIDE,
    SIZE_ROW,
    SIZE_COLUMN
};

/* The least pack has the sample and the first nine. After the last, the last few repeat. */
static const struct slot {
    enum requirement requirement;
    enum pattern pattern;
    enum size size;
} slots[] = {
    {REQUIRE_ROUTE, PATTERN_LOOPS, SIZE_LARGEST},
    {REQUIRE_ROUTE, PATTERN_ROCKS, SIZE_TALL},
    {REQUIRE_ROUTE, PATTERN_ROCKS, SIZE_WIDE},
    {REQUIRE_NO_ROUTE, PATTERN_ROCKS, SIZE_SMALL},
    {REQUIRE_NO_ROUTE, PATTERN_ROCKS, SIZE_LARGEST},
    {REQUIRE_WINDING, PATTERN_TREE, SIZE_SMALL},
    {REQUIRE_WINDING, PATTERN_TREE, SIZE_SMALL},
    {REQUIRE_SLIP, PATTERN_ROCKS, SIZE_SMALL},
    {REQUIRE_SLIP, PATTERN_ROCKS, SIZE_SMALL},
    {REQUIRE_ROUTE, PATTERN_OPEN, SIZE_LARGEST},
    {REQUIRE_ROUTE, PATTERN_SERPENTINE, SIZE_LARGEST},
    {REQUIRE_ROUTE, PATTERN_OPEN, SIZE_ROW},
    {REQUIRE_ROUTE, PATTERN_OPEN, SIZE_COLUMN},
    {REQUIRE_ROUTE, PATTERN_OPEN, SIZE_TINY},
    {REQUIRE_ROUTE, PATTERN_ROCKS, SIZE_ANY},
    {REQUIRE_ROUTE, PATTERN_TREE, SIZE_ANY},
    {REQUIRE_RULE, PATTERN_ROCKS, SIZE_ANY},
    {REQUIRE_ROUTE, PATTERN_LOOPS, SIZE_ANY},
    {REQUIRE_NO_ROUTE, PATTERN_LOOPS, SIZE_ANY},
};

enum {
    REPEATED_SLOTS = 5,
    SMALL_SIDE = 16,
    MEDIUM_SIDE = 300, /* so that a hundred tests fit in memory */
    TRIES_AT_ONE_SIZE = 20,
    MOST_TRIES = 2000,
    TRIES_FOR_SLIPS = 3000, /* after these, a test need only fail a solution without the rule */
    LARGEST_FOR_SLIPS = 60,
    TRIES_AS_PLANNED =
        10, /* of a test that only needs a route. Then any maze of its size will do */
};

struct maker {
    struct test_set *set;
    const struct sample_order *order;
    struct random random;
    struct brief brief; /* of the attempt that is under way */
};

/* A small test grows as its tries fail, since a rule may need room. */
static struct cell pick_sides(struct maker *maker, enum size size, int32_t n, int tries)
{
    const int32_t least = maker->order->sample->is_fenced ? 3 : 1;
    const int32_t growth = tries / TRIES_AT_ONE_SIZE;
    const int32_t narrow = MAX(n / 3, least + 1);
    if (size == SIZE_LARGEST ||
        (maker->order->sample->is_square && (size == SIZE_TALL || size == SIZE_WIDE)))
        return (struct cell){n, n};
    if (size == SIZE_TALL || size == SIZE_WIDE)
        return size == SIZE_TALL ? (struct cell){n, narrow} : (struct cell){narrow, n};

    const int32_t usual = size == SIZE_TINY    ? least + 2
                          : size == SIZE_SMALL ? SMALL_SIDE
                                               : MEDIUM_SIDE;
    const int32_t most = MIN(usual + growth * growth, n);
    const int32_t rows = random_between(&maker->random, MAX(most / 2, least + 1), most);
    const int32_t cols = random_between(&maker->random, MAX(most / 2, least + 1), most);
    if (maker->order->sample->is_square)
        return (struct cell){rows, rows};
    return (struct cell){size == SIZE_ROW && !growth ? least : rows,
                         size == SIZE_COLUMN && !growth ? least : cols};
}

static struct brief brief_of(struct maker *maker, struct slot slot, int tries)
{
    const struct sample *sample = maker->order->sample;
    const int32_t largest = slot.requirement == REQUIRE_SLIP ? LARGEST_FOR_SLIPS : MAX_TEST_SIDE;
    const struct cell sides = pick_sides(maker, slot.size, MIN(maker->order->side, largest), tries);
    struct brief brief = {slot.requirement, slot.pattern, sides.row, sides.col};
    if (requirement_is_about_rule(slot.requirement) &&
        rule_set_wall_allowance(sample_rules(sample)))
        brief.pattern = PATTERN_TREE;
    if (slot.requirement == REQUIRE_SLIP && sample_preference(sample) == PREFER_ORDER)
        brief.pattern = PATTERN_PLAZAS;
    if (problem_counts_regions(&sample->problem) &&
        (slot.pattern == PATTERN_ROCKS || slot.pattern == PATTERN_LOOPS))
        brief.pattern = PATTERN_ISLANDS;
    if (slot.requirement == REQUIRE_ROUTE && tries >= TRIES_AS_PLANNED)
        brief.pattern = PATTERN_LOOPS;
    return brief;
}

/* A tiny file can be read in another way than it was meant. */
static bool is_as_drawn(const struct sample *sample, const struct problem *problem,
                        const struct test_file *file, const struct grid *floor)
{
    const struct maze *maze = problem_maze(problem);
    if (!maze || maze->unit != UNIT_CELL || maze->grid.rows != floor->rows ||
        maze->grid.cols != floor->cols ||
        memcmp(maze->grid.bits, floor->bits, grid_bytes(floor)) != 0)
        return false;
    if (problem->task == TASK_INK)
        return problem->ink.counts_regions || problem->ink.sources.count > 0;
    const bool has_its_feature =
        sample->counts[GLYPH_FEATURE] != 1 || problem->walk.rules->features->count == 1;
    return has_its_feature && problem->walk.walker.sizes[0] == 1 &&
           cell_equal(problem->walk.start, file->start) &&
           (sample->goal == END_EDGE || !cell_equal(file->start, file->goal));
}

/* The problem is solved. */
static bool keep(struct maker *maker, struct context *trial, struct slice input,
                 const struct problem *problem)
{
    const struct grid *grid = &problem_maze(problem)->grid;
    const int32_t side = MAX(grid->rows, grid->cols);
    const bool is_sample = !maker->set->count;
    struct test test = {input, .is_sample = is_sample, .size = is_sample ? 0 : (int64_t)input.size,
                        .subtask =
                            1 + (side > maker->order->side / 6) + (side > maker->order->side / 3),
                        .measures = {{"rows", grid->rows}, {"cols", grid->cols}}};
    struct buffer output = {.account = trial->arena.account};
    const bool is_written = answer_text_write(trial, &maker->order->sample->form, problem, &output);
    buffer_add_char(&output, '\n');
    test.output = buffer_slice(&output);
    const bool is_kept = is_written && !output.failed &&
                         slice_to_integer(slice_of(problem->answer), &test.answer) &&
                         test_set_add(maker->set, test);
    buffer_release(&output);
    return is_kept;
}

static bool solve(struct context *trial, const struct sample *sample, struct problem *problem)
{
    judging_prepare(&(struct judging){.form = sample->form}, problem);
    return problem_solve(trial, problem);
}

/* Keeps the candidate if it meets the requirement. False if that cannot be told. */
static bool try_candidate(struct maker *maker, struct context *trial, struct buffer *text)
{
    const struct sample_order *order = maker->order;
    struct test_file file;
    struct grid floor;
    struct problem problem = {0};
    if (!candidate_draw(trial, &maker->random, order->sample, maker->brief, &file, &floor))
        return false;
    test_file_write(trial, order->sample, &file, text);
    if (text->failed || trial->is_late)
        return false;
    if (!order->read(trial, order->reader, buffer_slice(text), &problem))
        return !trial->is_late && !trial->arena.account->refusal;
    if (test_set_has(maker->set, buffer_slice(text)) ||
        !is_as_drawn(order->sample, &problem, &file, &floor))
        return true;

    bool is_met = false;
    return solve(trial, order->sample, &problem) &&
           requirement_test(trial, order->sample, maker->brief.requirement, &problem, &is_met) &&
           (!is_met || keep(maker, trial, buffer_slice(text), &problem));
}

static bool attempt(struct context *trial, void *state)
{
    struct buffer text = {.account = trial->arena.account};
    const bool is_tried = try_candidate(state, trial, &text);
    buffer_release(&text);
    return is_tried;
}

static bool refuse_slot(struct context *context, const struct sample *sample,
                        enum requirement requirement)
{
    static const char *const wanted[] = {
        [REQUIRE_ROUTE] = "that differs from the others",
        [REQUIRE_NO_ROUTE] = "that has no route, or never fills,",
        [REQUIRE_WINDING] = "whose route needs all four directions",
        [REQUIRE_RULE] = "that fails a solution which ignores the rule",
    };
    const struct rule_setting *opener = rule_set_find(sample_rules(sample), RULE_OPENS_WALLS);
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "n"),
                "No test %s was found under these rules and at this size. Give a larger `n=`%s%s.",
                wanted[requirement], opener ? " or fewer " : "",
                opener ? opener->rule->option : "");
}

static bool fill_slot(struct maker *maker, struct slot slot)
{
    const int before = maker->set->count;
    for (int64_t tries = 0, cells = 0; maker->set->count == before; tries++) {
        if (slot.requirement == REQUIRE_SLIP && tries == TRIES_FOR_SLIPS) {
            slot.requirement = REQUIRE_RULE;
            tries = 0;
        }
        if ((slot.requirement != REQUIRE_SLIP && tries == MOST_TRIES) ||
            cells > (int64_t)2 * TRIES_AS_PLANNED * MAX_TEST_SIDE * MAX_TEST_SIDE)
            return refuse_slot(maker->set->context, maker->order->sample, slot.requirement);
        maker->brief = brief_of(maker, slot, (int)tries);
        cells += (int64_t)maker->brief.rows * maker->brief.cols;
        if (!test_set_attempt(maker->set, attempt, maker))
            return false;
    }
    return true;
}

bool testpack_for_sample(const struct sample_order *order, struct test_set *set)
{
    struct maker maker = {set, order, .random = {order->seed}};
    struct problem problem = order->sample->problem;
    if (!solve(set->context, order->sample, &problem) ||
        !keep(&maker, set->context, order->sample->text, &problem))
        return false;
    for (size_t index = 0; set->count < order->count; index++) {
        index -= index == COUNT_OF(slots) ? REPEATED_SLOTS : 0;
        if (!fill_slot(&maker, slots[index]))
            return false;
    }
    test_set_sort(set);
    return true;
}
