/*
 * A search that aims at the goals is fastest by far where the way is fairly direct, and slowest
 * where it is not. So one is tried for a small share of what a search of the whole maze would cost.
 * If it gives up, a flood fill asks whether there is any route, and only then is all searched.
 */
#include "solve/choice.h"

#include "solve/by_cell/astar.h"
#include "solve/by_cell/dijkstra.h"
#include "solve/jump_points/search.h"
#include "solve/reverse_path.h"
#include "solve/tile_astar/search.h"
#include "solve/tile_bfs/wave.h"
#include "solve/tile_fill.h"

/* The effort of the first try, in nanoseconds. */
enum { LEAST_TRY = 50000, CELLS_PER_EFFORT = 2, EFFORT_PER_SIDE = 100 };

/* Jump points beat A* unless nearly every cell is one. So they get a second try, this much longer.
 */
enum { LONG_TRY = 10 };

static bool run(struct context *context, route_search *search, const struct search_query *query,
                struct search_result *result)
{
    *result = (struct search_result){.time = NO_ROUTE};
    const struct arena outer = scratch_begin(context);
    const bool searched = search(context, query, result);
    scratch_end(context, outer);
    return searched;
}

/* Gives up unless it proves that there is no route. */
static bool rule_out(struct context *context, const struct search_query *query,
                     struct search_result *result)
{
    bool is_cut_off = false;
    const bool filled =
        prove_cut_off(context, clearance_last(query->clearance), query->movement.diagonal,
                      query->starts.items[0], query->goals, &is_cut_off);
    result->gave_up = !is_cut_off;
    return filled;
}

static route_search *aimed_search(const struct search_query *query)
{
    const struct clearance *clearance = query->clearance;
    if (query->goals.count > 1 || !maze_is_uniform(clearance->maze))
        return astar;
    if (!query->movement.diagonal)
        return tile_astar;
    const bool can_jump = query->movement.diagonal == DIAGONAL_NO_CORNERS &&
                          clearance->schedule.count == 1 &&
                          grid_is_floor(&clearance->fits[0], query->starts.items[0]);

    /* For one query without a surcharge, the wave is done before jumps have paid for their map. */
    return can_jump && (query->movement.surcharge > 0 || clearance->maze->is_shared)
               ? jump_point_search
               : astar;
}

static route_search *whole_search(const struct search_query *query)
{
    if (!maze_is_uniform(query->clearance->maze))
        return dijkstra;
    return query->movement.surcharge > 0 ? astar : tile_wave;
}

/* Among weights the estimate is either right or far off, and more patience would not help. */
static int64_t first_patience(const struct maze *maze)
{
    const struct grid *grid = &maze->grid;
    return LEAST_TRY + EFFORT_PER_SIDE * (int64_t)(grid->rows + grid->cols) +
           (maze->weights ? 0 : grid_area(grid) / CELLS_PER_EFFORT);
}

static bool try_in_turn(struct context *context, struct search_query query,
                        struct search_result *result)
{
    const int64_t patience = first_patience(query.clearance->maze);
    route_search *const aimed = aimed_search(&query);
    route_search *const whole = whole_search(&query);
    const struct {
        route_search *search;
        int64_t patience;
    } tries[] = {
        {aimed, patience},
        {aimed == tile_astar ? NULL : rule_out, NEVER}, /* which asks by itself */
        {aimed == jump_point_search && whole == astar ? aimed : NULL, LONG_TRY * patience},
        {whole, NEVER},
    };
    result->gave_up = true;
    for (size_t i = 0; result->gave_up; i++) {
        query.patience = tries[i].patience;
        if (tries[i].search && !run(context, tries[i].search, &query, result))
            return false;
    }
    return true;
}

bool search_fastest(struct context *context, struct search_query query,
                    struct search_result *result)
{
    const struct grid *floor = clearance_last(query.clearance);
    const struct cell start = query.starts.items[0];
    bool is_there = false;
    bool may_arrive = false;
    for (size_t i = 0; context_scans(context, i, query.goals.count); i++) {
        is_there |= cell_equal(query.goals.items[i], start);
        may_arrive |= grid_is_floor(floor, query.goals.items[i]);
    }
    *result = (struct search_result){.time = is_there ? 0 : NO_ROUTE, .goal = start};
    if (is_there || !may_arrive)
        return !context->is_late &&
               (!is_there ||
                route_from_reverse_path(context, query.clearance, DIAGONAL_NEVER, start,
                                        &(struct reverse_path){0}, &result->route));
    return try_in_turn(context, query, result);
}
