#include "judge/from_sample/requirement.h"

#include "judge/verdict.h"
#include "render/answer_text.h"
#include "solve/twists/breaks.h"

/* Without any one direction, the way must be longer or gone. */
static bool test_winding(struct context *context, const struct walk_query *walk, bool *is_served)
{
    const struct clearance clearance = clearance_of_cell(walk->maze);
    const struct search_query query = {
        .clearance = &clearance, .starts = cells_of_one(&walk->start), .goals = walk->goals};
    struct search_result free;
    if (!breaks_search(context, &query, walk->twist.breaks, ALL_DIRECTIONS, &free))
        return false;
    for (enum direction banned = UP; banned <= RIGHT && *is_served; banned++) {
        struct search_result hindered;
        if (!breaks_search(context, &query, walk->twist.breaks, ALL_DIRECTIONS & ~(1U << banned),
                           &hindered))
            return false;
        *is_served = hindered.time != free.time;
    }
    return true;
}

/* Whether a solution that follows another twist, or none, is rejected. */
static bool test_rival(struct context *context, const struct sample *sample,
                       const struct problem *problem, struct twist twist, bool *is_served)
{
    const struct judging judging = {.form = sample->form};
    struct problem rival = *problem;
    struct slice output;
    struct ruling ruling;
    rival.walk.twist = twist;
    if (!problem_solve(context, &rival) ||
        !answer_text_make(context, &sample->form, &rival, &output) ||
        !judge_output(context, problem, judging, output, &ruling))
        return false;

    /* Under fire, it would be luck if the time were right and just this route wrong. */
    const bool is_about_time = twist_changes_time(&problem->walk.twist);
    *is_served &= ruling.verdict != VERDICT_ACCEPTED &&
                  (!is_about_time || rival.walked.time != problem->walked.time);
    return true;
}

static bool test_twist(struct context *context, const struct sample *sample,
                       const struct problem *problem, bool *is_served)
{
    const struct twist own = problem->walk.twist;
    const enum direction *const order =
        own.kind == TWIST_ORDER ? own.order : (const enum direction[]){DOWN, LEFT, RIGHT, UP};
    const struct twist forward = {TWIST_ORDER, .order = {order[0], order[1], order[2], order[3]}};
    const struct twist backward = {TWIST_ORDER, .order = {order[3], order[2], order[1], order[0]}};
    return test_rival(context, sample, problem, (struct twist){0}, is_served) &&
           (twist_changes_time(&own) ||
            test_rival(context, sample, problem, backward, is_served)) &&
           (own.kind != TWIST_STRAIGHT || test_rival(context, sample, problem, forward, is_served));
}

/* Whether a walker who may arrive together with the fire gets another answer. */
static bool test_tie_with_fire(struct context *context, const struct problem *problem,
                               bool *is_served)
{
    const struct walk_query *walk = &problem->walk;
    const struct ink_query ink = {.maze = walk->maze,
                                  .sources = cells_of_one(&walk->start),
                                  .time = NEVER,
                                  .wants_arrivals = true};
    struct ink_result walker;
    if (!ink_solve(context, &ink, &walker))
        return false;
    bool is_sooner = false;
    for (size_t i = 0; i < walk->goals.count; i++) {
        const size_t goal = grid_index(&walk->maze->grid, walk->goals.items[i]);
        const int32_t time = walker.arrivals[goal];
        is_sooner |= time > 0 && time == problem->walked.burns_at[goal] &&
                     (problem->walked.time == NO_ROUTE || time < problem->walked.time);
    }
    *is_served &= is_sooner;
    return true;
}

/* Any other order has two letters the wrong way round that are neighbours in the right one. So a
 * test that fails each such swap fails all orders. */
static bool test_slips(struct context *context, const struct sample *sample,
                       const struct problem *problem, bool *is_served)
{
    const struct twist own = problem->walk.twist;
    if (own.kind == TWIST_FIRE)
        return test_tie_with_fire(context, problem, is_served);
    if (own.kind == TWIST_BREAKS)
        return test_rival(context, sample, problem,
                          (struct twist){TWIST_BREAKS, .breaks = own.breaks + 1}, is_served);
    for (int i = 1; own.kind == TWIST_ORDER && *is_served && i < DIRECTION_COUNT; i++) {
        struct twist swapped = own;
        swapped.order[i] = own.order[i - 1];
        swapped.order[i - 1] = own.order[i];
        if (!test_rival(context, sample, problem, swapped, is_served))
            return false;
    }
    return true;
}

bool requirement_test(struct context *context, const struct sample *sample,
                      enum requirement requirement, const struct problem *problem, bool *is_served)
{
    if (problem->is_ink) {
        const bool can_fall_short = !problem->counts_regions && sample_has_walls(sample);
        *is_served = requirement != REQUIRE_NO_ROUTE || !can_fall_short ||
                     problem_falls_short(context, problem);
        return true;
    }
    if (requirement_is_about_twist(requirement) && problem->walk.twist.kind != TWIST_NONE) {
        *is_served = true;
        return (requirement != REQUIRE_SLIP || test_slips(context, sample, problem, is_served)) &&
               (!*is_served || test_twist(context, sample, problem, is_served));
    }
    *is_served = (requirement == REQUIRE_NO_ROUTE) == (problem->walked.time == NO_ROUTE);
    return requirement != REQUIRE_WINDING || !*is_served ||
           test_winding(context, &problem->walk, is_served);
}
