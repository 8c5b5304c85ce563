/* Which steps a walker may take where no rule is in force, for the searches that take many at once.
 */
#ifndef MAZED_MAZE_MOVEMENT_H
#define MAZED_MAZE_MOVEMENT_H

#include <float.h>

#include "maze/clearance.h"

/* Of each enum diagonal. It ends in NULL. */
extern const char *const diagonal_words[];

/* All zeros is the contest's. */
struct movement {
    enum diagonal diagonal;
    double surcharge; /* on a diagonal step, as a share of its ticks: from 0 to 1 */
};

/* Searches count costs in whole parts of a tick, so that every CPU picks the same route. This
 * rounds down even what is exact: of routes that cost the same, one with the fewest ticks then
 * wins. */
static inline int64_t surcharge_in_parts(double surcharge, int64_t parts)
{
    return (int64_t)(surcharge * (double)parts * (1 - DBL_EPSILON));
}

/* Whether each straight step takes one tick, and is stopped only by cells. */
static inline bool maze_is_uniform(const struct maze *maze)
{
    return !maze->weights && maze->unit != UNIT_ROOM;
}

/* Whether steps go four ways, take one tick, and are stopped only by cells. */
static inline bool movement_is_plain(struct movement movement, const struct maze *maze)
{
    return !movement.diagonal && (!maze || maze_is_uniform(maze));
}

/* A bit for each direction in which a step may leave a cell of the maze, if the body `fits` so. */
static inline unsigned steps_within(const struct grid *fits, enum diagonal diagonal,
                                    struct cell from)
{
    const uint8_t *const at = grid_row(fits, from.row) + ((from.col - 1) >> 3);
    const int shift = (from.col - 1) & 7;
    const uint64_t above = load_word(at - fits->stride) >> shift;
    const uint64_t level = load_word(at) >> shift;
    const uint64_t below = load_word(at + fits->stride) >> shift;

    /* Each is a pair of bits, left and right, and the directions are numbered so. */
    const uint64_t sides = (level & 1) | (level >> 1 & 2);
    const uint64_t upper = (above & 1) | (above >> 1 & 2);
    const uint64_t lower = (below & 1) | (below >> 1 & 2);
    const uint64_t up = above >> 1 & 1;
    const uint64_t down = below >> 1 & 1;
    return (unsigned)(up << UP | down << DOWN | sides << LEFT |
                      (upper & corners_allow(diagonal, -up, sides)) << UP_LEFT |
                      (lower & corners_allow(diagonal, -down, sides)) << DOWN_LEFT);
}

/* The same for the steps that begin in one phase of the body. */
static inline unsigned steps_in_phase(const struct clearance *clearance, int phase,
                                      enum diagonal diagonal, struct cell from)
{
    const struct maze *maze = clearance->maze;
    const unsigned steps = steps_within(&clearance->fits[phase], diagonal, from);
    return maze->unit == UNIT_ROOM
               ? steps & steps_within(&maze->thin_walls, DIAGONAL_NEVER, room_centre(from))
               : steps;
}

/* The first time at which a step from a cell of the maze may begin, or NEVER. */
int64_t step_opens_at(const struct clearance *clearance, enum diagonal diagonal, struct cell from,
                      enum direction direction);

#endif
