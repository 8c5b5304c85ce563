#include "judge/verdict.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "judge/template_read.h"
#include "render/answer_text.h"

__attribute__((format(printf, 3, 4))) static bool rule(struct ruling *ruling, enum verdict verdict,
                                                       const char *format, ...)
{
    ruling->verdict = verdict;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ruling->detail, sizeof ruling->detail, format, arguments);
    va_end(arguments);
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
                    "The move at time %lld to [%d, %d] is not legal: %s.", (long long)fault->time,
                    fault->cell.row, fault->cell.col,
                    ruling->replay.obstacle == OBSTACLE_FIRE
                        ? "the fire gets there no later than the walker"
                        : "that is a wall, and the route has broken as many as it may");
    const char *const advice =
        !shrinks(problem)          ? ""
        : fault->opens_at == NEVER ? " It does not fit there at any size."
        : fault->opens_at == fault->time + 1
            ? " One more tick of waiting was needed: a move is tested with the size at its "
              "departure, not at its arrival."
            : " It fits there only after it has shrunk, so wait or go round.";
    return rule(ruling, VERDICT_WRONG_ANSWER,
                "The move at time %lld to [%d, %d] is not legal: the body has size %d then, and it "
                "would %s a wall or hang over the edge.%s",
                (long long)fault->time, fault->cell.row, fault->cell.col, fault->size,
                problem->walk.movement.diagonal         ? "cover or cut past"
                : problem->walk.maze->unit == UNIT_ROOM ? "cross"
                                                        : "cover",
                advice);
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
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The route is a fastest one, but another comes before it in the order that the "
                    "problem asks for.");
    if (problem->walk.twist.kind == TWIST_STRAIGHT &&
        count_legs(context, legs) > count_legs(context, own))
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The route is a fastest one, but another has fewer turns.");
    return rule(ruling, VERDICT_ACCEPTED,
                "The answer is right, and the route is legal and takes that long.");
}

static bool rule_on_route(struct context *context, const struct problem *problem,
                          struct ruling *ruling)
{
    const struct replay *replay = &ruling->replay;
    const struct cell goal = problem->walked.goal;
    const bool has_number = ruling->claims.printed.number.size;
    const char *const subject = has_number ? "The number is right, but the route" : "The route";
    if (replay->end == REPLAY_ENDLESS)
        return rule(ruling, VERDICT_WRONG_ANSWER, "%s is far longer than a fastest one.", subject);
    if (!walk_is_goal(context, &problem->walk, replay->cell))
        return rule(ruling, VERDICT_WRONG_ANSWER, "%s ends at [%d, %d], not on the goal [%d, %d].",
                    subject, replay->cell.row, replay->cell.col, goal.row, goal.col);

    const double cost =
        (double)replay->time + problem->walk.movement.surcharge * (double)replay->diagonal_ticks;
    const char *const excess = has_number ? "" : ", which is more than it need";
    if (problem_has_cost(problem) && !cost_is_near(cost, problem->walked.cost))
        return rule(ruling, VERDICT_WRONG_ANSWER, "%s costs %.8f%s.", subject, cost, excess);
    if (!problem_has_cost(problem) && replay->time != problem->walked.time)
        return rule(ruling, VERDICT_WRONG_ANSWER, "%s takes %lld ticks%s.%s", subject,
                    (long long)replay->time, excess,
                    problem->walk.maze->weights ? "" : " Every move and every wait is one tick.");
    return rule_on_choice(context, problem, ruling);
}

static const char *hint_of(const struct ruling *ruling)
{
    return ruling->mistakes
               ? " Your output may come from a known mistake, though one test cannot tell for sure."
               : "";
}

static bool rule_on_number(const struct problem *problem, struct judging judging,
                           struct ruling *ruling)
{
    const char *const hint = hint_of(ruling);
    if (judging.hides_answer)
        return rule(ruling, VERDICT_WRONG_ANSWER, "The %s is not right.%s",
                    print_form_is_given(&judging.form) ? "answer" : "number", hint);
    if (problem->counts_regions)
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The answer is %s: the parts of the floor that no step joins.",
                    problem->answer);
    if (problem->is_ink)
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The answer is %s: the cells that are at most `time` ticks from a source, each "
                    "counted once.%s",
                    problem->answer, hint);
    if (problem->walked.time == NO_ROUTE)
        return rule(ruling, VERDICT_WRONG_ANSWER, "The goal cannot be reached%s%s.%s",
                    shrinks(problem) ? " at any size" : "",
                    judging.form.otherwise.count
                        ? ", and the output does not say so in the form that is asked for"
                        : ", so the answer is -1",
                    hint);
    if (judging.form.usual.count && claimed_number(&ruling->claims) >= 0)
        return rule(
            ruling, VERDICT_WRONG_ANSWER, "The fastest time is %lld, over %lld positions.%s",
            (long long)problem->walked.time, (long long)problem->walked.route.steps + 1, hint);

    const double number = claimed_number(&ruling->claims);
    const double right =
        problem_has_cost(problem) ? problem->walked.cost : (double)problem->walked.time;
    const char *const advice =
        number < 0 ? shrinks(problem)
                         ? "There is a route: remember that the body may wait until it has shrunk."
                         : "There is a route."
        : number < right
            ? "Your time is too early, so your search allows a move that the rules do not."
        : shrinks(problem) ? "Your time is too late, so your search misses a legal move or wait."
                           : "Your time is too late, so your search misses a legal move.";
    return rule(ruling, VERDICT_WRONG_ANSWER, "The fastest time is %s. %s%s", problem->answer,
                advice, hint);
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
    bool agrees = false;
    return output_is_answer(context, form, &claimed, output, &agrees) &&
           (agrees || rule(ruling, VERDICT_WRONG_ANSWER,
                           "The parts of the output do not agree with each other."));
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
        return rule(ruling, VERDICT_ACCEPTED, "The answer is right.");

    struct contestant_output other = {.flaw = ""};
    if ((form->usual.count
             ? !template_read(context, &form->usual, 0, problem, output, &ruling->claims.printed)
             : !contestant_output_read(context, output, (struct output_syntax){0},
                                       &ruling->claims.printed)) ||
        (form->otherwise.count &&
         !template_read(context, &form->otherwise, 0, problem, output, &other)))
        return false;
    if (ruling->claims.printed.flaw && other.flaw)
        return rule(ruling, VERDICT_BAD_FORMAT, "%s", ruling->claims.printed.flaw);
    return rule(ruling, VERDICT_WRONG_ANSWER,
                "The output has the right form, but it is not the answer.");
}

static bool rule_on_flaw(const struct problem *problem, struct judging judging,
                         struct ruling *ruling)
{
    const char *const advice =
        judging.form.usual.count ? ""
        : problem->is_ink        ? " Print one number and nothing else."
        : judging.needs_route
            ? " Print one number, and after it a route such as R1W4D2."
            : " Print one number, and after it, if you wish, a route such as R1W4D2.";
    return rule(ruling, VERDICT_BAD_FORMAT, "%s%s%s", ruling->claims.printed.flaw, advice,
                ruling->is_empty ? hint_of(ruling) : "");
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
        return rule(ruling, VERDICT_WRONG_ANSWER, "%s", printed->misstep);
    if (ruling->claims.has_wrong_number)
        return rule_on_number(problem, judging, ruling);
    if (has_route)
        return rule_on_route(context, problem, ruling);

    /* A route of no steps cannot be printed. */
    if (judging.needs_route && problem->walked.time > 0)
        return rule(ruling, VERDICT_BAD_FORMAT,
                    "The number is right, but a route such as R1W4D2 must follow it.");
    return rule(ruling, VERDICT_ACCEPTED, "The answer is %s.",
                judging_tells_answer(&judging) ? problem->answer : "right");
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
