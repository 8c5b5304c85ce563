#include "judge/from_sample/sample.h"

#include "judge/from_sample/promises.h"
#include "judge/from_sample/symbols.h"
#include "judge/from_sample/test_file.h"
#include "judge/words.h"

bool sample_refuse_layout(struct context *context, const char *what)
{
    return FAIL(&context->report, CAUSE(BAD_SHAPE),
                "No tests can be written in the layout of this sample, as %s. A sample is plain "
                "text, with one symbol or number for each cell or one pair to a line, and only "
                "whole numbers above and below them.",
                what);
}

bool sample_refuse_rule(struct context *context, const char *option, const char *what)
{
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option),
                "No tests can be written for %s.", what);
}

int form_find_symbol(const struct test_form *form, enum part part)
{
    for (int i = 0; i < form->symbol_count; i++)
        if (form->symbols[i].part == part)
            return i;
    return -1;
}

bool form_has_costs(const struct test_form *form)
{
    for (int i = 0; i < form->symbol_count; i++)
        if (form->symbols[i].ticks > 1)
            return true;
    return false;
}

bool number_varies(const struct test_form *form, enum number_name name)
{
    switch (name) {
    case NUMBER_START_ROW:
    case NUMBER_START_COL:
        return form->start.style == END_NUMBERS;
    case NUMBER_GOAL_ROW:
    case NUMBER_GOAL_COL:
        return form->goal.style == END_NUMBERS;
    case NUMBER_TIME:
        return form->is_ink && !form->counts_regions;
    case NUMBER_BREAKS:
        return !form->is_ink;
    case NUMBER_COUNT:
        return form->body >= BODY_WALL_PAIRS;
    default:
        return name <= NUMBER_LAYERS;
    }
}

bool problem_lacks_route(struct context *context, const struct problem *problem, bool *lacks)
{
    struct problem endless = *problem;
    if (problem->task == TASK_INK && problem->ink.time != NEVER) {
        endless.ink.time = NEVER;
        endless.ink.wants_arrivals = false;
        if (!problem_solve(context, &endless))
            return false;
    }
    *lacks = problem_falls_short(context, &endless);
    return !context->is_late;
}

static bool check_symbols(struct context *context, const struct test_form *form)
{
    if (!form->separator)
        return sample_refuse_layout(context, "one column does not show what stands between cells");
    if (form_find_symbol(form, PART_FLOOR) < 0)
        return sample_refuse_rule(
            context, "floor",
            "a sample without floor. Add a cell of it, or give its symbol as " CURE("floor="));
    const bool is_plain_walk = !form->is_ink && !form->rule_count && !form_has_costs(form);
    return !is_plain_walk || form->body != BODY_CELLS || form_has_walls(form) ||
           sample_refuse_rule(
               context, "wall",
               "a sample without walls. Add one, or give their symbol as " CURE("wall="));
}

static void note_measures(const struct test_case *test, struct range *shown, struct sample *sample)
{
    const struct symbol *symbols = sample->form.symbols;
    for (int i = 0; i < MEASURE_CASES; i++)
        shown[i] = (struct range){MIN(shown[i].least, test->measures[i]),
                                  MAX(shown[i].most, test->measures[i])};
    sample->form.oddities |= test->oddities;
    sample->corner_gaps[0] |= symbols[test->cells[0]].open_sides;
    sample->corner_gaps[1] |= symbols[test->cells[grid_area(&test->floor) - 1]].open_sides;
}

/* Fills in what the sample has had no place for. False if one is too long. */
static bool complete_frames(struct frames *frames)
{
    frames->pair = frames->pair.data ? frames->pair : slice_of("0 0");
    frames->ending = slice_drop_any(frames->ending, WHITE_SPACE);
    if (frames->gaps[GAP_OF_CASES] < 0)
        frames->gaps[GAP_OF_CASES] =
            MAX(frames->gaps[GAP_AFTER_COUNT], frames->gaps[GAP_BEFORE_ENDING]);
    return frames->above.size + frames->below.size + frames->pair.size + frames->ending.size <=
           MAX_FRAME;
}

/* Its frames, and the range of each measure. */
static bool measure_cases(struct context *context, struct sample *sample, struct range *shown)
{
    for (int i = 0; i < MEASURE_CASES; i++)
        shown[i] = (struct range){INT64_MAX, INT64_MIN};
    shown[MEASURE_CASES] = (struct range){sample->case_count, sample->case_count};
    struct test_reader reader = test_reader_begin(context, &sample->form, sample->text);
    for (struct test_case test; test_reader_next(&reader, &test);
         arena_release(&context->scratch)) {
        if (reader.count == 1)
            memcpy(sample->numbers, test.numbers, sizeof sample->numbers);
        note_measures(&test, shown, sample);
    }
    sample->form.frames = reader.seen;
    if (context->is_late || context->arena.account->refusal)
        return false;
    return (!reader.fault && reader.count == sample->case_count &&
            complete_frames(&sample->form.frames)) ||
           sample_refuse_layout(context,
                                "it has labels, quotes or lines that tests would not have");
}

static bool check_written_alike(struct context *context, struct sample *sample)
{
    struct test_form *form = &sample->form;
    struct buffer text = {.account = context->arena.account};
    struct test_reader reader = test_reader_begin(context, form, sample->text);
    test_write_opening(form, sample->case_count, &text);
    for (struct test_case test; test_reader_next(&reader, &test); arena_release(&context->scratch))
        test_write_case(context, form, &test, reader.count == 1, &text);
    test_write_ending(form, &text);
    form->is_loose = !slice_equal(buffer_slice(&text), sample->text);
    const bool is_alike = words_equal(context, buffer_slice(&text), sample->text);
    const bool is_written = !text.failed && !context->is_late && !context->arena.account->refusal;
    buffer_release(&text);
    return is_written &&
           (is_alike ||
            sample_refuse_layout(context,
                                 "it has padding or numbers that would not be written so again"));
}

bool sample_study(struct context *context, struct sample *sample)
{
    struct test_form *form = &sample->form;
    struct range shown[MEASURE_COUNT] = {0};
    form->line_end = slice_has(sample->text, '\r') ? "\r\n" : "\n";
    symbols_settle(sample);
    if (!check_symbols(context, form) || !measure_cases(context, sample, shown) ||
        !check_written_alike(context, sample))
        return false;

    for (int i = 0; i < form->numbers.count; i++)
        if (!number_varies(form, form->numbers.of[i]))
            report_warning(&context->report, WARNING_ASSUMED,
                           "The sample has a number that plays no part in solving it. Every test "
                           "has it just as the sample does.");
    return promises_settle(context, shown, sample);
}
