#include "judge/claims.h"

#include "judge/template_read.h"
#include "judge/words.h"
#include "render/answer_text.h"
#include "wire/token.h"

bool cost_is_near(double number, double cost)
{
    return number >= cost * (1 - 1e-6) && number <= cost * (1 + 1e-6);
}

double claimed_number(const struct claims *claims)
{
    struct slice text = claims->printed.number;
    return text.size ? token_take(&text).number : 0;
}

bool claims_rounded(const struct claims *claims, double cost)
{
    struct slice decimals = claims->printed.number;
    slice_cut(&decimals, '.');
    double unit = 1;
    for (size_t i = 0; i < MIN(decimals.size, COST_DECIMALS); i++)
        unit /= 10;
    const double error = claimed_number(claims) - cost;
    return decimals.size && error > -unit && error <= unit / 2;
}

static bool is_number(struct slice text, int64_t value)
{
    return slice_is_nocase(text, numeral_of_integer(value).text);
}

/* A number, and perhaps a route. */
static bool read_plain(struct context *context, const struct problem *problem, struct slice output,
                       struct claims *claims)
{
    const struct contestant_output *printed = &claims->printed;
    const struct movement movement = problem->walk.movement;
    const struct output_syntax syntax = {movement.surcharge > 0, !problem->is_ink,
                                         movement.diagonal};
    if (!contestant_output_read(context, output, syntax, &claims->printed))
        return false;
    claims->has_wrong_number =
        !printed->flaw &&
        (problem_has_cost(problem) ? !cost_is_near(claimed_number(claims), problem->walked.cost)
                                   : !slice_is_nocase(printed->number, problem->answer));
    return true;
}

/* A route's own numbers are compared with it later, unless they must be those of every route. */
static bool read_by_template(struct context *context, const struct problem *problem,
                             const struct print_form *form, struct slice output,
                             struct claims *claims)
{
    struct contestant_output *printed = &claims->printed;
    if (!template_read(context, &form->usual, form->base, problem, output, printed))
        return false;
    const bool claims_steps = printed->number.size  ? !is_number(printed->number, 0)
                              : printed->cells.size ? !is_number(printed->cells, 1)
                                                    : problem->walked.time != 0;
    if (!printed->flaw && form->usual.fields >> FIELD_LETTERS & 1 && !printed->legs.size &&
        claims_steps)
        printed->flaw = SAY_ROUTE_IS_MISSING;

    const bool has_route = form->usual.fields & ROUTE_FIELDS;
    const bool time_is_fixed = !has_route || !problem_has_cost(problem);
    claims->has_wrong_number =
        !printed->flaw && ((printed->number.size && time_is_fixed &&
                            !is_number(printed->number, problem->walked.time)) ||
                           (printed->cells.size && !has_route &&
                            !is_number(printed->cells, problem->walked.route.steps + 1)));
    return true;
}

bool output_is_answer(struct context *context, const struct print_form *form,
                      const struct problem *problem, struct slice output, bool *is_equal)
{
    struct buffer text = {.account = context->arena.account};
    const bool is_written = answer_text_write(context, form, problem, &text);
    *is_equal = is_written && words_equal(context, buffer_slice(&text), output);
    buffer_release(&text);
    return is_written && !context->is_late;
}

bool claims_read(struct context *context, const struct problem *problem,
                 const struct print_form *form, struct slice output, struct claims *claims)
{
    if (!print_form_is_given(form))
        return read_plain(context, problem, output, claims);

    /* The text for no route may also be what a route gives, as with {time} and 0. */
    const bool has_route = problem->walked.time != NO_ROUTE;
    const struct problem hopeless = {.walked.time = NO_ROUTE, .answer = "-1"};
    bool says_none = false;
    bool is_own = false;
    if (!output_is_answer(context, form, &hopeless, output, &says_none) ||
        (says_none && has_route && !output_is_answer(context, form, problem, output, &is_own)))
        return false;
    if (says_none && !is_own) {
        claims->printed.number = slice_of("-1");
        claims->says_no_route = true;
        claims->has_wrong_number = has_route;
        return true;
    }
    if (form->usual.count ? !read_by_template(context, problem, form, output, claims)
                          : !read_plain(context, problem, output, claims))
        return false;
    claims->has_wrong_number |= !has_route && !claims->printed.flaw;
    return true;
}
