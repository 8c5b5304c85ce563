#include "judge/contestant_output.h"

#include "judge/words.h"
#include "maze/leg_writer.h"

static struct slice take_digits(struct context *context, struct slice *rest)
{
    size_t size = 0;
    while (context_scans(context, size, rest->size) && is_digit(rest->data[size]))
        size++;
    const struct slice digits = slice_head(*rest, size);
    *rest = slice_skip(*rest, size);
    return digits;
}

static enum sentence take_number(struct context *context, struct slice *rest, bool takes_decimals,
                                 struct slice *number)
{
    if (!rest->size)
        return SAY_EMPTY;
    const bool negative = rest->data[0] == '-';
    struct slice after = slice_skip(*rest, negative);
    const struct slice digits = take_digits(context, &after);
    if (takes_decimals && after.size > 1 && after.data[0] == '.' && is_digit(after.data[1])) {
        after = slice_skip(after, 1);
        take_digits(context, &after);
    }
    if (!digits.size || (after.size && !is_space(after.data[0])))
        return SAY_NO_NUMBER;
    if (digits.data[0] == '0' && (digits.size > 1 || negative))
        return SAY_LEADING_ZERO;
    *number = slice_head(*rest, rest->size - after.size);
    *rest = after;
    take_spaces(context, rest);
    return SAY_NOTHING;
}

struct slice take_whole_number(struct slice *rest)
{
    const bool negative = slice_starts(*rest, "-");
    const struct slice digits = slice_skip(*rest, negative);
    struct slice after = digits;
    int64_t value = 0;
    if (!slice_take_digits(&after, &value) ||
        (digits.data[0] == '0' && (negative || digits.size > after.size + 1)))
        return make_slice(NULL, 0);
    const struct slice number = slice_head(*rest, rest->size - after.size);
    *rest = after;
    return number;
}

bool leg_of_letter(char letter, struct leg *leg)
{
    static const char letters[DIRECTION_COUNT] = {'U', 'D', 'L', 'R'};
    const char *const found = (const char *)memchr(letters, letter, sizeof letters);
    *leg = found ? leg_of_steps((enum direction)(found - letters), 1) : leg_of_wait(1);
    return found || letter == 'W';
}

/* Consumes a whole number, and the sign after it. A space may stand before it. */
static bool take_distance(struct slice *rest, const char *sign, int32_t *distance)
{
    *rest = slice_skip(*rest, slice_starts(*rest, " "));
    const bool is_negative = slice_starts(*rest, "-");
    int64_t size = 0;
    *rest = slice_skip(*rest, is_negative);
    if (!slice_take_digits(rest, &size) || !slice_starts(*rest, sign))
        return false;
    *rest = slice_skip(*rest, 1);
    size = MIN(size, (int64_t)MAX_CELLS);
    *distance = (int32_t)(is_negative ? -size : size);
    return true;
}

/* Consumes the letters or the offset of a leg. */
static bool take_heading(struct slice *rest, struct output_syntax syntax, struct leg *leg)
{
    const char first = rest->data[0];
    *rest = slice_skip(*rest, 1);
    if (first == '(' && syntax.has_offsets) {
        struct cell offset = {0, 0};
        const bool is_read =
            take_distance(rest, ",", &offset.row) && take_distance(rest, ")", &offset.col);
        *leg = leg_of_offset(offset);
        return is_read;
    }
    if (!leg_of_letter(first, leg))
        return false;
    const bool is_vertical = leg->kind == LEG_STEPS && leg->direction < LEFT;
    if (syntax.has_diagonals && is_vertical && rest->size && is_one_of(rest->data[0], "LR")) {
        leg->direction = diagonal_of(leg->direction, rest->data[0] == 'R' ? RIGHT : LEFT);
        *rest = slice_skip(*rest, 1);
    }
    return true;
}

/* Consumes a leg with its count. Without a count it means one. False at anything else. */
static bool take_leg(struct slice *rest, struct output_syntax syntax, struct leg *leg)
{
    struct slice after = *rest;
    if (!after.size || !take_heading(&after, syntax, leg))
        return false;
    if (!slice_take_digits(&after, &leg->count))
        leg->count = 1;
    if (leg->count == 0)
        return false;
    leg->count = MIN(leg->count, MAX_LEG_COUNT);
    *rest = after;
    return true;
}

bool contestant_output_read(struct context *context, struct slice output,
                            struct output_syntax syntax, struct contestant_output *printed)
{
    struct slice rest = output;
    memset(printed, 0, sizeof *printed);
    printed->flaw = take_number(context, &rest, syntax.has_decimals, &printed->number);
    if (printed->flaw || !rest.size)
        return !context->is_late;

    struct leg_writer writer = leg_writer_begin(context, false);
    for (struct leg leg;
         syntax.has_route && context_spend(context, 10) && take_leg(&rest, syntax, &leg);
         take_spaces(context, &rest))
        leg_writer_add(&writer, leg);
    if (!leg_writer_finish(&writer, &printed->legs))
        return false;
    if (rest.size && !printed->legs.size && (!syntax.has_route || is_digit(rest.data[0])))
        printed->flaw = SAY_GOES_ON;
    else if (rest.size)
        printed->flaw = syntax.has_offsets ? SAY_BAD_OFFSETS : SAY_BAD_LETTERS;
    return true;
}
