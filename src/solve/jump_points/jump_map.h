/*
 * Straight jumps, a word of cells at a time.
 *
 * Without cutting corners, a route that is as diagonal as it can be leaves a straight line only
 * just past the end of a wall beside it. Such cells, and the walls, are the stops of that
 * direction:
 *
 *      # # # . .
 *      > > > 1 .   #1      the stops for going right
 *      . . . . .
 *
 * The stops of each direction are a grid, transposed for up and down.
 */
#ifndef MAZED_SOLVE_JUMP_POINTS_JUMP_MAP_H
#define MAZED_SOLVE_JUMP_POINTS_JUMP_MAP_H

#include "base/cpu.h"
#include "maze/clearance.h"

struct jump_map {
    struct jump_map *next; /* of the same maze */
    int32_t size;          /* of the body */
    struct grid floor;
    struct grid stops[DIRECTION_COUNT]; /* their spare bits, which lie outside the maze, are set */

    bool is_kept;   /* by the maze */
    int64_t effort; /* of the searches on it so far */
    bool has_tried_graph;
    struct corner_graph *graph;
};

/* The map for the last size, which a shared maze keeps. */
struct jump_map *jump_map_find(struct context *context, const struct clearance *clearance);

/* The steps from `cell` to the next stop. It may give up beyond `limit`, with more than that. */
KERNEL int32_t steps_to_stop(const struct grid *stops, struct cell cell, enum direction direction,
                             int32_t limit)
{
    enum { SURE_BITS = 56 }; /* of a word that is loaded at any bit */
    const bool horizontal = direction & HORIZONTAL;
    const uint8_t *const line = grid_row(stops, horizontal ? cell.row : cell.col);
    const int32_t origin = horizontal ? cell.col : cell.row;
    int32_t steps = 1;
    for (; steps <= limit; steps += SURE_BITS) {
        const int32_t at = direction & FORWARD ? origin + steps : origin - steps;
        if (direction & FORWARD) {
            const uint64_t ahead = load_word(line + (at >> 3)) >> (at & 7);
            if (ahead)
                return steps + lowest_bit(ahead);
        } else {
            const uint64_t behind = load_word(line + (at >> 3) - 7) << (7 - (at & 7));
            if (behind)
                return steps + 63 - highest_bit(behind);
        }
    }
    return steps;
}

#endif
