#include "read/ends.h"

#include "maze/walker.h"

static const char *const end_names[] = {[END_START] = "start", [END_GOAL] = "goal"};

bool end_find(struct context *context, const struct parsed_input *parsed, enum end end,
              const struct cell *given, int32_t size, struct cell *cell)
{
    const struct grid *grid = &parsed->maze->grid;
    const struct markers *markers = end == END_GOAL ? &parsed->goals : &parsed->starts;
    const char *const name = end_names[end];
    if (!given && markers->cells.count > 1)
        return FAIL(&context->report, CAUSE(AMBIGUOUS, .place = markers->second.place),
                    "The symbol \"%s\" at line %lld, column %lld marks a second %s. Keep one "
                    "marker, or choose with " CURE("%s=ROW,COL") ".",
                    markers->second.text.text, (long long)markers->second.place.line,
                    (long long)markers->second.place.column, name, name);

    if (given || markers->cells.count)
        *cell = given ? *given : markers->cells.items[0];
    else
        *cell = end == END_GOAL ? corner_goal(grid, size) : corner_start(size);
    if (!given && markers->are_coordinates && !grid_contains(grid, *cell))
        return FAIL(
            &context->report, CAUSE(BAD_OPTION, .option = "numbers"),
            "The %s in the file is outside the maze of %d rows and %d columns. Check the order of "
            "rows and columns in " CURE("numbers=") " and whether " CURE("base=") " is 0 or 1.",
            name, grid->rows, grid->cols);
    return grid_contains(grid, *cell) ||
           FAIL(&context->report, CAUSE(BAD_OPTION, .option = name),
                "The %s%s [%d, %d] is outside the maze of %d rows and %d columns. Cells are "
                "[row, col], counted from 0 at the top left; give " CURE("%s=ROW,COL") ".",
                given ? "" : "default ", name, cell->row, cell->col, grid->rows, grid->cols, name);
}

bool end_check_digits(struct context *context, const struct parsed_input *parsed, struct cell start)
{
    if (!parsed->assumes_one_is_wall || grid_is_floor(&parsed->maze->grid, start))
        return true;
    return FAIL(&context->report, CAUSE(AMBIGUOUS, .option = "wall"),
                "If 1 is the wall, then the start [%d, %d] is on a wall. If it is, give " CURE(
                    "wall=1") " and a start on floor. If 1 is floor, give " CURE("wall=0") ".",
                start.row, start.col);
}
