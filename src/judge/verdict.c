#include "judge/verdict.h"

#include <stdarg.h>
#include <stdio.h>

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

static bool find_mistakes(struct context *context, const struct problem *problem,
                          struct ruling *ruling)
{
    struct mistake_answers wrong = {0};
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
    const struct cell goal = problem->walk.goal;
    if (replay->end == REPLAY_ENDLESS)
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The number is right, but the route is far longer than a fastest one.");
    if (!cell_equal(replay->cell, goal))
        return rule(
            ruling, VERDICT_WRONG_ANSWER,
            "The number is right, but the route ends at [%d, %d], not on the goal [%d, %d].",
            replay->cell.row, replay->cell.col, goal.row, goal.col);
    if (replay->time != problem->walked.time)
        return rule(ruling, VERDICT_WRONG_ANSWER,
                    "The number is right, but the route takes %lld ticks, not %s. Every move and "
                    "every wait is one tick.",
                    (long long)replay->time, problem->answer.text);
    return rule(ruling, VERDICT_ACCEPTED,
                "The answer is %s, and the route is legal and takes that long.",
                problem->answer.text);
}

static bool rule_on_number(const struct problem *problem, struct ruling *ruling)
{
    const char *const expected = problem->answer.text;
    const char *const hint = ruling->mistakes ? " A known mistake gives exactly your number." : "";
    int64_t number = 0;
    slice_to_integer(ruling->printed.number, &number);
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
                : number < time
                    ? "Your time is too early, so your search allows a move that the rules do not."
                    : "Your time is too late, so your search misses a legal move or wait.",
                hint);
}

bool judge_output(struct context *context, const struct problem *problem, struct slice output,
                  struct ruling *ruling)
{
    *ruling = (struct ruling){0};
    const struct contestant_output *printed = &ruling->printed;
    if (!contestant_output_read(context, output, !problem->is_ink, &ruling->printed))
        return false;
    if (printed->flaw)
        return rule(ruling, VERDICT_BAD_FORMAT, "%s Print one whole number%s.", printed->flaw,
                    problem->is_ink ? " and nothing else"
                                    : ", and after it, if you wish, a route such as R1W4D2");

    ruling->has_wrong_number = !slice_is(printed->number, problem->answer.text);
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
    return rule(ruling, VERDICT_ACCEPTED, "The answer is %s.", problem->answer.text);
}
