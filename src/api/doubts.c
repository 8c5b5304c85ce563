#include "api/doubts.h"

#include "api/trials.h"

static const struct guess *guess_of(const struct outcome *outcome)
{
    return &outcome->choice.reading.guess;
}

static bool first_stands_out(const struct outcomes *outcomes)
{
    const struct outcome *first = outcomes->items;
    for (const struct outcome *outcome = first; outcome < first + outcomes->count; outcome++) {
        const bool is_as_likely =
            guess_of(first)->evidence - guess_of(outcome)->evidence <= EVIDENCE_TOSS_UP;
        if (is_as_likely &&
            (guess_of(outcome)->standing == STANDING_UNSAFE || !outcomes_agree(first, outcome)))
            return false;
    }
    return outcomes->count && first->has_route;
}

/* In the error, or else those with a route in `warning`. */
static void offer(struct report *report, struct warning *warning, const struct outcomes *outcomes,
                  bool tells_answers)
{
    struct choices *choices = &report->choices;
    choices->first_is_suggested = first_stands_out(outcomes);
    const char *lead = warning ? " These other readings have a route:" : " These readings work:";
    for (size_t i = 0; i < outcomes->count && choices->count < MAX_CHOICES; i++) {
        const struct outcome *outcome = &outcomes->items[i];
        if (warning && !outcome->has_route)
            continue;
        choices->items[choices->count++] = outcome->choice;
        if (report->channel != CHANNEL_PAGE &&
            report_extend(report, warning, "%s %s%s%s.", lead, outcome->choice.reading.options,
                          tells_answers ? " gives " : "", tells_answers ? outcome->number : ""))
            lead = " Or";
    }
    if (warning)
        warning->has_choices = choices->count > 0;
}

/* The last that may tell why there is no route, or NULL. */
static struct warning *find_blame(struct report *report)
{
    for (size_t i = report->warning_count; i-- > 0;)
        if (report->warnings[i].code != WARNING_SKIPPED_TEXT)
            return &report->warnings[i];
    return NULL;
}

static bool is_rival(const struct outcome *outcome)
{
    return guess_of(outcome)->standing >=
           (outcome->has_route ? STANDING_CHALLENGER : STANDING_RIVAL);
}

/* `own` is NULL if the request's own reading does not work. */
static bool takes_over(const struct outcome *other, const struct outcome *own)
{
    if (guess_of(other)->standing == STANDING_FALLBACK)
        return other->has_route && !(own && own->has_route);
    return is_rival(other) && !own;
}

enum resolution doubts_resolve(struct context *context, const struct operation *operation,
                               const struct input *input, void *state, struct reading *other)
{
    struct report *report = &context->report;
    struct outcome own = {0};
    const bool own_works = state && outcome_of(context, operation->pose(state), &own);
    if (context->is_late || context->arena.account->refusal || (state && report->error.code))
        return RESOLVED_BY_ERROR;
    struct warning *const blame = state && !own.has_route ? find_blame(report) : NULL;
    if (state && !blame && !doubts_are_open(&report->doubts, own.has_route))
        return RESOLVED_AS_READ;

    struct outcomes outcomes;
    trials_run(context, operation, input, &outcomes);
    for (const struct outcome *outcome = outcomes.items; outcome < outcomes.items + outcomes.count;
         outcome++) {
        if (takes_over(outcome, own_works ? &own : NULL)) {
            *other = outcome->choice.reading;
            return RESOLVED_BY_OTHER_READING;
        }
        if (is_rival(outcome) && !outcomes_agree(outcome, &own))
            report_error(
                report, CAUSE(AMBIGUOUS),
                "It may be that %s, and that gives another answer. Say how the file is meant.",
                guess_of(outcome)->meaning);
    }
    if (report->error.code || blame)
        offer(report, report->error.code ? NULL : blame, &outcomes, !operation->is_for_contestants);
    return report->error.code ? RESOLVED_BY_ERROR : RESOLVED_AS_READ;
}
