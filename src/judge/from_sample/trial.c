#include "judge/from_sample/trial.h"

#include "judge/from_sample/test_file.h"
#include "render/answer_text.h"

struct hearing {
    struct trial *trial;
    struct test_case *cases; /* NULL for the sample */
    int heard;
    bool has_failed; /* as opposed to the reading, which may just refuse a candidate */
    struct buffer input;
    struct buffer output;
    struct test test;
};

/* A tiny file can be read in another way than it was meant. */
static bool is_as_drawn(struct context *context, const struct problem *problem,
                        const struct test_case *drawn)
{
    const struct summary summary = problem_summary(problem);
    const struct maze *maze = summary.maze;
    if (!maze || maze->grid.rows != drawn->rows || maze->grid.cols != drawn->cols ||
        !context_spend(context, grid_bytes(&drawn->floor) / 8) ||
        memcmp(maze->grid.bits, drawn->floor.bits, grid_bytes(&drawn->floor)) != 0)
        return false;
    if (problem_counts_regions(problem))
        return true;
    const bool has_its_goals =
        summary.goals.count == drawn->goals.count &&
        (!summary.goals.count || cell_equal(summary.goals.items[0], drawn->goals.items[0]));
    return summary.starts.count == drawn->starts.count && summary.starts.count &&
           cell_equal(summary.starts.items[0], drawn->starts.items[0]) && has_its_goals &&
           summary.walker.sizes[0] == 1;
}

static bool check_case(struct context *context, const struct problem *problem,
                       struct hearing *hearing)
{
    struct trial *trial = hearing->trial;
    const struct test_form *form = &trial->order->sample->form;
    trial->serves = hearing->heard < trial->count &&
                    is_as_drawn(context, problem, &hearing->cases[hearing->heard]);
    bool lacks_route = false;
    if (!trial->serves)
        return true;
    if (!problem_lacks_route(context, problem, &lacks_route))
        return false;

    const enum requirement requirement = trial->briefs[hearing->heard].requirement;
    const bool may_lack_route = requirement == REQUIRE_DEFEATS && form->oddities & HAS_NO_ROUTE;
    trial->serves = may_lack_route || lacks_route == (requirement == REQUIRE_NO_ROUTE);
    return !trial->serves || requirement != REQUIRE_WINDING || form->is_ink ||
           walk_winds(context, problem, &trial->serves);
}

/* The list of tests shows the first case's answer, and the largest size. */
static bool note_answer(struct context *context, const struct judged_problem *judged,
                        struct hearing *hearing)
{
    const struct grid *grid = &problem_maze(&judged->problem)->grid;
    struct test *test = &hearing->test;
    if (!hearing->heard)
        slice_to_integer(slice_of(judged->problem.answer), &test->answer);
    if (grid_area(grid) > test->measures[0].value * test->measures[1].value) {
        test->measures[0].value = grid->rows;
        test->measures[1].value = grid->cols;
    }
    const bool is_written =
        answer_text_write(context, &judged->judging.form, &judged->problem, &hearing->output);
    buffer_add_char(&hearing->output, '\n');
    return is_written && !hearing->output.failed;
}

static bool hear_case(struct context *context, void *state, bool is_last, void *visitor)
{
    const struct judged_problem *judged = state;
    struct hearing *hearing = visitor;
    struct trial *trial = hearing->trial;
    (void)is_last;
    hearing->has_failed =
        (hearing->cases && !check_case(context, &judged->problem, hearing)) ||
        (trial->serves &&
         (!rivals_try(context, &trial->order->rivals, trial->wanted, judged, &trial->defeats) ||
          (trial->keeps && !note_answer(context, judged, hearing))));
    hearing->heard++;
    return trial->serves && !hearing->has_failed;
}

static bool keeps_promises(const struct test_form *form, const struct test_case *test,
                           enum requirement requirement)
{
    const bool is_thin = MIN(test->measures[MEASURE_ROWS], test->measures[MEASURE_COLS]) == 1;
    const bool is_trivial = test->oddities & IS_TRIVIAL;
    return !test->fault && test_case_find_excess(form, test) == MEASURE_CASES &&
           !test_case_forbidden_oddities(form, test) &&
           (requirement == REQUIRE_TRIVIAL ? is_trivial : is_thin || !is_trivial);
}

static bool write_input(struct context *context, struct hearing *hearing)
{
    struct trial *trial = hearing->trial;
    const struct sample *sample = trial->order->sample;
    hearing->cases = arena_take(&context->arena, (size_t)trial->count, sizeof *hearing->cases);
    test_write_opening(&sample->form, trial->count, &hearing->input);
    for (int i = 0; hearing->cases && i < trial->count && trial->serves; i++) {
        if (!candidate_draw(context, sample, trial->briefs[i], &hearing->cases[i]))
            return false;
        trial->serves =
            keeps_promises(&sample->form, &hearing->cases[i], trial->briefs[i].requirement);
        if (trial->serves)
            test_write_case(context, &sample->form, &hearing->cases[i], !i, &hearing->input);
    }
    test_write_ending(&sample->form, &hearing->input);
    hearing->test.input = buffer_slice(&hearing->input);
    trial->serves = trial->serves && !test_set_has(trial->set, hearing->test.input);
    return hearing->cases && !hearing->input.failed && !context->is_late;
}

static bool keep(struct hearing *hearing)
{
    const struct trial *trial = hearing->trial;
    const int64_t largest = trial->order->sample->form.limits[MEASURE_COLS].most;
    struct test *test = &hearing->test;
    const int64_t side = MAX(test->measures[0].value, test->measures[1].value);
    test->output = buffer_slice(&hearing->output);
    test->size = test->is_sample ? 0 : (int64_t)test->input.size;
    test->subtask = 1 + (side > largest / 6) + (side > largest / 3);
    test->defeats = trial->defeats;
    return test_set_add(trial->set, *test);
}

static bool hear(struct context *context, struct hearing *hearing)
{
    struct trial *trial = hearing->trial;
    const struct sample_order *order = trial->order;
    if (trial->briefs && !write_input(context, hearing))
        return false;
    if (!trial->serves)
        return true;
    if (!order->read(context, order->reader, hearing->test.input, hear_case, hearing)) {
        trial->serves = false;
        return trial->briefs && !hearing->has_failed && !context->is_late &&
               !context->arena.account->refusal;
    }
    trial->serves = !trial->briefs || hearing->heard == trial->count;
    return !trial->serves || !trial->keeps || keep(hearing);
}

static bool attempt(struct context *context, void *state)
{
    struct trial *trial = state;
    struct hearing hearing = {trial, .input.account = context->arena.account,
                              .output.account = context->arena.account,
                              .test = {trial->order->sample->text, .is_sample = !trial->briefs,
                                       .measures = {{"rows", 0}, {"cols", 0}}}};
    const bool is_heard = hear(context, &hearing);
    buffer_release(&hearing.input);
    buffer_release(&hearing.output);
    return is_heard;
}

bool trial_run(struct trial *trial)
{
    trial->serves = true;
    trial->defeats = 0;
    if (trial->keeps && trial->order->lists_defeats)
        trial->wanted = (1U << trial->order->rivals.count) - 1;
    return test_set_attempt(trial->set, attempt, trial);
}
