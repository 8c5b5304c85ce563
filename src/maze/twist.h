/* The rules that judges add to an ordinary maze. A walk has one of them at most. */
#ifndef MAZED_MAZE_TWIST_H
#define MAZED_MAZE_TWIST_H

#include "maze/grid.h"

struct twist {
    enum twist_kind { TWIST_NONE, TWIST_ORDER, TWIST_STRAIGHT, TWIST_FIRE, TWIST_BREAKS } kind;
    enum direction order[DIRECTION_COUNT]; /* the alphabet in which the route comes first */
    struct cells fires;                    /* that burn at time 0 */
    uint32_t breaks;                       /* the walls that a route may pass through; not 0 */
};

/* These two choose among the fastest routes. */
static inline bool twist_is_preference(const struct twist *twist)
{
    return twist->kind == TWIST_ORDER || twist->kind == TWIST_STRAIGHT;
}

/* These two change which routes there are. */
static inline bool twist_changes_time(const struct twist *twist)
{
    return twist->kind == TWIST_FIRE || twist->kind == TWIST_BREAKS;
}

/* Whether the walker may arrive at a cell then. `burns_at` is -1 if the fire never gets there. */
static inline bool beats_fire(int64_t arrival, int32_t burns_at)
{
    return burns_at < 0 || arrival < burns_at;
}

/* How many of its breaks a step onto this cell of the maze uses up. */
static inline uint32_t breaks_to_enter(const struct grid *grid, struct cell cell)
{
    return !grid_is_floor(grid, cell);
}

#endif
