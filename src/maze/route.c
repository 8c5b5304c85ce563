#include "maze/route.h"

#include "base/buffer.h"

static const char direction_letters[DIRECTION_COUNT] = {'U', 'D', 'L', 'R'};
static const char wait_letter = 'W';

static inline char *write_leg(char *to, char letter, int64_t ticks)
{
    if (ticks == 0)
        return to;
    *to = letter;
    to[1] = (char)('0' + ticks % 10);
    return ticks < 10 ? to + 2 : write_integer(to + 1, ticks);
}

/* At most this many bytes of code. Each phase can add one wait, which splits a stretch in two. */
static size_t longest_code(const struct reverse_path *path)
{
    size_t size = (size_t)MAX_SIZES * 2 * (1 + MAX_INTEGER_TEXT);
    for (size_t i = 0; i < path->count; i++)
        size += path->items[i] / DIRECTION_COUNT < 100 ? sizeof "R99" - 1 : sizeof "R134217728";
    return size;
}

bool route_from_reverse_path(struct context *context, const struct clearance *clearance,
                             struct cell start, const struct reverse_path *path,
                             struct route *route)
{
    char *const code = arena_take(&context->arena, longest_code(path), 1);
    if (!code)
        return false;

    const int64_t last_shrink = clearance->schedule.phases[clearance->schedule.count - 1].since;
    char *to = code;
    struct cell cell = start;
    int64_t time = 0;
    int64_t all_steps = 0;
    for (size_t i = path->count; i-- > 0;) {
        const enum direction direction = (enum direction)(path->items[i] % DIRECTION_COUNT);
        const int64_t steps = path->items[i] / DIRECTION_COUNT;
        int64_t written = 0;
        all_steps += steps;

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
    *route = (struct route){start, {code, (size_t)(to - code)}, all_steps};
    return true;
}
