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
    {REQUIRE_TWIST, PATTERN_ROCKS, SIZE_ANY},
    {REQUIRE_ROUTE, PATTERN_LOOPS, SIZE_ANY},
    {REQUIRE_NO_ROUTE, PATTERN_LOOPS, SIZE_ANY},
};

enum {
    REPEATED_SLOTS = 5,
    SMALL_SIDE = 16,
    MEDIUM_SIDE = 300, /* so that a hundred tests fit in memory */
    TRIES_AT_ONE_SIZE = 20,
    MOST_TRIES = 2000,
    TRIES_FOR_SLIPS = 3000, /* after these, a test need only fail a solution without the twist */
    LARGEST_FOR_SLIPS = 60,
    TRIES_AS_PLANNED =
        10, /* of a test that only needs a route. Then any maze of its size will do */
};

struct maker {
    struct context *context;
    const struct sample_order *order;
    struct random random;
    struct test *tests;
    int count;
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
    const struct problem *problem = &maker->order->sample->problem;
    const int32_t largest = slot.requirement == REQUIRE_SLIP ? LARGEST_FOR_SLIPS : MAX_TEST_SIDE;
    const struct cell sides = pick_sides(maker, slot.size, MIN(maker->order->side, largest), tries);
    struct brief brief = {slot.requirement, slot.pattern, sides.row, sides.col};
    if (requirement_is_about_twist(slot.requirement) && problem->walk.twist.kind == TWIST_BREAKS)
        brief.pattern = PATTERN_TREE;
    if (slot.requirement == REQUIRE_SLIP && problem->walk.twist.kind == TWIST_ORDER)
        brief.pattern = PATTERN_PLAZAS;
    if (problem->counts_regions && (slot.pattern == PATTERN_ROCKS || slot.pattern == PATTERN_LOOPS))
        brief.pattern = PATTERN_ISLANDS;
    if (slot.requirement == REQUIRE_ROUTE && tries >= TRIES_AS_PLANNED)
        brief.pattern = PATTERN_LOOPS;
    return brief;
}

static bool is_new(const struct maker *maker, struct slice input)
{
    for (const struct test *test = maker->tests; test < maker->tests + maker->count; test++)
        if (test->input.size == input.size && memcmp(test->input.data, input.data, input.size) == 0)
            return false;
    return true;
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
    if (problem->is_ink)
        return problem->counts_regions || problem->ink.sources.count > 0;
    const bool has_its_fire =
        sample->counts[GLYPH_FIRE] != 1 || problem->walk.twist.fires.count == 1;
    return has_its_fire && problem->walk.walker.sizes[0] == 1 &&
           cell_equal(problem->walk.start, file->start) &&
           (sample->goal == END_EDGE || !cell_equal(file->start, file->goal));
}

/* The problem is solved, in `trial`. */
static bool keep(struct maker *maker, struct context *trial, struct slice input,
                 const struct problem *problem)
{
    struct test *test = &maker->tests[maker->count++];
    struct buffer output = {.account = trial->arena.account};
    const bool is_written = answer_text_write(trial, &maker->order->sample->form, problem, &output);
    buffer_add_char(&output, '\n');
    const bool is_kept = is_written && !output.failed &&
                         context_keep(maker->context, input, &test->input) &&
                         context_keep(maker->context, buffer_slice(&output), &test->output);
    buffer_release(&output);
    test->rows = problem_maze(problem)->grid.rows;
    test->cols = problem_maze(problem)->grid.cols;
    return is_kept && slice_to_integer(slice_of(problem->answer), &test->answer);
}

static bool solve(struct context *trial, const struct sample *sample, struct problem *problem)
{
    judging_prepare(&(struct judging){.form = sample->form}, problem);
    return problem_solve(trial, problem);
}

/* Keeps the candidate if it serves. False if that cannot be told. */
static bool try_candidate(struct maker *maker, struct context *trial, struct brief brief,
                          struct buffer *text)
{
    const struct sample_order *order = maker->order;
    struct test_file file;
    struct grid floor;
    struct problem problem = {0};
    if (!candidate_draw(trial, &maker->random, order->sample, brief, &file, &floor))
        return false;
    test_file_write(trial, order->sample, &file, text);
    if (text->failed || trial->is_late)
        return false;
    if (!order->read(trial, order->reader, buffer_slice(text), &problem))
        return !trial->is_late && !trial->arena.account->refusal;
    if (!is_new(maker, buffer_slice(text)) || !is_as_drawn(order->sample, &problem, &file, &floor))
        return true;

    bool is_served = false;
    return solve(trial, order->sample, &problem) &&
           requirement_test(trial, order->sample, brief.requirement, &problem, &is_served) &&
           (!is_served || keep(maker, trial, buffer_slice(text), &problem));
}

static bool refuse_slot(struct context *context, enum requirement requirement)
{
    static const char *const wanted[] = {
        [REQUIRE_ROUTE] = "that differs from the others",
        [REQUIRE_NO_ROUTE] = "that has no route, or never fills,",
        [REQUIRE_WINDING] = "whose route needs all four directions",
        [REQUIRE_TWIST] = "that fails a solution which ignores prefer, fire or breaks",
    };
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "n"),
                "No test %s was found under these rules and at this size. Give a larger `n=` or "
                "fewer breaks.",
                wanted[requirement]);
}

static bool fill_slot(struct maker *maker, struct slot slot)
{
    const int before = maker->count;
    for (int64_t tries = 0, cells = 0; maker->count == before; tries++) {
        if (slot.requirement == REQUIRE_SLIP && tries == TRIES_FOR_SLIPS) {
            slot.requirement = REQUIRE_TWIST;
            tries = 0;
        }
        if ((slot.requirement != REQUIRE_SLIP && tries == MOST_TRIES) ||
            cells > (int64_t)2 * TRIES_AS_PLANNED * MAX_TEST_SIDE * MAX_TEST_SIDE)
            return refuse_slot(maker->context, slot.requirement);
        const struct brief brief = brief_of(maker, slot, (int)tries);
        cells += (int64_t)brief.rows * brief.cols;

        struct context trial;
        struct buffer text = {.account = maker->context->arena.account};
        context_init_within(&trial, maker->context);
        const bool is_tried = try_candidate(maker, &trial, brief, &text);
        buffer_release(&text);
        context_release(&trial);
        if (!is_tried)
            maker->context->report.error = trial.report.error;
        if (!context_in_time(maker->context) || !is_tried)
            return false;
    }
    return true;
}

bool testpack_for_sample(struct context *context, const struct sample_order *order,
                         struct test *tests)
{
    struct maker maker = {context, order, {order->seed}, tests, 0};
    struct problem problem = order->sample->problem;
    if (!solve(context, order->sample, &problem) ||
        !keep(&maker, context, order->sample->text, &problem))
        return false;
    tests[0].is_sample = true;

    for (size_t index = 0; maker.count < order->count; index++) {
        index -= index == COUNT_OF(slots) ? REPEATED_SLOTS : 0;
        if (!fill_slot(&maker, slots[index]))
            return false;
        for (struct test *test = &tests[maker.count - 1];
             test > tests + 1 && test[-1].input.size > test->input.size; test--) {
            const struct test larger = test[-1];
            test[-1] = *test;
            *test = larger;
        }
    }
    return true;
}
