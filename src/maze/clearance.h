/* Where the body fits, in each phase of its schedule. */
#ifndef MAZED_MAZE_CLEARANCE_H
#define MAZED_MAZE_CLEARANCE_H

#include "base/context.h"
#include "maze/maze.h"
#include "maze/walker.h"

/* Each grid holds the positions at which that phase's body covers only floor, and so contains the
 * grid before it. */
struct clearance {
    struct maze *maze;
    struct schedule schedule;
    struct grid fits[MAX_SIZES];
};

/* The grids stay with the maze while it has room for them, and are scratch memory after that. */
bool clearance_find(struct context *context, struct maze *maze, const struct schedule *schedule,
                    struct clearance *clearance);

/* For a body of size 1. */
static inline struct clearance clearance_of_cell(struct maze *maze)
{
    return (struct clearance){maze, {1, {{0, 1}}}, {maze->grid}};
}

static inline const struct grid *clearance_last(const struct clearance *clearance)
{
    return &clearance->fits[clearance->schedule.count - 1];
}

/* The first time at which a move to `cell` may begin, or NEVER. It may lie one step outside. */
int64_t clearance_opens_at(const struct clearance *clearance, struct cell cell);

#endif
