#include "judge/walk_verdict.h"

#include "judge/words.h"
#include "maze/leg_writer.h"

static void reject(struct ruling *ruling, enum sentence reason)
{
    decide(ruling, VERDICT_WRONG_ANSWER, reason);
}

static enum sentence advice_on_size(const struct illegal_move *fault)
{
    if (fault->opens_at == NEVER)
        return SAY_NEVER_FITS;
    return fault->opens_at == fault->time + 1 ? SAY_FITS_A_TICK_LATER : SAY_FITS_LATER;
}

static void decide_on_fault(const struct board *board, struct ruling *ruling)
{
    if (board->phase_count > 1)
        ruling->advice = advice_on_size(&ruling->replay.fault);
    if (ruling->replay.refused_by)
        reject(ruling, SAY_AGAINST_RULE);
    else if (board->diagonal)
        reject(ruling, SAY_CUTS_PAST_WALL);
    else
        reject(ruling, board->phases[0].size == 1 ? SAY_HITS_WALL : SAY_COVERS_WALL);
}

static int64_t count_legs(struct context *context, struct slice legs)
{
    int64_t count = 0;
    for (struct leg leg; context_spend(context, 2) && leg_take(&legs, &leg);)
        count++;
    return count;
}

/* For a route that is legal and best. */
static void decide_on_choice(struct context *context, const struct solved_walk *walk,
                             struct ruling *ruling)
{
    const struct slice legs = ruling->replay.route.legs;
    if (walk->preference.kind == PREFER_ORDER && !slice_equal(legs, walk->route.legs))
        reject(ruling, SAY_NOT_FIRST_IN_ORDER);
    else if (walk->preference.kind == PREFER_STRAIGHT &&
             count_legs(context, legs) > count_legs(context, walk->route.legs))
        reject(ruling, SAY_NOT_STRAIGHTEST);
    else
        decide(ruling, VERDICT_ACCEPTED, SAY_ROUTE_IS_RIGHT);
}

/* The next three are for a legal route to a goal. */

/* Where any route will do, and this one is not a best one. */
static void decide_on_length(struct context *context, const struct solved_walk *walk,
                             struct ruling *ruling)
{
    int64_t steps = 0;
    struct slice legs = ruling->replay.route.legs;
    for (struct leg leg; context_spend(context, 2) && leg_take(&legs, &leg);)
        steps += leg.kind == LEG_WAIT || leg.kind == LEG_TRANSPORT ? 0 : leg.count;
    if (steps > grid_area(&walk->board->floor))
        reject(ruling, SAY_TOO_MANY_STEPS);
    else
        decide(ruling, VERDICT_ACCEPTED, SAY_ROUTE_IS_RIGHT);
}

static void decide_on_time(struct context *context, const struct solved_walk *walk,
                           const struct judging *judging, struct ruling *ruling)
{
    const struct slice number = ruling->claims.printed.number;
    const int64_t time = ruling->replay.route.ticks;
    if (number.size && !is_numeral_of(number, time)) {
        ruling->advice = walk->board->weights ? SAY_NOTHING : SAY_EACH_IS_A_TICK;
        reject(ruling, SAY_TAKES_OTHER_TIME);
    } else if (time == walk->time) {
        decide_on_choice(context, walk, ruling);
    } else if (judging->accepts_any_route) {
        decide_on_length(context, walk, ruling);
    } else {
        reject(ruling, SAY_NOT_FASTEST);
    }
}

static void decide_on_cost(struct context *context, const struct solved_walk *walk,
                           const struct judging *judging, struct ruling *ruling)
{
    const struct claims *claims = &ruling->claims;
    const bool is_cheapest = cost_is_near(ruling->cost, route_cost(&walk->route, walk->surcharge));
    const bool is_true =
        judging->form.usual.count || cost_is_near(claimed_number(claims), ruling->cost);
    if (is_cheapest && !claims->has_wrong_number)
        decide_on_choice(context, walk, ruling);
    else if (judging->accepts_any_route && is_true)
        decide_on_length(context, walk, ruling);
    else if (!is_true && !claims_rounded(claims, ruling->cost))
        reject(ruling, SAY_HAS_OTHER_COST);
    else
        reject(ruling,
               is_cheapest || judging->accepts_any_route ? SAY_IS_ROUNDED : SAY_NOT_CHEAPEST);
}

static bool is_among(struct context *context, struct cell cell, struct cells cells)
{
    for (size_t i = 0; context_scans(context, i, cells.count); i++)
        if (cell_equal(cells.items[i], cell))
            return true;
    return false;
}

static bool decide_on_route(struct context *context, const struct solved_walk *walk,
                            const struct judging *judging, struct ruling *ruling)
{
    const struct contestant_output *printed = &ruling->claims.printed;
    const bool is_by_positions = !printed->legs.data;
    struct replay *replay = &ruling->replay;
    if (!replay_route(context, walk->board, walk->route.start,
                      is_by_positions ? printed->positions : printed->legs, is_by_positions,
                      replay))
        return false;
    ruling->cost = route_cost(&replay->route, walk->surcharge);
    if (is_by_positions && printed->starts_elsewhere)
        reject(ruling, SAY_NOT_FROM_START);
    else if (replay->end == REPLAY_FAULT)
        decide_on_fault(walk->board, ruling);
    else if (replay->end != REPLAY_LEGAL)
        reject(ruling, replay->end == REPLAY_ENDLESS ? SAY_ENDLESS : SAY_NOT_NEIGHBOURS);
    else if (!is_among(context, replay->cell, walk->goals))
        reject(ruling, SAY_ENDS_ELSEWHERE);
    else if (walk_has_cost(walk))
        decide_on_cost(context, walk, judging, ruling);
    else
        decide_on_time(context, walk, judging, ruling);
    ruling->claims.has_wrong_number &= !judging->accepts_any_route || walk->time == NO_ROUTE;
    return true;
}

/* The legs as a list of the route's positions gives them. */
static bool positions_of(struct context *context, struct slice legs, struct slice *positions)
{
    struct leg_writer writer = leg_writer_begin(context, false);
    for (struct leg leg; context_spend(context, 10) && leg_take(&legs, &leg);) {
        struct leg moves = leg_of_offset(leg_offset(leg));
        moves.count = leg.count;
        if (leg.kind != LEG_WAIT)
            leg_writer_add(&writer, moves);
    }
    return leg_writer_finish(&writer, positions);
}

/* Every part of the output must tell of the one route that has been accepted. */
static bool decide_on_agreement(struct context *context, struct ruling *ruling)
{
    const struct contestant_output *printed = &ruling->claims.printed;
    const struct route *route = &ruling->replay.route;
    const bool has_both = printed->legs.data && printed->positions.data;
    struct slice positions = {NULL, 0};
    if (has_both && !positions_of(context, route->legs, &positions))
        return false;
    if (printed->cells.size && !is_numeral_of(printed->cells, route->steps + 1))
        reject(ruling, SAY_HAS_OTHER_CELLS);
    else if (printed->starts_elsewhere ||
             (has_both && !slice_equal(positions, printed->positions)) ||
             (printed->number.size && !is_numeral_of(printed->number, route->ticks)))
        reject(ruling, SAY_PARTS_DISAGREE);
    return true;
}

static void decide_on_wrong_number(const struct solved_walk *walk, const struct print_form *form,
                                   struct ruling *ruling)
{
    const struct claims *claims = &ruling->claims;
    if (walk_has_cost(walk) && !form->usual.count &&
        claims_rounded(claims, route_cost(&walk->route, walk->surcharge))) {
        reject(ruling, SAY_IS_ROUNDED);
    } else if (print_form_is_given(form)) {
        reject(ruling, SAY_NOT_THE_ANSWER);
    } else {
        const struct slice number = claims->printed.number;
        if (walk->surcharge > 0 && !memchr(number.data, '.', number.size))
            ruling->advice = SAY_IF_ROUNDED;
        reject(ruling, SAY_WRONG_NUMBER);
    }
}

static void decide_without_route(const struct solved_walk *walk, const struct judging *judging,
                                 struct ruling *ruling)
{
    if (ruling->claims.has_wrong_number)
        decide_on_wrong_number(walk, &judging->form, ruling);
    else if (judging->needs_route && walk->time > 0) /* a route of no steps cannot be printed */
        decide(ruling, VERDICT_BAD_FORMAT,
               walk->board->moves_rule ? SAY_ROUTE_IS_MISSING : SAY_ROUTE_MUST_FOLLOW);
    else
        decide(ruling, VERDICT_ACCEPTED, SAY_IS_RIGHT);
}

static bool decide_on_claims(struct context *context, const struct solved_walk *walk,
                             const struct judging *judging, struct ruling *ruling)
{
    const struct contestant_output *printed = &ruling->claims.printed;
    const struct print_form *form = &judging->form;
    if (printed->flaw) {
        if (!print_form_is_given(form) && !walk->board->moves_rule)
            ruling->advice =
                judging->needs_route ? SAY_PRINT_NUMBER_AND_ROUTE : SAY_PRINT_NUMBER_OR_ROUTE;
        decide(ruling, VERDICT_BAD_FORMAT, printed->flaw);
        return true;
    }
    const bool has_route = printed->legs.size || form->usual.fields & ROUTE_FIELDS;
    if (!has_route)
        decide_without_route(walk, judging, ruling);
    else if (!decide_on_route(context, walk, judging, ruling))
        return false;
    if (ruling->verdict != VERDICT_ACCEPTED || !form->usual.count)
        return true;
    if (printed->disagrees)
        reject(ruling, SAY_PARTS_DISAGREE);
    return !has_route || decide_on_agreement(context, ruling);
}

bool judge_walk(struct context *context, const struct solved_walk *walk,
                const struct judging *judging, struct slice output, struct ruling *ruling)
{
    const struct print_form *form = &judging->form;
    output = words_begin(context, output);
    struct slice rest = slice_skip(output, judging->has_more_cases ? 0 : output.size);
    if (judging->has_more_cases && !claims_take_case(context, walk, form, &rest))
        return false;
    output.size -= rest.size;
    memset(ruling, 0, sizeof *ruling);
    if (!claims_read(context, walk, form, output, &ruling->claims) ||
        !decide_on_claims(context, walk, judging, ruling))
        return false;

    /* The text for no route may also be what a route gives, as with {time} and 0. */
    if (ruling->verdict != VERDICT_ACCEPTED && print_form_is_given(form) &&
        words_equal(context, print_form_no_route(form), output)) {
        memset(ruling, 0, sizeof *ruling);
        ruling->claims.printed.number = slice_of("-1");
        ruling->claims.says_no_route = true;
        ruling->claims.has_wrong_number = walk->time != NO_ROUTE;
        decide_without_route(walk, judging, ruling);
    }
    ruling_place(ruling, judging, output, rest);
    return !context->is_late;
}

void ruling_set_blanks(const struct ruling *ruling, const struct print_form *form,
                       enum language language, struct blanks *blanks)
{
    const struct replay *replay = &ruling->replay;
    const struct cell cell = replay->end == REPLAY_FAULT ? replay->fault.cell : replay->cell;
    const int base = form->usual.fields & POSITION_FIELDS ? form->base : 0;
    blank_set(blanks, "case", "%d", ruling->case_number);
    blank_set(blanks, "time", "%" PRId64, replay->route.ticks);
    blank_set(blanks, "row", "%d", cell.row + base);
    blank_set(blanks, "col", "%d", cell.col + base);
    blank_set(blanks, "size", "%d", replay->fault.size);
    blank_set(blanks, "own_positions", "%" PRId64, replay->route.steps + 1);
    blank_set(blanks, "decimals", "%d", COST_DECIMALS);
    blank_set(blanks, "cost", "%.8f", ruling->cost);
    blank_set(blanks, "why", "%s", replay->refused_by ? replay->refused_by->refusal[language] : "");
}
