#include "api/contest_header.h"

static bool is_written_in(const struct parsed_input *parsed, const char *wall, const char *floor)
{
    return (!parsed->walls[0] || strcmp(parsed->walls, wall) == 0) &&
           (!parsed->floors[0] || strcmp(parsed->floors, floor) == 0);
}

bool is_in_contest_symbols(const struct parsed_input *parsed)
{
    return (parsed->walls[0] || parsed->floors[0]) && is_written_in(parsed, "*", "+");
}

struct stated_k contest_header_k(const struct parsed_input *parsed)
{
    const struct stated_numbers *stated = &parsed->stated;
    const bool is_in_dots = is_written_in(parsed, "#", ".") && !has_markers(parsed);
    const bool is_like_contest = is_in_contest_symbols(parsed) || is_in_dots;
    const struct stated_k labelled = {stated->k, K_CERTAIN};
    if (!stated->second.is_set)
        return labelled;

    /* "a a" is "rows cols", unless the maze looks like a contest's and has room for its body. */
    const int32_t side = parsed->maze->grid.rows;
    if (stated->second.value != side)
        return (struct stated_k){stated->second,
                                 has_markers(parsed) || !is_like_contest ? K_GUESSED : K_CERTAIN};
    if (is_in_dots && side >= CONTEST_MIN_N)
        return (struct stated_k){stated->second, K_OR_COLS};
    return has_markers(parsed) || !is_in_contest_symbols(parsed)
               ? labelled
               : (struct stated_k){stated->second, K_CERTAIN};
}

bool contest_header_check_order(struct report *report, const struct parsed_input *parsed)
{
    if (!parsed->stated.is_width_first)
        return true;
    const struct grid *grid = &parsed->maze->grid;
    const char *const cure = parsed->stated.third.is_set
                                 ? "Naming its three numbers in " CURE("numbers=")
                                 : CURE("numbers=cols,rows");
    if (is_in_contest_symbols(parsed))
        return FAIL(report, CAUSE(BAD_SHAPE, .place = parsed->stated.header_place),
                    "The header does not fit the maze, which has %d rows of %d cells. Look for "
                    "missing rows. "
                    "%s says that the width is first.",
                    grid->rows, grid->cols, cure);
    report_warning(report, WARNING_ASSUMED,
                   "The header fits only with the width, %d, first. %s confirms this. Otherwise "
                   "rows are missing.",
                   grid->cols, cure);
    return true;
}
