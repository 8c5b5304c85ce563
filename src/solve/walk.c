#include "solve/walk.h"

#include "rules/search.h"
#include "solve/choice.h"
#include "solve/closest.h"
#include "solve/ink.h"
#include "solve/through_walls/rounds.h"

struct walk_query walk_of_contest(struct maze *maze, int64_t k)
{
    const struct walker walker = walker_of_contest(k);
    return (struct walk_query){.maze = maze,
                               .walker = walker,
                               .start = corner_start(walker.sizes[0]),
                               .goal = corner_goal(&maze->grid, walker.sizes[0])};
}

static struct board *board_of(struct context *context, const struct walk_query *walk,
                              const struct clearance *clearance)
{
    struct board *board = arena_take(&context->arena, 1, sizeof *board);
    if (!board)
        return NULL;
    *board = (struct board){.floor = *clearance_last(clearance),
                            .thin_walls = walk->maze->thin_walls,
                            .weights = walk->maze->weights,
                            .weight_size = walk->maze->weight_size,
                            .diagonal = walk->movement.diagonal,
                            .rules = walk->rules ? *walk->rules : (struct rule_set){0},
                            .phase_count = clearance->schedule.count};
    for (int i = 0; i < board->phase_count; i++) {
        const struct phase phase = clearance->schedule.phases[i];
        board->phases[i] = (struct board_phase){phase.since, phase.size, clearance->fits[i]};
    }
    return board_prepare(context, board) ? board : NULL;
}

struct board *walk_board(struct context *context, const struct walk_query *walk)
{
    const struct schedule schedule = schedule_of(&walk->walker);
    struct clearance clearance;
    return clearance_find(context, walk->maze, &schedule, &clearance)
               ? board_of(context, walk, &clearance)
               : NULL;
}

static bool search_by_rules(struct context *context, const struct board *board,
                            const struct search_query *query, struct search_result *found)
{
    const struct rule_setting *first = &board->rules.of[0];
    if (board->rules.count == 1 && first->rule->traits & RULE_OPENS_WALLS &&
        movement_is_plain(query->movement, query->clearance->maze))
        return search_through_walls(context, query, first, found);

    struct board_query general = board_query_from(query->starts);
    struct board_result result;
    general.goals = query->goals;
    general.wants_route = query->wants_route;
    const bool is_done = board_search(context, board, &general, &result);
    *found =
        (struct search_result){.time = result.time, .goal = result.goal, .route = result.route};
    return is_done;
}

static bool choose_route(struct context *context, const struct walk_query *walk,
                         const struct search_query *query, struct search_result *found)
{
    struct maze fitted = *walk->maze;
    fitted.grid = *clearance_last(query->clearance);
    fitted.is_shared = false;
    const struct ink_query ink = {
        .maze = &fitted, .sources = query->starts, .time = found->time, .wants_arrivals = true};
    struct ink_result inked;
    const struct board *board = board_of(context, walk, query->clearance);
    return board && ink_solve(context, &ink, &inked) &&
           prefer_route(context, board, walk->preference, inked.arrivals, query->goals,
                        &found->route, &found->goal);
}

/* The board is NULL if there are no rules. */
static bool find_route(struct context *context, const struct walk_query *walk,
                       const struct board *board, const struct search_query *query,
                       struct search_result *found)
{
    if (board)
        return search_by_rules(context, board, query, found);
    if (!search_fastest(context, *query, found))
        return false;
    const bool has_choice = walk->preference.kind && query->wants_route && found->time > 0;
    return !has_choice || choose_route(context, walk, query, found);
}

static bool list_closest(struct context *context, const struct board *board,
                         const struct search_query *query, struct cells *closest)
{
    return board ? closest_by_rules(context, board, query, closest)
                 : closest_find(context, query, closest);
}

/* Of equally near cells, it takes the cheapest. Only the second try works on the whole maze. */
static bool find_closest(struct context *context, const struct walk_query *walk,
                         const struct search_query *query, struct walk_result *result)
{
    struct search_result found = {.time = NO_ROUTE};
    struct search_query nearer = *query;
    nearer.goals = (struct cells){0};
    if (!result->board &&
        (!closest_floor(context, query, &nearer.goals) ||
         (nearer.goals.count && !find_route(context, walk, NULL, &nearer, &found))))
        return false;
    nearer.goals.count = 0;
    if (found.time == NO_ROUTE && (!list_closest(context, result->board, query, &nearer.goals) ||
                                   !find_route(context, walk, result->board, &nearer, &found)))
        return false;
    result->has_closest = true;
    result->closest = found.goal;
    result->closest_time = found.time;
    result->closest_route = found.route;
    return true;
}

static bool search(struct context *context, const struct walk_query *walk,
                   struct walk_result *result)
{
    const struct schedule schedule = schedule_of(&walk->walker);
    struct clearance clearance;
    if (!clearance_find(context, walk->maze, &schedule, &clearance))
        return false;

    const struct cells goals = walk_goals(walk);
    *result = (struct walk_result){
        .goal = walk->goal,
        .start_blocked = !grid_is_floor(&clearance.fits[0], walk->start),
        .goal_blocked = goals.count > 0 && !rule_set_wall_allowance(walk->rules),
    };
    for (size_t i = 0; context_scans(context, i, goals.count); i++)
        result->goal_blocked &= !grid_is_floor(clearance_last(&clearance), goals.items[i]);
    if (walk->rules && !(result->board = board_of(context, walk, &clearance)))
        return false;

    const struct search_query query = {.clearance = &clearance,
                                       .movement = walk->movement,
                                       .starts = cells_of_one(&walk->start),
                                       .goals = goals,
                                       .wants_route = walk->wants_route};
    struct search_result found;
    if (!find_route(context, walk, result->board, &query, &found))
        return false;
    result->time = found.time;
    result->goal = found.time == NO_ROUTE ? walk->goal : found.goal;
    result->route = found.route;
    result->route.start = walk->start;
    result->cost = route_cost(&result->route, walk->movement.surcharge);
    return found.time != NO_ROUTE || !walk->wants_closest || !goals.count ||
           find_closest(context, walk, &query, result);
}

bool walk_solve(struct context *context, const struct walk_query *walk, struct walk_result *result)
{
    const struct arena outer = scratch_begin(context);
    const bool solved = search(context, walk, result);
    scratch_end(context, outer);
    return solved;
}
