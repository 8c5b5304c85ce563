/*
 * Its estimate comes from landmarks (Goldberg and Harrelson, 2005): a corner is at least as far
 * from the goal as their distances from any third corner differ. That sees the walls, which the
 * octile distance does not.
 */
#include "solve/jump_points/corner_search.h"

#include "base/heap.h"
#include "solve/jump_points/octile.h"
#include "solve/jump_points/open_list.h"

#define FROM_START UINT32_MAX
#define UNREACHED INT64_C(-1)

enum { CORNER_EFFORT = 100 /* nanoseconds */, SEARCHES_BEFORE_LANDMARKS = 8 };

struct search {
    struct context *context;
    struct corner_graph *graph;
    uint32_t number;
    bool has_goal; /* without one it measures the way to every corner */
    struct cell goal;
    int64_t goal_costs[LANDMARKS];
    struct candidates heap;
    uint32_t touched_count;
    int64_t best;  /* the cost of the cheapest whole route so far */
    uint32_t last; /* its last corner */
};

static int64_t estimate_rest(const struct search *search, uint32_t index)
{
    const struct corner_graph *graph = search->graph;
    int64_t rest = octile_distance(graph->corners[index].cell, search->goal, graph->diagonal_tick);
    for (int i = 0; graph->landmark_costs && i < LANDMARKS; i++) {
        const int64_t difference = llabs(graph->landmark_costs[index][i] - search->goal_costs[i]);
        rest = MAX(rest, difference);
    }
    return rest;
}

static bool improve(struct search *search, uint32_t parent, int64_t cost, uint32_t index)
{
    struct corner_graph *graph = search->graph;
    graph->touched[search->touched_count] = index;
    search->touched_count += graph->costs[index] == NEVER;
    graph->costs[index] = cost;
    graph->corners[index].parent = parent;
    const int64_t estimate = cost + (search->has_goal ? estimate_rest(search, index) : 0);
    const struct candidate candidate = {estimate, cost, index};
    return estimate >= search->best ||
           HEAP_PUSH(&search->context->scratch, &search->heap, &candidate);
}

/* Few links improve anything, and which do is hard to predict, so no branch gathers them. */
static bool expand(struct search *search, struct candidate from)
{
    enum { BATCH = 64 };
    const struct corner_graph *graph = search->graph;
    const uint32_t *const links = graph->links.items;
    const uint32_t end = graph->corners[from.point + 1].first_link;
    for (uint32_t link = graph->corners[from.point].first_link; link < end;) {
        uint32_t better[BATCH]; /* the first `count` are set */
        size_t count = 0;
        for (const uint32_t stop = MIN(link + BATCH, end); link < stop; link++) {
            better[count] = link;
            count += from.cost + graph->link_costs[link] < graph->costs[links[link]];
        }
        for (size_t i = 0; i < count; i++)
            /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript) */
            if (!improve(search, from.point, from.cost + graph->link_costs[better[i]],
                         links[better[i]]))
                return false;
    }
    return true;
}

static bool explore(struct search *search)
{
    const struct corner_graph *graph = search->graph;
    while (search->heap.count && search->heap.items[0].estimate < search->best) {
        struct candidate next;
        HEAP_POP(&search->heap, &next);
        const struct corner *corner = &graph->corners[next.point];
        if (next.cost != graph->costs[next.point])
            continue;
        const int64_t whole =
            next.cost + octile_distance(corner->cell, search->goal, graph->diagonal_tick);
        if (corner->sees_goal == search->number && whole < search->best) {
            search->best = whole;
            search->last = next.point;
        }
        if (!expand(search, next) || !context_spend(search->context, CORNER_EFFORT))
            return false;
    }
    return true;
}

static struct search begin(struct context *context, struct corner_graph *graph)
{
    return (struct search){
        .context = context, .graph = graph, .number = ++graph->searches, .best = NEVER};
}

static void end(const struct search *search)
{
    for (uint32_t i = 0; i < search->touched_count; i++)
        search->graph->costs[search->graph->touched[i]] = NEVER;
}

/* Keeps the costs of the search that has just run from `origin`. Returns the corner that is
 * farthest from all landmarks so far. */
static uint32_t record_landmark(const struct corner_graph *graph, int64_t (*costs)[LANDMARKS],
                                int landmark, uint32_t origin)
{
    int64_t farthest = 0;
    for (uint32_t i = 0; i < graph->count; i++) {
        int64_t nearest = graph->costs[i] == NEVER ? UNREACHED : graph->costs[i];
        costs[i][landmark] = nearest;
        for (int earlier = 0; earlier < landmark; earlier++)
            nearest = MIN(nearest, costs[i][earlier]);
        origin = nearest > farthest ? i : origin;
        farthest = MAX(farthest, nearest);
    }
    return origin;
}

/* The first search only finds the first landmark. */
static bool measure_landmarks(struct context *context, struct corner_graph *graph, uint32_t origin)
{
    int64_t(*costs)[LANDMARKS] = arena_take_zeroed(graph->arena, graph->count, sizeof *costs);
    for (int landmark = -1; costs && landmark < LANDMARKS; landmark++) {
        struct search search = begin(context, graph);
        const bool explored = improve(&search, FROM_START, 0, origin) && explore(&search);

        origin = record_landmark(graph, costs, MAX(landmark, 0), origin);
        end(&search);
        if (!explored)
            return false;
    }
    graph->landmark_costs = costs;
    return costs;
}

/* `sight` is the corners that see the goal. */
static void aim(struct search *search, struct cell goal, const struct corner_list *sight)
{
    const struct corner_graph *graph = search->graph;
    search->has_goal = true;
    search->goal = goal;
    for (size_t i = 0; i < sight->count; i++) {
        struct corner *corner = &graph->corners[sight->items[i]];
        corner->sees_goal = search->number;
        for (int landmark = 0; graph->landmark_costs && landmark < LANDMARKS; landmark++) {
            const int64_t to_corner = graph->landmark_costs[sight->items[i]][landmark];
            const int64_t cost =
                to_corner == UNREACHED
                    ? UNREACHED
                    : to_corner + octile_distance(corner->cell, goal, graph->diagonal_tick);
            search->goal_costs[landmark] = i ? MIN(search->goal_costs[landmark], cost) : cost;
        }
    }
}

static bool is_directly_clear(const struct grid *floor, struct cell from, struct cell to)
{
    while (!cell_equal(from, to)) {
        const struct cell next = {from.row + (to.row > from.row) - (to.row < from.row),
                                  from.col + (to.col > from.col) - (to.col < from.col)};
        if (!step_is_clear(floor, from, next))
            return false;
        from = next;
    }
    return true;
}

bool corner_search(struct context *context, struct corner_graph *graph, struct cell start,
                   struct cell goal, struct reverse_path *path, bool *found)
{
    *found = is_directly_clear(&graph->floor, start, goal);
    if (*found)
        return octile_add_to_path(context, path, start, goal);

    struct corner_list first = {0};
    struct corner_list last = {0};
    if (!corners_in_sight(context, &context->scratch, graph, start, &first) ||
        !corners_in_sight(context, &context->scratch, graph, goal, &last))
        return false;
    if (!first.count || !last.count)
        return true;
    if (!graph->landmark_costs && graph->searches >= SEARCHES_BEFORE_LANDMARKS &&
        !measure_landmarks(context, graph, first.items[0]))
        return false;

    struct search search = begin(context, graph);
    aim(&search, goal, &last);
    bool explored = true;
    for (size_t i = 0; explored && i < first.count; i++)
        explored = improve(
            &search, FROM_START,
            octile_distance(start, graph->corners[first.items[i]].cell, graph->diagonal_tick),
            first.items[i]);
    explored = explored && explore(&search);
    end(&search);
    if (!explored)
        return false;

    *found = search.best != NEVER;
    struct cell to = goal;
    for (uint32_t index = search.last; *found && index != FROM_START;
         index = graph->corners[index].parent) {
        if (!octile_add_to_path(context, path, graph->corners[index].cell, to))
            return false;
        to = graph->corners[index].cell;
    }
    return !*found || octile_add_to_path(context, path, start, to);
}
