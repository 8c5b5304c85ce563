/*
 * Jump point search (Harabor and Grastien, 2011 and 2014): A* over only those routes that take
 * their diagonal steps first, and so turn only at the corners of walls.
 *
 * A diagonal is not queued. It is followed at once, with a straight jump to either side from each
 * of its cells. A point is so reached from its parent by one diagonal and then one straight line.
 */
#include "solve/jump_points/search.h"

#include "solve/jump_points/corner_graph.h"
#include "solve/jump_points/corner_search.h"
#include "solve/jump_points/jump_map.h"
#include "solve/jump_points/octile.h"
#include "solve/jump_points/open_list.h"

enum { POINT_EFFORT = 100, JUMP_EFFORT = 10 /* nanoseconds */, LEAST_REACH = 24 };

struct search {
    struct context *context;
    const struct jump_map *map;
    struct cell goal;
    int64_t diagonal_tick;
    int64_t patience;
    bool gave_up;
    struct open_list list;
    uint32_t parent; /* the point that is being expanded */

    /* No jump goes much farther than the route is known to be long. In an open field a short
     * query would else look across the whole map. */
    int32_t reach;
};

static void offer(struct search *search, struct cell cell, int64_t cost, enum direction direction)
{
    const int64_t rest = octile_distance(cell, search->goal, search->diagonal_tick);
    open_list_offer(&search->list, (struct jump_point){cell, cost, search->parent, direction},
                    cost + rest);
}

/* Returns how far it looked. */
KERNEL int32_t jump_straight(struct search *search, struct cell from, int64_t cost,
                             enum direction direction)
{
    int32_t steps = steps_to_stop(&search->map->stops[direction], from, direction, search->reach);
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
    return steps;
}

KERNEL void jump_diagonally(struct search *search, struct cell cell, int64_t cost,
                            enum direction vertical, enum direction horizontal)
{
    const struct grid *floor = &search->map->floor;
    for (int32_t steps = 1, looked = 0;
         context_spend(search->context, JUMP_EFFORT + (size_t)looked / 32); steps++) {
        const struct cell next = cell_step(cell_step(cell, vertical, 1), horizontal, 1);
        if (!step_is_clear(floor, cell, next))
            return;
        cell = next;
        cost += search->diagonal_tick;
        if (steps == search->reach || cell_equal(cell, search->goal)) {
            offer(search, cell, cost, diagonal_of(vertical, horizontal));
            return;
        }
        looked = jump_straight(search, cell, cost, vertical);
        looked += jump_straight(search, cell, cost, horizontal);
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

static bool explore(struct search *search, struct cell start, struct reverse_path *path,
                    bool *found)
{
    struct context *context = search->context;
    const int64_t effort_before = context->effort;
    offer(search, start, 0, UP);
    for (struct candidate best; !*found && !search->gave_up &&
                                context_spend(context, POINT_EFFORT) &&
                                open_list_take(&search->list, &best);) {
        const struct jump_point point = search->list.points.items[best.point];
        search->parent = best.point;
        search->reach = LEAST_REACH + (int32_t)(best.estimate / TICK);
        *found = cell_equal(point.cell, search->goal);
        search->gave_up = !*found && context->effort - effort_before > search->patience;
        if (!*found)
            expand(search, point.cell, point.cost,
                   best.point ? ways_on(&search->map->floor, &point) : UINT8_MAX);
    }

    const struct jump_point *points = search->list.points.items;
    for (uint32_t index = search->parent; *found && index; index = points[index].parent)
        if (!octile_add_to_path(context, path, points[points[index].parent].cell,
                                points[index].cell))
            return false;
    return !search->list.refused && !context->is_late;
}

/* The graph is made once the searches on a shared maze have cost about what making it would. Near
 * ends do without it, as joining them to it can take a look across the whole map. */
static bool prefers_graph(const struct search *search, const struct maze *maze, struct cell start)
{
    enum { NEAR = 32, GRAPH_EFFORT = 5 /* nanoseconds a cell */ };
    const struct jump_map *map = search->map;
    return map->is_kept && cell_distance(start, search->goal) > NEAR &&
           map->effort > GRAPH_EFFORT * grid_area(&maze->grid);
}

bool jump_point_search(struct context *context, const struct search_query *query,
                       struct search_result *result)
{
    const struct clearance *clearance = query->clearance;
    const struct cell start = query->starts.items[0];
    const struct cell goal = query->goals.items[0];
    struct jump_map *map = jump_map_find(context, clearance);
    struct search search = {.context = context,
                            .map = map,
                            .goal = goal,
                            .diagonal_tick = diagonal_tick_of(query->movement.surcharge),
                            .patience = query->patience,
                            .list.arena = &context->scratch};
    if (!map)
        return false;

    const bool wants_graph = prefers_graph(&search, clearance->maze, start);
    if (wants_graph && !map->has_tried_graph) {
        map->has_tried_graph = true;
        if (!corner_graph_create(context, clearance->maze->arena, &map->floor, search.diagonal_tick,
                                 &map->graph))
            return false;
    }

    struct reverse_path path = {0};
    bool found = false;
    const int64_t effort_before = context->effort;
    if (wants_graph && map->graph && map->graph->diagonal_tick == search.diagonal_tick
            ? !corner_search(context, map->graph, start, goal, &path, &found)
            : !explore(&search, start, &path, &found))
        return false;
    map->effort += context->effort - effort_before;
    result->gave_up = search.gave_up;
    if (!found)
        return true;
    result->goal = goal;
    const bool is_made = route_from_reverse_path(context, clearance, DIAGONAL_NO_CORNERS, start,
                                                 &path, &result->route);
    result->time = result->route.ticks;
    return is_made;
}
