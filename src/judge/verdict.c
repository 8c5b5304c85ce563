#include "judge/verdict.h"

#include "judge/template_read.h"
#include "render/answer_text.h"

static bool rule(struct ruling *ruling, enum verdict verdict, enum sentence reason)
{
    ruling->verdict = verdict;
    ruling->reason = reason;
    return true;
}

static bool has_contest_moves(const struct problem *problem)
{
    return problem->is_ink
               ? !problem->ink.diagonal
               : movement_is_plain(problem->walk.movement, problem->walk.maze) &&
                     !problem->walk.has_goal_list && !twist_changes_time(&problem->walk.twist);
}

static bool find_mistakes(struct context *context, const struct problem *problem,
                          struct ruling *ruling)
{
    struct mistake_answers wrong = {0};
    if (!has_contest_moves(problem))
        return true;
    if (!problem->is_ink && !mistakes_of_walk(context, &problem->walk, &wrong))
        return false;
    if (problem->is_ink && !problem->ink.maze &&
        !mistakes_on_plane(context, &problem->ink.points, problem->ink.time, &wrong))
        return false;
    /* A search that finds no route often prints nothing, or the infinity that it began with. */
    const bool may_mean_no_route = !problem->is_ink && problem->walked.time != NO_ROUTE &&
                                   (ruling->is_empty || (ruling->claims.has_wrong_number &&
                                                         claimed_number(&ruling->claims) >= 1e9));
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        if (wrong.tried >> mistake & 1 &&
            ((may_mean_no_route && wrong.answers[mistake] == NO_ROUTE) ||
             slice_is_nocase(ruling->claims.printed.number,
                             numeral_of_integer(wrong.answers[mistake]).text)))
            ruling->mistakes |= 1U << mistake;
    return true;
}

static bool shrinks(const struct problem *problem)
{
    return problem->walk.walker.count > 1;
}

static bool rule_on_fault(const struct problem *problem, struct ruling *ruling)
{
    const struct illegal_move *fault = &ruling->replay.fault;
    if (ruling->replay.obstacle != OBSTACLE_WALL)
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    ruling->replay.obstacle == OBSTACLE_FIRE ? SAY_MEETS_FIRE : SAY_NO_BREAKS_LEFT);
    if (shrinks(problem))
        ruling->advice = fault->opens_at == NEVER             ? SAY_NEVER_FITS
                         : fault->opens_at == fault->time + 1 ? SAY_FITS_A_TICK_LATER
                                                              : SAY_FITS_LATER;
    const bool is_one_cell = problem->walk.walker.sizes[0] == 1;
    return rule(ruling, VERDICT_WRONG_ANSWER,
                problem->walk.movement.diagonal ? SAY_CUTS_PAST_WALL
                : is_one_cell                   ? SAY_HITS_WALL
                                                : SAY_COVERS_WALL);
}

static int64_t count_legs(struct context *context, struct slice legs)
{
    int64_t count = 0;
    for (struct leg leg; context_spend(context, 2) && leg_take(&legs, &leg);)
        count++;
    return count;
}

/* For a route that is legal and fastest. */
static bool rule_on_choice(struct context *context, const struct problem *problem,
                           struct ruling *ruling)
{
    const struct slice own = problem->walked.route.legs;
    const struct slice legs = ruling->claims.printed.legs;
    if (problem->walk.twist.kind == TWIST_ORDER &&
        (legs.size != own.size || memcmp(legs.data, own.data, own.size) != 0))
        return rule(ruling, VERDICT_WRONG_ANSWER, SAY_NOT_FIRST_IN_ORDER);
    if (problem->walk.twist.kind == TWIST_STRAIGHT &&
        count_legs(context, legs) > count_legs(context, own))
        return rule(ruling, VERDICT_WRONG_ANSWER, SAY_NOT_STRAIGHTEST);
    return rule(ruling, VERDICT_ACCEPTED, SAY_ROUTE_IS_RIGHT);
}

/* The next two are for a legal route to a goal. */

static bool rule_on_time(struct context *context, const struct problem *problem,
                         struct ruling *ruling)
{
    const struct slice number = ruling->claims.printed.number;
    if (number.size && !slice_is_nocase(number, numeral_of_integer(ruling->replay.time).text)) {
        ruling->advice = problem->walk.maze->weights ? SAY_NOTHING : SAY_EACH_IS_A_TICK;
        return rule(ruling, VERDICT_WRONG_ANSWER, SAY_TAKES_OTHER_TIME);
    }
    return ruling->replay.time == problem->walked.time && !ruling->claims.has_wrong_number
               ? rule_on_choice(context, problem, ruling)
               : rule(ruling, VERDICT_WRONG_ANSWER, SAY_NOT_FASTEST);
}

static bool rule_on_cost(struct context *context, const struct problem *problem,
                         const struct print_form *form, struct ruling *ruling)
{
    const double cost = replay_cost(&ruling->replay, problem->walk.movement);
    const bool is_cheapest = cost_is_near(cost, problem->walked.cost);
    if (is_cheapest && !ruling->claims.has_wrong_number)
        return rule_on_choice(context, problem, ruling);
    if (!form->usual.count && !claims_rounded(&ruling->claims, cost) &&
        !cost_is_near(claimed_number(&ruling->claims), cost))
        return rule(ruling, VERDICT_WRONG_ANSWER, SAY_HAS_OTHER_COST);
    return rule(ruling, VERDICT_WRONG_ANSWER, is_cheapest ? SAY_IS_ROUNDED : SAY_NOT_CHEAPEST);
}

static bool rule_on_route(struct context *context, const struct problem *problem,
                          const struct print_form *form, struct ruling *ruling)
{
    if (ruling->replay.end == REPLAY_ENDLESS)
        return rule(ruling, VERDICT_WRONG_ANSWER, SAY_ENDLESS);
    if (!walk_is_goal(context, &problem->walk, ruling->replay.cell))
        return rule(ruling, VERDICT_WRONG_ANSWER, SAY_ENDS_ELSEWHERE);
    return problem_has_cost(problem) ? rule_on_cost(context, problem, form, ruling)
                                     : rule_on_time(context, problem, ruling);
}

static bool rule_on_number(const struct problem *problem, const struct print_form *form,
                           struct ruling *ruling)
{
    if (problem_has_cost(problem) && !form->usual.count && !ruling->claims.says_no_route &&
        claims_rounded(&ruling->claims, problem->walked.cost))
        return rule(ruling, VERDICT_WRONG_ANSWER, SAY_IS_ROUNDED);
    if (problem->walk.movement.surcharge > 0 && !print_form_is_given(form) &&
        !slice_has(ruling->claims.printed.number, '.'))
        ruling->advice = SAY_IF_ROUNDED;
    return rule(ruling, VERDICT_WRONG_ANSWER,
                print_form_is_given(form) ? SAY_NOT_THE_ANSWER : SAY_WRONG_NUMBER);
}

/* Every part of the output must tell of the one route that has been accepted. */
static bool rule_on_agreement(struct context *context, const struct problem *problem,
                              const struct print_form *form, struct slice output,
                              struct ruling *ruling)
{
    struct problem claimed = *problem;
    if (form->usual.fields & ROUTE_FIELDS) {
        claimed.walked.time = ruling->replay.time;
        claimed.walked.route =
            (struct route){.legs = ruling->claims.printed.legs, .steps = ruling->replay.steps};
    }
    const struct slice cells = ruling->claims.printed.cells;
    if (cells.size &&
        !slice_is_nocase(cells, numeral_of_integer(claimed.walked.route.steps + 1).text))
        return rule(ruling, VERDICT_WRONG_ANSWER, SAY_HAS_OTHER_CELLS);
    bool agrees = false;
    return output_is_answer(context, form, &claimed, output, &agrees) &&
           (agrees || rule(ruling, VERDICT_WRONG_ANSWER, SAY_PARTS_DISAGREE));
}

/* Ink has one right output. */
static bool judge_ink_by_template(struct context *context, const struct problem *problem,
                                  struct judging judging, struct slice output,
                                  struct ruling *ruling)
{
    const struct print_form *form = &judging.form;
    bool is_right = false;
    if (!output_is_answer(context, form, problem, output, &is_right))
        return false;
    if (is_right)
        return rule(ruling, VERDICT_ACCEPTED, SAY_IS_RIGHT);

    struct contestant_output other = {.flaw = SAY_OTHER_FORM};
    if ((form->usual.count
             ? !template_read(context, &form->usual, 0, problem, output, &ruling->claims.printed)
             : !contestant_output_read(context, output, (struct output_syntax){0},
                                       &ruling->claims.printed)) ||
        (form->otherwise.count &&
         !template_read(context, &form->otherwise, 0, problem, output, &other)))
        return false;
    if (ruling->claims.printed.flaw && other.flaw)
        return rule(ruling, VERDICT_BAD_FORMAT, ruling->claims.printed.flaw);
    return rule(ruling, VERDICT_WRONG_ANSWER, SAY_NOT_THE_ANSWER);
}

static bool rule_on_flaw(const struct problem *problem, struct judging judging,
                         struct ruling *ruling)
{
    if (!print_form_is_given(&judging.form))
        ruling->advice = problem->is_ink       ? SAY_PRINT_NUMBER
                         : judging.needs_route ? SAY_PRINT_NUMBER_AND_ROUTE
                                               : SAY_PRINT_NUMBER_OR_ROUTE;
    return rule(ruling, VERDICT_BAD_FORMAT, ruling->claims.printed.flaw);
}

/* For an output that has been read without a flaw. */
static bool rule_on_claims(struct context *context, const struct problem *problem,
                           struct judging judging, struct ruling *ruling)
{
    const struct contestant_output *printed = &ruling->claims.printed;
    const bool has_route = printed->legs.size || (judging.form.usual.fields & ROUTE_FIELDS &&
                                                  !ruling->claims.says_no_route);
    if (has_route &&
        !replay_route(context, problem, printed->legs, printed->omits_waits, &ruling->replay))
        return false;
    if (ruling->replay.end == REPLAY_FAULT)
        return rule_on_fault(problem, ruling);
    if (printed->misstep)
        return rule(ruling, VERDICT_WRONG_ANSWER, printed->misstep);
    if (has_route)
        return rule_on_route(context, problem, &judging.form, ruling);
    if (ruling->claims.has_wrong_number)
        return rule_on_number(problem, &judging.form, ruling);

    /* A route of no steps cannot be printed. */
    if (judging.needs_route && problem->walked.time > 0)
        return rule(ruling, VERDICT_BAD_FORMAT, SAY_ROUTE_MUST_FOLLOW);
    return rule(ruling, VERDICT_ACCEPTED, SAY_IS_RIGHT);
}

void judging_prepare(const struct judging *judging, struct problem *problem)
{
    answer_text_prepare(&judging->form, problem);
    problem->walk.wants_route |=
        twist_is_preference(&problem->walk.twist) || judging->form.usual.count;
}

bool judge_output(struct context *context, const struct problem *problem, struct judging judging,
                  struct slice output, struct ruling *ruling)
{
    output = slice_trim(utf8_skip_bom(output));
    *ruling = (struct ruling){.is_empty = !output.size};
    if (problem->is_ink && print_form_is_given(&judging.form))
        return judge_ink_by_template(context, problem, judging, output, ruling);
    if (!claims_read(context, problem, &judging.form, output, &ruling->claims))
        return false;
    const bool may_be_contest = !print_form_is_given(&judging.form) || shrinks(problem);
    if (may_be_contest &&
        (ruling->claims.has_wrong_number || ruling->is_empty || judging.diagnoses) &&
        !find_mistakes(context, problem, ruling))
        return false;
    if (ruling->claims.printed.flaw)
        return rule_on_flaw(problem, judging, ruling);
    if (!rule_on_claims(context, problem, judging, ruling))
        return false;
    return ruling->verdict != VERDICT_ACCEPTED || !judging.form.usual.count ||
           ruling->claims.says_no_route ||
           rule_on_agreement(context, problem, &judging.form, output, ruling);
}
