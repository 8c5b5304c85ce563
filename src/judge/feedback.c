#include "judge/feedback.h"

static enum sentence tell_answer(const struct problem *problem, const struct print_form *form)
{
    if (problem->task == TASK_INK)
        return problem->ink.counts_regions ? SAY_REGIONS_ARE : SAY_INK_IS;
    if (problem->walked.time == NO_ROUTE)
        return form->otherwise.count ? SAY_NO_ROUTE_IN_FORM : SAY_NO_ROUTE_EXISTS;
    if (form->usual.fields >> FIELD_CELLS & 1)
        return form->usual.fields >> FIELD_TIME & 1 ? SAY_TIME_AND_POSITIONS_ARE
                                                    : SAY_POSITIONS_ARE;
    return problem_has_cost(problem) && !form->usual.count ? SAY_COST_IS : SAY_TIME_IS;
}

/* For a wrong number that nothing else explains. */
static enum sentence compare_with_answer(const struct problem *problem,
                                         const struct print_form *form, const struct claims *claims)
{
    if (problem->task == TASK_INK || problem->walked.time == NO_ROUTE)
        return SAY_NOTHING;
    const double number = claimed_number(claims);
    if (number < 0)
        return problem->walk.walker.count > 1 ? SAY_ROUTE_EXISTS_BY_WAITING : SAY_ROUTE_EXISTS;
    const double right =
        problem_has_cost(problem) ? problem->walked.cost : (double)problem->walked.time;
    return form->usual.count ? SAY_NOTHING : number < right ? SAY_TOO_SMALL : SAY_TOO_LARGE;
}

enum { MAX_SENTENCES = 4 };

static void choose_sentences(const struct problem *problem, const struct print_form *form,
                             const struct ruling *ruling, struct audience audience,
                             enum sentence sentences[MAX_SENTENCES])
{
    const bool is_wrong = ruling->claims.has_wrong_number;
    const bool is_unexplained =
        ruling->reason == SAY_WRONG_NUMBER || ruling->reason == SAY_NOT_THE_ANSWER;
    sentences[0] = ruling->reason;
    sentences[1] = ruling->advice;
    if (ruling->reason == SAY_IS_RIGHT && !ruling->case_number &&
        audience_is_told_number(audience, form)) {
        sentences[0] = SAY_ANSWER_IS;
    } else if (is_wrong && audience.may_know_answer && is_unexplained) {
        sentences[0] = tell_answer(problem, form);
        sentences[1] = compare_with_answer(problem, form, &ruling->claims);
    } else if (is_wrong && audience.may_know_answer) {
        sentences[2] = tell_answer(problem, form);
    }
    if (ruling->mistakes && (is_wrong || ruling->is_empty))
        sentences[3] = SAY_KNOWN_MISTAKE;
}

void feedback_write(const struct problem *problem, const struct print_form *form,
                    const struct ruling *ruling, struct audience audience,
                    struct feedback *feedback)
{
    static const enum sentence verdicts[] = {[VERDICT_ACCEPTED] = SAY_ACCEPTED,
                                             [VERDICT_WRONG_ANSWER] = SAY_WRONG_ANSWER,
                                             [VERDICT_BAD_FORMAT] = SAY_BAD_FORMAT};
    const struct summary summary = problem_summary(problem);
    struct blanks blanks = {0};
    ruling_set_blanks(ruling, form, audience.language, &blanks);
    blank_set(&blanks, "fastest", "%" PRId64, summary.time);
    blank_set(&blanks, "positions", "%" PRIu64, summary.cells);
    blank_set(&blanks, "answer", "%s", problem->answer);
    blank_set(&blanks, "verdict", "%s",
              sentence_table[verdicts[ruling->verdict]].in[audience.language]);

    struct buffer headline = buffer_over(feedback->headline, sizeof feedback->headline);
    sentence_add(audience_is_told_number(audience, form) ? SAY_HEADLINE_WITH_ANSWER
                                                         : verdicts[ruling->verdict],
                 audience.language, &blanks, &headline);
    buffer_string(&headline);

    enum sentence sentences[MAX_SENTENCES] = {0};
    choose_sentences(problem, form, ruling, audience, sentences);
    struct buffer detail = buffer_over(feedback->detail, sizeof feedback->detail);
    if (ruling->case_number && ruling->verdict != VERDICT_ACCEPTED)
        sentence_add(SAY_IN_CASE, audience.language, &blanks, &detail);
    for (int i = 0; i < MAX_SENTENCES; i++)
        sentence_add(sentences[i], audience.language, &blanks, &detail);
    buffer_string(&detail);
}
