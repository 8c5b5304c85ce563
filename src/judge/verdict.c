#include "judge/verdict.h"
#include "wire/token.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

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
    return problem->is_ink ? !problem->ink.diagonal
                           : movement_is_plain(problem->walk.movement, problem->walk.maze) &&
                                 !problem->walk.has_goal_list;
}

/* A cost is right to one part in a million. */
static bool is_near(double number, double cost)
{
    return number >= cost * (1 - 1e-6) && number <= cost * (1 + 1e-6);
}

static double printed_number(const struct ruling *ruling)
{
    struct slice text = ruling->printed.number;
    return token_take(&text).number;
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
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        if (wrong.tried >> mistake & 1 &&
            slice_is(ruling->printed.number, numeral_of_integer(wrong.answers[mistake]).text))
            ruling->mistakes |= 1U << mistake;
    return true;
}

static bool rule_on_fault(struct ruling *ruling)
{
    const struct illegal_move *fault = &ruling->replay.fault;
    return rule(ruling, VERDICT_WRONG_ANSWER,
                "The move at time %lld to [%d, %d] is not legal: the body has size %d then, and "
                "there it would cover a wall or hang over the edge. %s",
                (long long)fault->time, fault->cell.row, fault->cell.col, fault->size,
                fault->opens_at == NEVER ? "It does not fit there at any size."
                : fault->opens_at == fault->time + 1
                    ? "One more tick of waiting was needed: a move is tested with the size "
                      "at its departure, not at its arrival."
                    : "It fits there only after it has shrunk, so wait or go round.");
}

static bool rule_on_route(const struct problem *problem, struct ruling *ruling)
{
    const struct replay *replay = &ruling->replay;
    const struct cell goal = problem->walked.goal;
    if (replay->end == REPLAY_ENDLESS)
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The number is right, but the route is far longer than a fastest one.");
    if (!walk_is_goal(&problem->walk, replay->cell))
        return rule(
            ruling, VERDICT_WRONG_ANSWER,
            "The number is right, but the route ends at [%d, %d], not on the goal [%d, %d].",
            replay->cell.row, replay->cell.col, goal.row, goal.col);
    const double cost =
        (double)replay->time + problem->walk.movement.surcharge * (double)replay->diagonal_ticks;
    if (problem_has_cost(problem) && !is_near(cost, problem->walked.cost))
        return rule(ruling, VERDICT_WRONG_ANSWER, "The number is right, but the route costs %.8f.",
                    cost);
    if (!problem_has_cost(problem) && replay->time != problem->walked.time)
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The number is right, but the route takes %lld ticks, not %s. Every move and "
                    "every wait is one tick.",
                    (long long)replay->time, problem->answer);
    return rule(ruling, VERDICT_ACCEPTED,
                "The answer is %s, and the route is legal and takes that long.", problem->answer);
}

static bool rule_on_number(const struct problem *problem, struct ruling *ruling)
{
    const char *const expected = problem->answer;
    const char *const hint = ruling->mistakes ? " A known mistake gives exactly your number." : "";
    const double number = printed_number(ruling);
    const int64_t time = problem->is_ink ? 0 : problem->walked.time;
    if (problem->is_ink)
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The answer is %s: the cells that are at most `time` steps from a source, each "
                    "counted once.%s",
                    expected, hint);
    if (time == NO_ROUTE)
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The goal cannot be reached at any size, so the answer is -1.%s", hint);
    return rule(ruling, VERDICT_WRONG_ANSWER, "The fastest time is %s. %s%s", expected,
                number < 0
                    ? "There is a route: remember that the body may wait until it has shrunk."
                : number < (problem_has_cost(problem) ? problem->walked.cost : (double)time)
                    ? "Your time is too early, so your search allows a move that the rules do not."
                    : "Your time is too late, so your search misses a legal move or wait.",
                hint);
}

bool judge_output(struct context *context, const struct problem *problem, struct slice output,
                  struct ruling *ruling)
{
    *ruling = (struct ruling){0};
    const struct contestant_output *printed = &ruling->printed;
    const struct movement movement = problem->walk.movement;
    const struct output_syntax syntax = {movement.surcharge > 0, !problem->is_ink,
                                         movement.diagonal};
    if (!contestant_output_read(context, output, syntax, &ruling->printed))
        return false;
    if (printed->flaw)
        return rule(ruling, VERDICT_BAD_FORMAT, "%s Print one whole number%s.", printed->flaw,
                    problem->is_ink ? " and nothing else"
                                    : ", and after it, if you wish, a route such as R1W4D2");

    ruling->has_wrong_number = problem_has_cost(problem)
                                   ? !is_near(printed_number(ruling), problem->walked.cost)
                                   : !slice_is(printed->number, problem->answer);
    if ((ruling->has_wrong_number && !find_mistakes(context, problem, ruling)) ||
        (printed->legs.size &&
         !replay_route(context, &problem->walk, printed->legs, &ruling->replay)))
        return false;
    if (ruling->replay.end == REPLAY_FAULT)
        return rule_on_fault(ruling);
    if (ruling->has_wrong_number)
        return rule_on_number(problem, ruling);
    if (printed->legs.size)
        return rule_on_route(problem, ruling);
    return rule(ruling, VERDICT_ACCEPTED, "The answer is %s.", problem->answer);
}
