#include "read/text/number_names.h"

const char *const number_words[NUMBER_NAME_COUNT + 1] = {
    "n",         "rows",     "cols",     "layers", "k",     "breaks", "start_row",
    "start_col", "goal_row", "goal_col", "time",   "count", "skip",   "none"};

bool number_names_init(struct context *context, const int64_t *words, size_t count,
                       struct number_names *names)
{
    struct report *report = &context->report;
    const struct cause cause = CAUSE(BAD_OPTION, .option = "numbers");
    *names = (struct number_names){.are_given = true};
    if (count == 1 && words[0] == NUMBER_NONE)
        return true;

    for (size_t i = 0; i < count; i++) {
        const enum number_name name = (enum number_name)words[i];
        if (name == NUMBER_NONE)
            return FAIL(report, cause,
                        "numbers has none among other names. Write skip for a number that does not "
                        "matter.");
        if (name != NUMBER_SKIP && number_is_named(names, name))
            return FAIL(report, cause, "numbers names %s twice. Write skip for one of them.",
                        number_words[name]);
        names->of[names->count++] = name;
        names->set |= 1U << name;
    }
    if (number_is_named(names, NUMBER_START_ROW) != number_is_named(names, NUMBER_START_COL) ||
        number_is_named(names, NUMBER_GOAL_ROW) != number_is_named(names, NUMBER_GOAL_COL))
        return FAIL(report, cause, "numbers names half a cell. Name both its row and its column.");
    if (number_is_named(names, NUMBER_N) &&
        (number_is_named(names, NUMBER_ROWS) || number_is_named(names, NUMBER_COLS)))
        return FAIL(report, cause,
                    "numbers names n, the side of a square, beside rows or cols. Write skip for "
                    "one of them.");
    return true;
}
