/* A route is a list of legs: so many steps in one direction, or so many ticks of waiting.
 *
 * The legs are packed, since a road that bends at every cell has one for each. A leg is the number
 * count * LEG_KINDS + kind, seven bits to a byte, lowest first; the top bit says that more follow.
 * So a route never takes more bytes than it has steps, or than its text has.
 */
#ifndef MAZED_MAZE_ROUTE_H
#define MAZED_MAZE_ROUTE_H

#include "base/slice.h"
#include "maze/grid.h"

/* The time of a walk that cannot be made. */
#define NO_ROUTE INT64_C(-1)

enum { LEG_KINDS = 16, LEG_WAIT = LEG_KINDS - 1, MAX_PACKED_LEG = 9 /* bytes */ };
#define MAX_LEG_COUNT (INT64_MAX / LEG_KINDS)

struct leg {
    bool waits;
    enum direction direction; /* unless it waits */
    int64_t count;            /* from 1 to MAX_LEG_COUNT */
};

struct route {
    struct cell start;
    struct slice legs; /* absent if there is no route, or none was asked for */
    int64_t steps;     /* in the legs that are not waits */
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
    return leg.waits ? "W" : letters[leg.direction];
}

/* The first move of a route that breaks the rules. */
struct illegal_move {
    int64_t time;     /* of its departure */
    struct cell cell; /* that it leads to, which may be one step outside the maze */
    int32_t size;
    int64_t opens_at; /* when it would have been legal, or NEVER */
};

/* Writes a leg at `to`, unless its count is 0, and returns the end. */
static inline char *leg_pack(char *to, struct leg leg)
{
    if (leg.count == 0)
        return to;
    uint64_t code = (uint64_t)leg.count * LEG_KINDS + (leg.waits ? LEG_WAIT : leg.direction);
    for (; code > 0x7f; code >>= 7)
        *to++ = (char)(code | 0x80);
    *to++ = (char)code;
    return to;
}

/* Consumes one packed leg. False at the end. */
static inline bool leg_take(struct slice *legs, struct leg *leg)
{
    if (!legs->size)
        return false;
    uint64_t code = (uint8_t)legs->data[0] & 0x7f;
    size_t size = 1;
    for (; (uint8_t)legs->data[size - 1] & 0x80; size++)
        code |= (uint64_t)((uint8_t)legs->data[size] & 0x7f) << 7 * size;
    *legs = (struct slice){legs->data + size, legs->size - size};
    leg->waits = code % LEG_KINDS == LEG_WAIT;
    leg->direction = (enum direction)(code % WITH_DIAGONALS);
    leg->count = (int64_t)(code / LEG_KINDS);
    return true;
}

#endif
