#include "api/trials.h"

#include "api/values.h"
#include "render/answer_text.h"

static bool ends_are_sound(const struct problem *problem)
{
    if (problem->task == TASK_INK)
        return !problem->ink.maze || problem->ink.sources.count;
    const struct grid *grid = &problem->walk.maze->grid;
    return grid_is_floor(grid, problem->walk.start) && grid_is_floor(grid, problem->walked.goal) &&
           !cell_equal(problem->walk.start, problem->walked.goal);
}

/* Ink that is stopped by its time does not tell. */
static bool has_route(const struct problem *problem)
{
    if (problem->task == TASK_WALK)
        return problem->walked.time != NO_ROUTE;
    return !problem->ink.has_goal || problem->ink.time != NEVER ||
           problem->inked.goal_time != NO_ROUTE;
}

bool outcome_of(struct context *context, struct posed_problem posed, struct outcome *outcome)
{
    *outcome = (struct outcome){0};
    if (!posed.problem->answer[0] && !problem_solve(context, posed.problem))
        return false;
    memcpy(outcome->number, posed.problem->answer, sizeof outcome->number);
    outcome->has_route = has_route(posed.problem);

    struct buffer text = buffer_over(outcome->choice.answer, CHOICE_ANSWER_SIZE - 1);
    outcome->choice.has_answer =
        posed.form && answer_text_write(context, posed.form, posed.problem, &text);
    return ends_are_sound(posed.problem) && !context->is_late && !context->report.error.code;
}

bool outcomes_agree(const struct outcome *one, const struct outcome *other)
{
    return strcmp(one->number, other->number) == 0 &&
           strcmp(one->choice.answer, other->choice.answer) == 0;
}

bool doubts_are_open(const struct doubts *doubts, bool has_route)
{
    for (size_t i = 0; i < doubts->count; i++)
        if (doubts->readings[i].guess.standing >=
            (has_route ? STANDING_CHALLENGER : STANDING_FALLBACK))
            return true;
    return false;
}

bool input_take_reading(struct context *context, const struct reading *reading, struct input *input)
{
    struct slice rest;
    if (!context_keep(context, slice_of(reading->options), &rest))
        return false;
    const struct slice all = rest;
    for (struct slice name, text; cure_take(&rest, &name, &text);) {
        const struct option_spec *option = option_named(name);
        struct value *value = &input->options.of[option - option_table];
        *value = (struct value){.given = true};
        if (!value_from_text(context, option, text, value))
            return false;
        if (option->traits & CHANGES_READING)
            input->reading = all;
    }
    return true;
}

struct trials {
    struct context *context;
    const struct operation *operation;
    const struct input *input;
    int64_t deadline;
    size_t waiting_count;
    struct reading waiting[2 * MAX_READINGS];
    struct outcomes *outcomes;
};

static bool share_an_option(const struct reading *one, const struct reading *other)
{
    struct slice value;
    for (struct slice rest = slice_of(one->options), name; cure_take(&rest, &name, &value);)
        for (struct slice others = slice_of(other->options), its; cure_take(&others, &its, &value);)
            if (option_named(name) == option_named(its))
                return true;
    return false;
}

/* A reading that leaves a doubt is not complete. It is tried again with each answer to that. */
static void add_completions(struct trials *trials, const struct reading *reading,
                            const struct doubts *doubts)
{
    for (const struct reading *rest = doubts->readings;
         rest < doubts->readings + doubts->count &&
         trials->waiting_count < COUNT_OF(trials->waiting);
         rest++) {
        struct reading *whole = &trials->waiting[trials->waiting_count];
        whole->guess =
            (struct guess){MIN(reading->guess.standing, rest->guess.standing),
                           reading->guess.evidence + rest->guess.evidence, reading->guess.meaning};
        struct buffer options = buffer_over(whole->options, READING_SIZE);
        buffer_format(&options, "%s%s", reading->options, rest->options);
        trials->waiting_count += *buffer_string(&options) && !share_an_option(reading, rest);
    }
}

static void add_outcome(struct outcomes *outcomes, const struct outcome *outcome)
{
    size_t at = outcomes->count++;
    for (; at && outcomes->items[at - 1].choice.reading.guess.evidence <
                     outcome->choice.reading.guess.evidence;
         at--)
        outcomes->items[at] = outcomes->items[at - 1];
    outcomes->items[at] = *outcome;
}

static void try_reading(struct trials *trials, const struct reading *reading)
{
    struct context trial;
    context_init_within(&trial, trials->context);
    deadline_shorten(&trial.deadline, trials->deadline, DEADLINE_OF_SERVER);

    struct input input = *trials->input;
    struct outcome outcome;
    void *const state = arena_take_zeroed(&trial.arena, 1, trials->operation->state_size);
    const bool is_decoded = state && context_in_time(&trial) &&
                            input_take_reading(&trial, reading, &input) &&
                            trials->operation->decode(&trial, &input, state) && !trial.is_late;
    arena_release(&trial.scratch);
    if (is_decoded && outcome_of(&trial, trials->operation->pose(state), &outcome) &&
        !trial.arena.account->refusal &&
        !doubts_are_open(&trial.report.doubts, outcome.has_route)) {
        outcome.choice.reading = *reading;
        outcome.choice.reading.guess.evidence += outcome.has_route ? EVIDENCE_ROUTE : 0;
        add_outcome(trials->outcomes, &outcome);
    } else {
        add_completions(trials, reading, &trial.report.doubts);
    }
    context_release(&trial);
    trial.arena.account->refusal = ALLOC_OK;
}

static struct reading take_likeliest(struct trials *trials)
{
    struct reading *best = trials->waiting;
    struct reading *const end = trials->waiting + trials->waiting_count--;
    for (struct reading *reading = best; reading < end; reading++)
        best = reading->guess.evidence > best->guess.evidence ? reading : best;
    const struct reading taken = *best;
    memmove(best, best + 1, (size_t)(end - best - 1) * sizeof *best);
    return taken;
}

void trials_run(struct context *context, const struct operation *operation,
                const struct input *input, struct outcomes *outcomes)
{
    /* They leave half of the time for the reply, and do not use it up in a wait for memory. */
    const int64_t now = clock_now();
    const struct doubts *doubts = &context->report.doubts;
    struct trials trials = {context,
                            operation,
                            input,
                            .deadline = now + (deadline_earliest(&context->deadline)->at - now) / 2,
                            .waiting_count = doubts->count,
                            .outcomes = outcomes};
    memcpy(trials.waiting, doubts->readings, doubts->count * sizeof *doubts->readings);
    struct account *account = context->arena.account;
    struct turn *const turn = account->turn;
    account->turn = NULL;

    outcomes->count = 0;
    for (int tried = 0; tried < MAX_TRIALS && trials.waiting_count; tried++) {
        const struct reading reading = take_likeliest(&trials);
        try_reading(&trials, &reading);
    }
    account->turn = turn;
}
