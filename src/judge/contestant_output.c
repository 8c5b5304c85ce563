#include "judge/contestant_output.h"

static const char white_space[] = " \t\r\n";

static enum sentence take_number(struct slice *rest, bool takes_decimals, struct slice *number)
{
    if (!rest->size)
        return SAY_EMPTY;
    const bool negative = rest->data[0] == '-';
    const struct slice digits = slice_skip(*rest, negative);
    struct slice after = slice_skip_any(digits, "0123456789");
    const size_t length = digits.size - after.size;
    if (takes_decimals && after.size > 1 && after.data[0] == '.' && is_digit(after.data[1]))
        after = slice_skip_any(slice_skip(after, 1), "0123456789");
    if (length == 0 || (after.size && !is_space(after.data[0])))
        return SAY_NO_NUMBER;
    if (digits.data[0] == '0' && (length > 1 || negative))
        return SAY_LEADING_ZERO;
    *number = slice_head(*rest, rest->size - after.size);
    *rest = slice_skip_any(after, white_space);
    return SAY_NOTHING;
}

struct slice take_whole_number(struct slice *rest)
{
    const bool negative = slice_starts(*rest, "-");
    const struct slice digits = slice_skip(*rest, negative);
    struct slice after = digits;
    if (!slice_take_digits(&after, &(int64_t){0}) ||
        (digits.data[0] == '0' && (negative || digits.size > after.size + 1)))
        return (struct slice){0};
    const struct slice number = slice_head(*rest, rest->size - after.size);
    *rest = after;
    return number;
}

bool leg_of_letter(char letter, struct leg *leg)
{
    static const char letters[] = "UDLRW";
    const char *const found = memchr(letters, letter, sizeof letters - 1);
    if (found)
        *leg =
            (struct leg){letter == 'W', (enum direction)((found - letters) % DIRECTION_COUNT), 1};
    return found;
}

/* Consumes a letter and its count. Without a count it means one. False at anything else. */
static bool take_leg(struct slice *rest, bool takes_diagonals, struct leg *leg)
{
    if (!rest->size || !leg_of_letter(rest->data[0], leg))
        return false;
    struct slice after = slice_skip(*rest, 1);
    if (takes_diagonals && !leg->waits && leg->direction < LEFT && after.size &&
        (after.data[0] == 'L' || after.data[0] == 'R')) {
        leg->direction = (enum direction)(UP_LEFT + 2 * leg->direction + (after.data[0] == 'R'));
        after = slice_skip(after, 1);
    }
    if (!slice_take_digits(&after, &leg->count))
        leg->count = 1;
    if (leg->count == 0)
        return false;
    leg->count = MIN(leg->count, MAX_LEG_COUNT);
    *rest = slice_skip_any(after, white_space);
    return true;
}

bool contestant_output_read(struct context *context, struct slice output,
                            struct output_syntax syntax, struct contestant_output *printed)
{
    struct slice rest = slice_trim(output);
    *printed = (struct contestant_output){0};
    printed->flaw = take_number(&rest, syntax.has_decimals, &printed->number);
    if (printed->flaw || !rest.size)
        return true;

    char *const legs = arena_take(&context->arena, rest.size, 1);
    if (!legs)
        return false;
    struct leg_writer writer = {.end = legs};
    for (struct leg leg; syntax.has_route && context_spend(context, 10) &&
                         take_leg(&rest, syntax.has_diagonals, &leg);)
        leg_writer_add(&writer, leg);
    printed->legs = leg_writer_finish(writer, legs);
    if (rest.size)
        printed->flaw = printed->legs.size || (syntax.has_route && !is_digit(rest.data[0]))
                            ? SAY_BAD_LETTERS
                            : SAY_GOES_ON;
    return !context->is_late;
}
