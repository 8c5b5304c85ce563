/* Where the body fits, in each phase of its schedule. */
#ifndef MAZED_MAZE_CLEARANCE_H
#define MAZED_MAZE_CLEARANCE_H

#include "base/context.h"
#include "maze/walker.h"

/* Each grid holds the positions at which that phase's body covers only floor, and so contains the
 * grid before it. */
struct clearance {
    struct schedule schedule;
    struct grid fits[MAX_SIZES];
};

/* The grids are scratch memory, except that size 1 shares the maze's own. */
bool clearance_find(struct context *context, const struct grid *maze,
                    const struct schedule *schedule, struct clearance *clearance);

static inline const struct grid *clearance_last(const struct clearance *clearance)
{
    return &clearance->fits[clearance->schedule.count - 1];
}

/* The first time at which a move to `cell` may begin, or NEVER. It may lie one step outside. */
int64_t clearance_opens_at(const struct clearance *clearance, struct cell cell);

#endif
