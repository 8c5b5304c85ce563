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
    const struct place place =
        place_find(validator->context, validator->text, validator->text.size - rest.size);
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
    const bool is_negative = slice_starts(rest, "-");
    rest = slice_skip(rest, is_negative);
    const bool is_padded =
        slice_starts(rest, "0") && (is_negative || (rest.size > 1 && is_digit(rest.data[1])));
    if (is_padded || !slice_take_digits(&rest, number))
        return refuse(validator, wanted);
    *number = is_negative ? -*number : *number;
    if (*number < min || *number > max)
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
        if (!context_spend(arena->context, 2 * (size_t)grid->cols))
            return false;
    }
    *text = (struct slice){start, (size_t)(to - start)};
    return true;
}

bool contest_validate_plane(struct context *context, struct slice text, struct ink_query *ink)
{
    struct validator validator = {context, text, text};
    int64_t count = 0;
    if (!take_number(&validator, 1, CONTEST_MAX_SOURCES,
                     "the count, from 1 to 100, without leading zeros", &count) ||
        !take_byte(&validator, ' ', "one space") ||
        !take_number(&validator, 0, CONTEST_MAX_TIME,
                     "the time, from 0 to 2020, without leading zeros", &ink->time) ||
        !take_byte(&validator, '\n', "a line feed"))
        return false;

    for (int64_t pair[2]; count > 0; count--) {
        for (int axis = 0; axis < 2; axis++)
            if (!take_number(&validator, -CONTEST_MAX_COORDINATE, CONTEST_MAX_COORDINATE,
                             "a coordinate, from -2020 to 2020, without leading zeros",
                             &pair[axis]) ||
                !take_byte(&validator, axis ? '\n' : ' ', axis ? "a line feed" : "one space"))
                return false;
        if (!VEC_PUSH(&context->arena, &ink->points,
                      (struct point){(int32_t)pair[0], (int32_t)pair[1]}))
            return false;
    }
    return !validator.rest.size || refuse(&validator, "ended, after as many points as it counts");
}

bool contest_write_plane(struct arena *arena, const struct ink_query *ink, struct slice *text)
{
    const size_t size = (ink->points.count + 1) * sizeof "-2020 -2020\n";
    char *const storage = arena_take(arena, size, 1);
    if (!storage)
        return false;
    struct buffer out = buffer_over(storage, size);
    buffer_format(&out, "%zu %" PRId64 "\n", ink->points.count, ink->time);
    for (size_t i = 0; i < ink->points.count; i++)
        buffer_format(&out, "%d %d\n", ink->points.items[i].x, ink->points.items[i].y);
    *text = buffer_slice(&out);
    return true;
}
