#include "judge/contestant_output.h"

#include "maze/route.h"

static const char white_space[] = " \t\r\n";

static const char *take_number(struct slice *rest, struct slice *number)
{
    if (!rest->size)
        return "The output is empty.";
    const bool negative = rest->data[0] == '-';
    const struct slice digits = slice_skip(*rest, negative);
    const struct slice after = slice_skip_any(digits, "0123456789");
    const size_t length = digits.size - after.size;
    if (length == 0 || (after.size && !is_space(after.data[0])))
        return "The output does not begin with a whole number that stands alone.";
    if (digits.data[0] == '0' && (length > 1 || negative))
        return "The number has a leading zero, or is a negative zero.";
    *number = slice_head(*rest, rest->size - after.size);
    *rest = slice_skip_any(after, white_space);
    return NULL;
}

bool contestant_output_read(struct context *context, struct slice output, bool takes_route,
                            struct contestant_output *printed)
{
    struct slice rest = slice_trim(output);
    *printed = (struct contestant_output){0};
    printed->flaw = take_number(&rest, &printed->number);
    if (printed->flaw || !rest.size)
        return true;

    char *const moves = arena_take(&context->arena, rest.size, 1);
    if (!moves)
        return false;
    size_t size = 0;
    struct leg leg;
    for (const char *start = rest.data; takes_route && route_take_leg(&rest, &leg);
         start = rest.data) {
        memcpy(moves + size, start, (size_t)(rest.data - start));
        size += (size_t)(rest.data - start);
        rest = slice_skip_any(rest, white_space);
    }
    printed->moves = (struct slice){moves, size};
    if (rest.size)
        printed->flaw = size ? "The route holds something other than the letters U, D, L, R and W, "
                               "each with an optional count above 0."
                             : "The output goes on after the number.";
    return true;
}
