#include "judge/contest_file.h"

#include "base/numeral.h"

enum { FLOOR = '+', WALL = '*' };

struct validator {
    struct context *context;
    struct slice text;
    struct slice rest;
};

static bool refuse(const struct validator *validator, const char *wanted)
{
    const struct slice rest = validator->rest;
    const struct place place = utf8_place(validator->text, validator->text.size - rest.size);
    const char *const found = !rest.size                             ? ", but the file ends"
                              : rest.data[0] == '\r'                 ? ", not a carriage return"
                              : utf8_skip_bom(rest).size < rest.size ? ", not a byte order mark"
                                                                     : "";
    return FAIL(&validator->context->report, CAUSE(NOT_CONTEST_FORMAT, .place = place),
                "At line %lld, column %lld a contest file has %s%s.", (long long)place.line,
                (long long)place.column, wanted, found);
}

static bool take_byte(struct validator *validator, char byte, const char *wanted)
{
    if (!validator->rest.size || validator->rest.data[0] != byte)
        return refuse(validator, wanted);
    validator->rest = slice_skip(validator->rest, 1);
    return true;
}

static bool take_number(struct validator *validator, int64_t min, int64_t max, const char *wanted,
                        int64_t *number)
{
    struct slice rest = validator->rest;
    if (slice_starts(rest, "0") || !slice_take_digits(&rest, number) || *number < min ||
        *number > max)
        return refuse(validator, wanted);
    validator->rest = rest;
    return true;
}

static bool take_rows(struct validator *validator, struct grid *grid)
{
    const struct cell start_ends = {4, 4};
    for (struct cell cell = {0}; cell.row < grid->rows; cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            const bool under_body = cell.row <= start_ends.row && cell.col <= start_ends.col;
            const bool wall = !under_body && slice_starts(validator->rest, "*");
            if (!take_byte(validator, wall ? WALL : FLOOR,
                           under_body ? "a +, since the body starts on the first 5 x 5 cells"
                                      : "a + or a *, as each of its n rows has n of them"))
                return false;
            grid_set(grid, cell, !wall);
        }
        if (!take_byte(validator, '\n', "a line feed, after n cells"))
            return false;
    }
    return !validator->rest.size || refuse(validator, "ended, after n rows");
}

bool contest_validate(struct context *context, struct slice text)
{
    struct validator validator = {context, text, text};
    int64_t n = 0;
    int64_t k = 0;
    if (!take_number(&validator, CONTEST_MIN_N, CONTEST_MAX_N,
                     "n, from 5 to 300, without leading zeros", &n) ||
        !take_byte(&validator, ' ', "one space") ||
        !take_number(&validator, CONTEST_MIN_K, CONTEST_MAX_K,
                     "k, from 1 to 1000, without leading zeros", &k) ||
        !take_byte(&validator, '\n', "a line feed"))
        return false;
    struct maze *maze = maze_create(&context->arena, (int32_t)n, (int32_t)n);
    if (!maze || !take_rows(&validator, &maze->grid))
        return false;

    const struct walk_query walk = walk_of_contest(maze, k);
    struct walk_result result;
    if (!walk_solve(context, &walk, &result))
        return false;
    return result.time != NO_ROUTE ||
           FAIL(&context->report, CAUSE(NOT_CONTEST_FORMAT),
                "The goal [%d, %d] cannot be reached, but in a contest file it can. Open a way.",
                walk.goal.row, walk.goal.col);
}

bool contest_write(struct arena *arena, const struct walk_query *walk, struct slice *text)
{
    const struct grid *grid = &walk->maze->grid;
    const size_t longest_header = (size_t)2 * (MAX_INTEGER_TEXT + 1);
    char *const start =
        arena_take(arena, longest_header + (size_t)(grid_area(grid) + grid->rows), 1);
    if (!start)
        return false;
    char *to = start + snprintf(start, longest_header, "%d %" PRId64 "\n", grid->rows,
                                walk->walker.durations[0]);
    for (struct cell cell = {0}; cell.row < grid->rows; cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            *to++ = grid_is_floor(grid, cell) ? FLOOR : WALL;
        *to++ = '\n';
    }
    *text = (struct slice){start, (size_t)(to - start)};
    return true;
}
