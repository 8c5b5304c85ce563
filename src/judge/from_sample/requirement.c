#include "judge/from_sample/requirement.h"

#include "judge/verdict.h"
#include "render/answer_text.h"
#include "rules/search.h"

static bool goes(struct cell offset, enum direction direction)
{
    const struct cell unit = cell_step((struct cell){0}, direction, 1);
    return offset.row * unit.row + offset.col * unit.col > 0;
}

/* Without any one direction, the way must be longer or gone. */
static bool test_winding(struct context *context, const struct problem *problem, bool *is_met)
{
    const struct board *board = walk_board(context, &problem->walk);
    struct board_query query = board_query_from(cells_of_one(&problem->walk.start));
    query.goals = walk_goals(&problem->walk);
    query.until = problem->walked.time;
    for (enum direction banned = UP; board && banned <= RIGHT && *is_met; banned++) {
        struct board hindered = *board;
        hindered.move_count = 0;
        for (int i = 0; i < board->move_count; i++)
            if (!goes(board->moves[i].offset, banned))
                hindered.moves[hindered.move_count++] = board->moves[i];
        struct board_result result;
        if (!board_search(context, &hindered, &query, &result))
            return false;
        *is_met = result.time == NO_ROUTE;
    }
    return board;
}

/* Whether a solution that follows other rules, or another preference, is rejected. */
static bool test_rival(struct context *context, const struct sample *sample,
                       const struct problem *problem, const struct rule_set *rules,
                       struct preference preference, bool *is_met)
{
    const struct judging judging = {.form = sample->form};
    struct problem rival = *problem;
    struct slice output;
    struct ruling ruling;
    rival.walk.rules = rules;
    rival.walk.preference = preference;
    if (!problem_solve(context, &rival) ||
        !answer_text_make(context, &sample->form, &rival, &output) ||
        !judge_output(context, problem, judging, output, &ruling))
        return false;

    /* Under a rule, it would be luck if the time were right and just this route wrong. */
    *is_met &= ruling.verdict != VERDICT_ACCEPTED &&
               (!problem->walk.rules || rival.walked.time != problem->walked.time);
    return true;
}

static bool test_rules(struct context *context, const struct sample *sample,
                       enum requirement requirement, const struct problem *problem, bool *is_met)
{
    const struct preference any = {0};
    const struct rule_set *rules = problem->walk.rules;
    for (int i = 0; *is_met && i < rules->count; i++) {
        struct rule_set slipping = *rules;
        struct rule_set others = *rules;
        slipping.of[i].slips = true;
        memmove(&others.of[i], &others.of[i + 1], (size_t)(--others.count - i) * sizeof *others.of);
        if ((requirement == REQUIRE_SLIP &&
             !test_rival(context, sample, problem, &slipping, any, is_met)) ||
            (*is_met &&
             !test_rival(context, sample, problem, others.count ? &others : NULL, any, is_met)))
            return false;
    }
    return true;
}

/* Any other order has two letters the wrong way round that are neighbours in the right one. So a
 * test that fails each such swap fails all orders. */
static bool test_preference(struct context *context, const struct sample *sample,
                            enum requirement requirement, const struct problem *problem,
                            bool *is_met)
{
    const struct preference own = problem->walk.preference;
    const enum direction *const order =
        own.kind == PREFER_ORDER ? own.order : (const enum direction[]){DOWN, LEFT, RIGHT, UP};
    struct preference rivals[2 + DIRECTION_COUNT] = {
        {0}, {PREFER_ORDER, {order[3], order[2], order[1], order[0]}}};
    int count = 2;
    if (own.kind == PREFER_STRAIGHT)
        rivals[count++] =
            (struct preference){PREFER_ORDER, {order[0], order[1], order[2], order[3]}};
    for (int i = 1; own.kind == PREFER_ORDER && requirement == REQUIRE_SLIP && i < DIRECTION_COUNT;
         i++) {
        rivals[count] = own;
        rivals[count].order[i] = own.order[i - 1];
        rivals[count++].order[i - 1] = own.order[i];
    }
    while (count > 0 && *is_met)
        if (!test_rival(context, sample, problem, NULL, rivals[--count], is_met))
            return false;
    return true;
}

bool requirement_test(struct context *context, const struct sample *sample,
                      enum requirement requirement, const struct problem *problem, bool *is_met)
{
    *is_met = true;
    if (problem->task == TASK_INK) {
        const bool can_fall_short = !problem->ink.counts_regions && sample_has_walls(sample);
        if (requirement == REQUIRE_NO_ROUTE && can_fall_short)
            *is_met = problem_falls_short(context, problem);
        return true;
    }
    if (requirement_is_about_rule(requirement) && problem->walk.rules)
        return test_rules(context, sample, requirement, problem, is_met);
    if (requirement_is_about_rule(requirement) && problem->walk.preference.kind)
        return test_preference(context, sample, requirement, problem, is_met);
    *is_met = (requirement == REQUIRE_NO_ROUTE) == (problem->walked.time == NO_ROUTE);
    return requirement != REQUIRE_WINDING || !*is_met || test_winding(context, problem, is_met);
}
