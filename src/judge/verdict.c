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
    /* A search that finds no route often prints nothing, or the infinity that it began with. */
    const bool may_mean_no_route =
        !problem->is_ink && problem->walked.time != NO_ROUTE &&
        (ruling->is_empty || (ruling->has_wrong_number && printed_number(ruling) >= 1e9));
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        if (wrong.tried >> mistake & 1 &&
            ((may_mean_no_route && wrong.answers[mistake] == NO_ROUTE) ||
             slice_is_nocase(ruling->printed.number,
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

static bool rule_on_route(struct context *context, const struct problem *problem,
                          struct ruling *ruling)
{
    const struct replay *replay = &ruling->replay;
    const struct cell goal = problem->walked.goal;
    if (replay->end == REPLAY_ENDLESS)
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The number is right, but the route is far longer than a fastest one.");
    if (!walk_is_goal(context, &problem->walk, replay->cell))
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
                    "The number is right, but the route takes %lld ticks.%s",
                    (long long)replay->time,
                    problem->walk.maze->weights ? "" : " Every move and every wait is one tick.");
    return rule(ruling, VERDICT_ACCEPTED,
                "The answer is right, and the route is legal and takes that long.");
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
        return rule(ruling, VERDICT_WRONG_ANSWER, "The number is not right.%s", hint);
    if (problem->is_ink)
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The answer is %s: the cells that are at most `time` ticks from a source, each "
                    "counted once.%s",
                    problem->answer, hint);
    if (problem->walked.time == NO_ROUTE)
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The goal cannot be reached%s, so the answer is -1.%s",
                    shrinks(problem) ? " at any size" : "", hint);

    const double number = printed_number(ruling);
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

bool judge_output(struct context *context, const struct problem *problem, struct judging judging,
                  struct slice output, struct ruling *ruling)
{
    output = slice_trim(utf8_skip_bom(output));
    *ruling = (struct ruling){.is_empty = !output.size};
    const struct contestant_output *printed = &ruling->printed;
    const struct movement movement = problem->walk.movement;
    const struct output_syntax syntax = {movement.surcharge > 0, !problem->is_ink,
                                         movement.diagonal};
    if (!contestant_output_read(context, output, syntax, &ruling->printed))
        return false;

    ruling->has_wrong_number =
        !printed->flaw &&
        (problem_has_cost(problem) ? !is_near(printed_number(ruling), problem->walked.cost)
                                   : !slice_is_nocase(printed->number, problem->answer));
    if ((ruling->has_wrong_number || ruling->is_empty || judging.diagnoses) &&
        !find_mistakes(context, problem, ruling))
        return false;
    if (printed->flaw)
        return rule(ruling, VERDICT_BAD_FORMAT, "%s Print one number%s.%s", printed->flaw,
                    problem->is_ink       ? " and nothing else"
                    : judging.needs_route ? ", and after it a route such as R1W4D2"
                                          : ", and after it, if you wish, a route such as R1W4D2",
                    ruling->is_empty ? hint_of(ruling) : "");

    if (printed->legs.size &&
        !replay_route(context, &problem->walk, printed->legs, &ruling->replay))
        return false;
    if (ruling->replay.end == REPLAY_FAULT)
        return rule_on_fault(problem, ruling);
    if (ruling->has_wrong_number)
        return rule_on_number(problem, judging, ruling);
    if (printed->legs.size)
        return rule_on_route(context, problem, ruling);

    /* A route of no steps cannot be printed. */
    if (judging.needs_route && problem->walked.time > 0)
        return rule(ruling, VERDICT_BAD_FORMAT,
                    "The number is right, but a route such as R1W4D2 must follow it.");
    return rule(ruling, VERDICT_ACCEPTED, "The answer is %s.",
                judging.hides_answer ? "right" : problem->answer);
}
