#include "maze/route.h"

#include "base/buffer.h"

static const char direction_letters[DIRECTION_COUNT] = {'U', 'D', 'L', 'R'};
static const char wait_letter = 'W';

bool route_take_leg(struct slice *rest, struct leg *leg)
{
    if (!rest->size)
        return false;
    const char letter = rest->data[0];
    const int direction = (letter == 'D') * DOWN + (letter == 'L') * LEFT + (letter == 'R') * RIGHT;
    leg->waits = letter == wait_letter;
    leg->direction = (enum direction)direction;
    if (!leg->waits && letter != direction_letters[direction])
        return false;

    struct slice after = slice_skip(*rest, 1);
    if (!slice_take_digits(&after, &leg->ticks))
        leg->ticks = 1;
    if (leg->ticks == 0)
        return false;
    *rest = after;
    return true;
}

int64_t route_count_steps(const struct route *route)
{
    int64_t steps = 0;
    struct leg leg;
    for (struct slice rest = route->moves; route_take_leg(&rest, &leg);)
        steps += leg.waits ? 0 : leg.ticks;
    return steps;
}

bool trail_prepend(struct work *work, struct trail *trail, enum direction direction, int32_t steps)
{
    const uint32_t length = (uint32_t)steps * DIRECTION_COUNT;
    if (trail->count && trail->items[trail->count - 1] % DIRECTION_COUNT == direction) {
        trail->items[trail->count - 1] += length;
        return true;
    }
    return LIST_PUSH(&work->scratch, trail, length + direction);
}

static char *write_leg(char *to, char letter, int64_t ticks)
{
    if (ticks == 0)
        return to;
    *to = letter;
    return write_integer(to + 1, ticks);
}

/* At most this many bytes of code. Each phase can add one wait, which splits a stretch in two. */
static size_t longest_code(const struct trail *trail)
{
    size_t size = (size_t)MAX_SIZES * 2 * (1 + INTEGER_TEXT_MAX);
    for (size_t i = 0; i < trail->count; i++)
        size += trail->items[i] / DIRECTION_COUNT < 100 ? sizeof "R99" - 1 : sizeof "R134217728";
    return size;
}

bool route_from_trail(struct work *work, const struct clearance *clearance, struct cell start,
                      const struct trail *trail, struct route *route)
{
    char *const code = arena_take(&work->arena, longest_code(trail), 1);
    if (!code)
        return false;

    const int64_t last_shrink = clearance->schedule.phases[clearance->schedule.count - 1].since;
    char *to = code;
    struct cell cell = start;
    int64_t time = 0;
    for (size_t i = trail->count; i-- > 0;) {
        const enum direction direction = (enum direction)(trail->items[i] % DIRECTION_COUNT);
        const int64_t steps = trail->items[i] / DIRECTION_COUNT;
        int64_t written = 0;

        /* After the last shrink no step waits, so `cell` and `time` need not be kept up. */
        for (int64_t step = 0; step < steps && time < last_shrink; step++, time++) {
            cell = cell_step(cell, direction, 1);
            const int64_t opens_at = clearance_opens_at(clearance, cell);
            if (opens_at > time) {
                to = write_leg(to, direction_letters[direction], step - written);
                to = write_leg(to, wait_letter, opens_at - time);
                written = step;
                time = opens_at;
            }
        }
        to = write_leg(to, direction_letters[direction], steps - written);
    }
    *route = (struct route){start, {code, (size_t)(to - code)}};
    return true;
}
