/*
 * Jump point search (Harabor and Grastien, 2011 and 2014): A* over only those routes that take
 * their diagonal steps first, and so turn only at the corners of walls.
 *
 * A diagonal is not queued. It is followed at once, with a straight jump to either side from each
 * of its cells. A point is so reached from its parent by one diagonal and then one straight line.
 */
#include "solve/jump_points/search.h"

#include "solve/jump_points/jump_map.h"
#include "solve/jump_points/open_list.h"
#include "solve/reverse_path.h"

#define TICK (INT64_C(1) << 32)

enum { POINT_EFFORT = 100, JUMP_EFFORT = 10 /* nanoseconds */, LEAST_REACH = 24 };

struct search {
    struct context *context;
    const struct jump_map *map;
    struct cell goal;
    int64_t diagonal_tick;
    struct open_list list;
    uint32_t parent; /* the point that is being expanded */

    /* No jump goes much farther than the route is known to be long. In an open field a short
     * query would else look across the whole map. */
    int32_t reach;
};

static inline enum direction diagonal_of(enum direction vertical, enum direction horizontal)
{
    return (enum direction)(UP_LEFT + 2 * (vertical & FORWARD) + (horizontal & FORWARD));
}

static void offer(struct search *search, struct cell cell, int64_t cost, enum direction direction)
{
    const int32_t rows = abs(cell.row - search->goal.row);
    const int32_t cols = abs(cell.col - search->goal.col);
    const int64_t rest = MIN(rows, cols) * search->diagonal_tick + abs(rows - cols) * TICK;
    open_list_offer(&search->list, (struct jump_point){cell, cost, search->parent, direction},
                    cost + rest);
}

KERNEL void jump_straight(struct search *search, struct cell from, int64_t cost,
                          enum direction direction)
{
    int32_t steps = steps_to_stop(search->map, from, direction, search->reach);
    steps = MIN(steps, search->reach);
    const struct cell goal = search->goal;
    if (direction & HORIZONTAL ? goal.row == from.row : goal.col == from.col) {
        const int32_t ahead =
            (goal.row - from.row + goal.col - from.col) * (direction & FORWARD ? 1 : -1);
        steps = ahead > 0 ? MIN(steps, ahead) : steps;
    }
    const struct cell to = cell_step(from, direction, steps);
    if (grid_is_floor(&search->map->floor, to))
        offer(search, to, cost + steps * TICK, direction);
}

KERNEL void jump_diagonally(struct search *search, struct cell cell, int64_t cost,
                            enum direction vertical, enum direction horizontal)
{
    const struct grid *floor = &search->map->floor;
    for (int32_t steps = 1;
         context_spend(search->context, JUMP_EFFORT + (size_t)search->reach / 32); steps++) {
        const struct cell beside = cell_step(cell, vertical, 1);
        const struct cell next = cell_step(beside, horizontal, 1);
        if (!(grid_is_floor(floor, beside) & grid_is_floor(floor, cell_step(cell, horizontal, 1)) &
              grid_is_floor(floor, next)))
            return;
        cell = next;
        cost += search->diagonal_tick;
        if (steps == search->reach || cell_equal(cell, search->goal)) {
            offer(search, cell, cost, diagonal_of(vertical, horizontal));
            return;
        }
        jump_straight(search, cell, cost, vertical);
        jump_straight(search, cell, cost, horizontal);
    }
}

/* A bit for each direction in which a route through the point may go on. */
static unsigned ways_on(const struct grid *floor, const struct jump_point *point)
{
    const enum direction last = point->direction;
    if (is_diagonal(last))
        return 1U << last | 1U << (last >= DOWN_LEFT ? DOWN : UP) |
               1U << (last & FORWARD ? RIGHT : LEFT);

    unsigned ways = 1U << last;
    const bool horizontal = last & HORIZONTAL;
    for (int forward = 0; forward < 2; forward++) {
        const enum direction side = direction_of(!horizontal, forward);
        const struct cell beside = cell_step(point->cell, side, 1);
        if (grid_is_floor(floor, beside) && !grid_is_floor(floor, cell_step(beside, last, -1)))
            ways |=
                1U << side | 1U << (horizontal ? diagonal_of(side, last) : diagonal_of(last, side));
    }
    return ways;
}

/* Each direction is a constant in its own copy of the jump. */
static void expand(struct search *search, struct cell cell, int64_t cost, unsigned ways)
{
#pragma GCC unroll 4
    for (enum direction direction = UP; direction <= RIGHT; direction++) {
        const enum direction vertical = direction & HORIZONTAL ? DOWN : UP;
        const enum direction horizontal = direction & FORWARD ? RIGHT : LEFT;
        if (ways >> direction & 1)
            jump_straight(search, cell, cost, direction);
        if (ways >> diagonal_of(vertical, horizontal) & 1)
            jump_diagonally(search, cell, cost, vertical, horizontal);
    }
}

static bool trace(const struct search *search, uint32_t index, struct reverse_path *path)
{
    for (const struct jump_point *points = search->list.points.items; index;
         index = points[index].parent) {
        const struct cell to = points[index].cell;
        const struct cell from = points[points[index].parent].cell;
        const enum direction vertical = to.row > from.row ? DOWN : UP;
        const enum direction horizontal = to.col > from.col ? RIGHT : LEFT;
        const int32_t rows = abs(to.row - from.row);
        const int32_t cols = abs(to.col - from.col);
        if (!reverse_path_add(search->context, path, rows > cols ? vertical : horizontal,
                              abs(rows - cols)) ||
            !reverse_path_add(search->context, path, diagonal_of(vertical, horizontal),
                              MIN(rows, cols)))
            return false;
    }
    return true;
}

bool jump_point_search(struct context *context, const struct clearance *clearance, double surcharge,
                       struct cell start, struct cell goal, struct route *route)
{
    /* The pruning needs a diagonal step to cost more than one straight step, and less than two. */
    const int64_t extra = MIN(MAX((int64_t)(surcharge * (double)TICK), 1), TICK - 1);
    struct search search = {.context = context,
                            .map = jump_map_find(context, clearance),
                            .goal = goal,
                            .diagonal_tick = TICK + extra,
                            .list.arena = &context->scratch};
    *route = (struct route){.start = start};
    if (!search.map)
        return false;

    offer(&search, start, 0, UP);
    for (struct candidate best;
         context_spend(context, POINT_EFFORT) && open_list_take(&search.list, &best);) {
        const struct jump_point point = search.list.points.items[best.point];
        if (cell_equal(point.cell, goal)) {
            struct reverse_path path = {0};
            return trace(&search, best.point, &path) &&
                   route_from_reverse_path(context, clearance, DIAGONAL_NO_CORNERS, start, &path,
                                           route);
        }
        search.parent = best.point;
        search.reach = LEAST_REACH + (int32_t)(best.estimate / TICK);
        expand(&search, point.cell, point.cost,
               best.point ? ways_on(&search.map->floor, &point) : UINT8_MAX);
    }
    return !search.list.refused && !context->is_late;
}
