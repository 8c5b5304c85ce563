#include "judge/claims.h"

#include "base/numeral.h"
#include "judge/template_match.h"
#include "judge/words.h"

enum { MOST_DIGITS = 60 };

bool is_numeral_of(struct slice text, int64_t value)
{
    const struct numeral numeral = numeral_of_integer(value);
    return slice_equal(text, slice_of(numeral.text));
}

/* Further digits change nothing that is asked about it. */
static struct slice leading_digits(const struct claims *claims)
{
    return slice_head(claims->printed.number, MOST_DIGITS);
}

double claimed_number(const struct claims *claims)
{
    char text[MOST_DIGITS + 1] = "";
    const struct slice digits = leading_digits(claims);
    for (size_t i = 0; i < digits.size; i++)
        text[i] = digits.data[i];
    return strtod(text, NULL);
}

bool cost_is_near(double number, double cost)
{
    return number >= cost * (1 - 1e-6) && number <= cost * (1 + 1e-6);
}

bool claims_rounded(const struct claims *claims, double cost)
{
    const struct slice digits = leading_digits(claims);
    size_t point = 0;
    while (point < digits.size && digits.data[point] != '.')
        point++;
    double unit = 1;
    for (size_t i = point + 1; i < digits.size && i <= point + COST_DECIMALS; i++)
        unit /= 10;
    const double error = claimed_number(claims) - cost;
    return point < digits.size && error > -unit && error <= unit / 2;
}

/* A number, and perhaps a route. */
static bool read_plain(struct context *context, const struct solved_walk *walk, struct slice output,
                       struct claims *claims)
{
    const struct output_syntax syntax = {walk->surcharge > 0, true,
                                         board_has_diagonals(walk->board),
                                         walk->board->moves_rule != NULL};
    if (!contestant_output_read(context, output, syntax, &claims->printed))
        return false;
    claims->has_wrong_number =
        walk_has_cost(walk)
            ? !cost_is_near(claimed_number(claims), route_cost(&walk->route, walk->surcharge))
            : !is_numeral_of(claims->printed.number, walk->time);
    return true;
}

static bool claims_steps(const struct solved_walk *walk, const struct contestant_output *printed)
{
    if (printed->number.size)
        return !is_numeral_of(printed->number, 0);
    return printed->cells.size ? !is_numeral_of(printed->cells, 1) : walk->time != 0;
}

/* A route's own numbers are compared with it later, unless they must be those of every route. */
static bool read_by_template(struct context *context, const struct solved_walk *walk,
                             const struct print_form *form, struct slice output,
                             struct claims *claims)
{
    struct contestant_output *printed = &claims->printed;
    const struct field_facts facts = {walk->route.start, form->base, 0, 0};
    if (!template_match(context, &form->usual, facts, output, printed))
        return false;
    if (!printed->flaw && form->usual.fields >> FIELD_LETTERS & 1 && !printed->legs.size &&
        claims_steps(walk, printed))
        printed->flaw = SAY_ROUTE_IS_MISSING;

    const bool has_route = form->usual.fields & ROUTE_FIELDS;
    if (printed->number.size && !(has_route && walk_has_cost(walk)))
        claims->has_wrong_number |= !is_numeral_of(printed->number, walk->time);
    if (printed->cells.size && !has_route)
        claims->has_wrong_number |= !is_numeral_of(printed->cells, walk->route.steps + 1);
    return true;
}

static bool is_of_route(struct context *context, struct slice word)
{
    bool is_number = true;
    for (size_t i = 0; context_scans(context, i, word.size); i++) {
        if (!is_digit(word.data[i]) && !is_one_of(word.data[i], "UDLRW(),-"))
            return false;
        is_number &= is_digit(word.data[i]) || word.data[i] == '-';
    }
    return !is_number;
}

/* A number, and any route after it. */
static void take_plain(struct context *context, struct slice no_route, struct slice *rest)
{
    struct slice word;
    take_word(context, rest, &word);
    for (struct slice after = *rest, other = *rest;
         take_word(context, &after, &word) && is_of_route(context, word) &&
         !(no_route.size && words_take(context, no_route, &other));)
        *rest = other = after;
}

bool claims_take_case(struct context *context, const struct solved_walk *walk,
                      const struct print_form *form, struct slice *rest)
{
    const struct slice no_route = print_form_no_route(form);
    if (walk->time == NO_ROUTE && words_take(context, no_route, rest))
        return true;

    const struct grid *floor = &walk->board->floor;
    const struct field_facts facts = {walk->route.start, form->base, 0, 0};
    struct case_facts ending = {0, walk->board, {0, 0, 0, NULL}, walk->time == 0};
    if (form->usual.fields & POSITION_FIELDS &&
        !grid_create(&context->scratch, floor->rows, floor->cols, &ending.goals))
        return false;
    for (size_t i = 0; ending.goals.bits && context_scans(context, i, walk->goals.count); i++)
        grid_set(&ending.goals, walk->goals.items[i], true);

    if (form->usual.count && template_take(context, &form->usual, facts, &ending, rest))
        return true;
    if (no_route.size && words_take(context, no_route, rest))
        return true;
    if (form->usual.count)
        *rest = slice_skip(*rest, rest->size);
    else
        take_plain(context, no_route, rest);
    return true;
}

bool claims_read(struct context *context, const struct solved_walk *walk,
                 const struct print_form *form, struct slice output, struct claims *claims)
{
    if (form->usual.count ? !read_by_template(context, walk, form, output, claims)
                          : !read_plain(context, walk, output, claims))
        return false;
    claims->has_wrong_number |= print_form_is_given(form) && walk->time == NO_ROUTE;
    claims->has_wrong_number &= !claims->printed.flaw;
    return true;
}
