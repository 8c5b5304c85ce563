#include "render/json_route.h"

#include "render/digits.h"
#include "wire/json_write.h"

static char *write_jumps(char *to, struct leg leg)
{
    *to++ = '(';
    to = digits_write(to, leg.offset.row);
    *to++ = ',';
    to = digits_write(to, leg.offset.col);
    *to++ = ')';
    return digits_write(to, leg.count);
}

void json_put_moves(struct context *context, struct buffer *out, const char *name,
                    const struct route *route)
{
    if (!route->legs.data) {
        json_put_null(out, name);
        return;
    }
    json_put_open(out, name, '"');

    /* A packed byte stands for two characters, one more if it says "diagonal" or "more follow", and
     * the signs and brackets of an offset if it says "no direction". */
    size_t size = 2 * route->legs.size + MAX_INTEGER_TEXT;
    for (size_t i = 0; context_scans(context, i, route->legs.size); i++) {
        const uint8_t byte = (uint8_t)route->legs.data[i];
        size += (byte >> 7) + (byte & UP_LEFT ? 1U : 0) + (byte & WITH_DIAGONALS ? 5U : 0);
    }
    char *to = context->is_late ? NULL : buffer_reserve(out, size);
    if (!to)
        return;
    struct leg leg;
    for (struct slice rest = route->legs; leg_take(&rest, &leg) && context_spend(context, 2);) {
        if (leg.kind >= LEG_JUMPS) {
            to = leg.kind == LEG_JUMPS ? write_jumps(to, leg) : to;
            continue;
        }
        const char *const letters = leg_letters(leg);
        memcpy(to, letters, 2);
        to += letters[1] != '\0';
        to[1] = (char)('0' + leg.count % 10);
        to = leg.count < 10 ? to + 2 : digits_write(to + 1, leg.count);
    }
    buffer_commit(out, to);
    json_put_close(out, '"');
}

/* A number that changes by little. Only when its tens change are they written out again. */
struct odometer {
    char tens_text[16];
    size_t tens_size;
    int64_t tens; /* the value without its last digit: 120 for 123 */
    int64_t units;
};

static void odometer_carry(struct odometer *odometer)
{
    const int64_t value = odometer->tens + odometer->units;
    odometer->units = value % 10;
    odometer->tens = value - odometer->units;
    odometer->tens_size =
        (size_t)(digits_write(odometer->tens_text, value) - odometer->tens_text) - 1;
}

static inline char *odometer_step(struct odometer *odometer, int64_t change, char *to)
{
    odometer->units += change;
    if ((uint64_t)odometer->units > 9)
        odometer_carry(odometer);
    const size_t size = odometer->tens_size;
    const char last = (char)('0' + odometer->units);
    memcpy(to, odometer->tens_text, sizeof odometer->tens_text);
    to[size] = last;
    to[size + 1] = ',';
    return to + size + 2;
}

struct odometers {
    struct odometer row;
    struct odometer col;
    struct odometer time;
};

/* Moves on, and writes the new position with a comma after it. */
static inline char *write_position(char *to, struct odometers *position, struct cell move,
                                   int64_t ticks)
{
    *to++ = '[';
    to = odometer_step(&position->row, move.row, to);
    to = odometer_step(&position->col, move.col, to);
    to = odometer_step(&position->time, ticks, to);
    memcpy(to - 1, (const char[]){']', ','}, 2);
    return to + 1;
}

static int64_t weight_ahead(const struct maze *maze, const struct odometers *position,
                            struct cell move)
{
    return maze_weight(
        maze, (struct cell){(int32_t)(position->row.tens + position->row.units) + move.row,
                            (int32_t)(position->col.tens + position->col.units) + move.col});
}

void json_put_path(struct context *context, struct buffer *out, const char *name,
                   const struct maze *maze, const struct route *route)
{
    if (!route->legs.data) {
        json_put_null(out, name);
        return;
    }

    /* Rows and columns have 10 digits between them at most, and times 15. */
    const size_t longest_position = sizeof ",[,,]" + 10 + 15;
    json_put_open(out, name, '[');
    char *to = buffer_reserve(out, (size_t)(route->steps + 2) * longest_position);
    if (!to)
        return;

    struct odometers position = {0};
    to = write_position(to, &position, route->start, 0);
    struct leg leg;
    for (struct slice rest = route->legs; leg_take(&rest, &leg);) {
        const struct cell move = leg_offset(leg);
        if (leg.kind == LEG_WAIT)
            position.time.units += leg.count;
        for (int64_t steps = leg.kind == LEG_WAIT ? 0 : leg.count;
             steps > 0 && context_spend(context, 5); steps--)
            to = write_position(
                to, &position, move,
                leg_ticks(leg, maze->weights ? weight_ahead(maze, &position, move) : 1));
    }
    buffer_commit(out, to - 1);
    json_put_close(out, ']');
}
