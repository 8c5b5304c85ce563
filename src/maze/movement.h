/* Which steps a walker may take, and when. */
#ifndef MAZED_MAZE_MOVEMENT_H
#define MAZED_MAZE_MOVEMENT_H

#include "maze/clearance.h"

/* Which of the two positions beside a diagonal step the body must fit: both, one or neither. */
enum diagonal { DIAGONAL_NEVER, DIAGONAL_NO_CORNERS, DIAGONAL_ONE_CORNER, DIAGONAL_ALWAYS };

/* All zeros is the contest's. */
struct movement {
    enum diagonal diagonal;
    double surcharge; /* on a diagonal step, as a share of its ticks: from 0 to 1 */
};

/* Whether steps go four ways, take one tick, and are stopped only by cells. */
static inline bool movement_is_plain(struct movement movement, const struct maze *maze)
{
    return !movement.diagonal && !(maze && (maze->weights || maze->unit == UNIT_ROOM));
}

/* The first time at which a step from a cell of the maze may begin, or NEVER. */
int64_t step_opens_at(const struct clearance *clearance, enum diagonal diagonal, struct cell from,
                      enum direction direction);

#endif
