/* A route is a list of legs: so many steps of one kind, or so many ticks of waiting.
 *
 * The legs are packed, since a road that bends at every cell has one for each. A leg is the number
 * count * LEG_CODES + code, seven bits to a byte, lowest first; the top bit says that more follow.
 * Its code is its direction, or else tells its kind. An offset follows as two such numbers.
 */
#ifndef MAZED_MAZE_ROUTE_H
#define MAZED_MAZE_ROUTE_H

#include "base/slice.h"
#include "maze/grid.h"

/* The time of a walk that cannot be made. */
#define NO_ROUTE INT64_C(-1)

enum { LEG_CODES = 16, MAX_PACKED_LEG = 19 /* bytes */ };
#define MAX_LEG_COUNT (INT64_MAX / LEG_CODES)

enum leg_kind {
    LEG_STEPS, /* to neighbours */
    LEG_WAIT,
    LEG_JUMPS,     /* steps that no direction names */
    LEG_TRANSPORT, /* a rule moves the walker on from where it has landed, in no time */
};

struct leg {
    enum leg_kind kind;
    enum direction direction; /* of steps */
    struct cell offset;       /* of each jump, and of a transport */
    int64_t count;            /* from 1 to MAX_LEG_COUNT */
};

struct route {
    struct cell start;
    struct slice legs; /* absent if there is no route, or none was asked for */
    int64_t steps;     /* from one of its positions to the next */
    int64_t ticks;
    int64_t diagonal_ticks; /* those of them that are spent in diagonal steps */
};

static inline double route_cost(const struct route *route, double surcharge)
{
    return (double)route->ticks + surcharge * (double)route->diagonal_ticks;
}

/* The letters of each direction, and of waiting. */
static inline const char *leg_letters(struct leg leg)
{
    static const char letters[][3] = {"U", "D", "L", "R", "UL", "UR", "DL", "DR"};
    return leg.kind == LEG_WAIT ? "W" : letters[leg.direction];
}

/* From each of the leg's positions to the next. */
static inline struct cell leg_offset(struct leg leg)
{
    return leg.kind == LEG_STEPS ? cell_move(leg.offset, leg.direction, 1) : leg.offset;
}

/* Of one of its steps, which ends on a cell of that weight. */
static inline int64_t leg_ticks(struct leg leg, int64_t weight)
{
    return leg.kind == LEG_TRANSPORT ? 0 : weight;
}

static inline struct leg leg_of_steps(enum direction direction, int64_t count)
{
    const struct leg leg = {LEG_STEPS, direction, {0, 0}, count};
    return leg;
}

static inline struct leg leg_of_wait(int64_t ticks)
{
    const struct leg leg = {LEG_WAIT, UP, {0, 0}, ticks};
    return leg;
}

static inline struct leg leg_of_transport(struct cell offset)
{
    const struct leg leg = {LEG_TRANSPORT, UP, offset, 1};
    return leg;
}

/* One step, or else one jump. */
static inline struct leg leg_of_offset(struct cell offset)
{
    static const enum direction directions[3][3] = {
        {UP_LEFT, UP, UP_RIGHT}, {LEFT, UP, RIGHT}, {DOWN_LEFT, DOWN, DOWN_RIGHT}};
    const struct leg jump = {LEG_JUMPS, UP, offset, 1};
    return MAX(abs(offset.row), abs(offset.col)) == 1
               ? leg_of_steps(directions[offset.row + 1][offset.col + 1], 1)
               : jump;
}

/* The first move of a route that breaks the rules. */
struct illegal_move {
    int64_t time;     /* of its departure */
    struct cell cell; /* that it leads to, which may be outside the maze */
    int32_t size;
    int64_t opens_at; /* when it would have been legal, or NEVER */
};

static inline char *pack_number(char *to, uint64_t number)
{
    for (; number > 0x7f; number >>= 7)
        *to++ = (char)(number | 0x80);
    *to++ = (char)number;
    return to;
}

static inline uint64_t take_packed_number(struct slice *bytes)
{
    uint64_t number = (uint8_t)bytes->data[0] & 0x7f;
    size_t size = 1;
    for (; (uint8_t)bytes->data[size - 1] & 0x80; size++)
        number |= (uint64_t)((uint8_t)bytes->data[size] & 0x7f) << 7 * size;
    *bytes = make_slice(bytes->data + size, bytes->size - size);
    return number;
}

/* Its sign is the lowest bit. */
static inline char *pack_distance(char *to, int32_t distance)
{
    return pack_number(to, 2 * (uint64_t)abs(distance) + (distance < 0));
}

static inline int32_t take_packed_distance(struct slice *bytes)
{
    const uint64_t number = take_packed_number(bytes);
    return number % 2 ? -(int32_t)(number / 2) : (int32_t)(number / 2);
}

/* Writes a leg at `to`, unless its count is 0, and returns the end. */
static inline char *leg_pack(char *to, struct leg leg)
{
    if (leg.count == 0)
        return to;
    const unsigned code =
        leg.kind == LEG_STEPS ? (unsigned)leg.direction : (unsigned)leg.kind + WITH_DIAGONALS;
    to = pack_number(to, (uint64_t)leg.count * LEG_CODES + code);
    return leg.kind < LEG_JUMPS ? to
                                : pack_distance(pack_distance(to, leg.offset.row), leg.offset.col);
}

/* Consumes one packed leg. False at the end. */
static inline bool leg_take(struct slice *legs, struct leg *leg)
{
    if (!legs->size)
        return false;
    const uint64_t number = take_packed_number(legs);
    const unsigned low = (unsigned)(number % WITH_DIAGONALS);
    *leg = leg_of_steps((enum direction)low, (int64_t)(number / LEG_CODES));
    if (number % LEG_CODES < WITH_DIAGONALS)
        return true;
    leg->kind = (enum leg_kind)low;
    leg->direction = UP;
    if (leg->kind != LEG_WAIT) {
        leg->offset.row = take_packed_distance(legs);
        leg->offset.col = take_packed_distance(legs);
    }
    return true;
}

#endif
