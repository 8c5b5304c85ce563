#include "solve/closest.h"

enum { FEW_GOALS = 8 };

struct nearness {
    const struct grid *grid;
    struct cells goals;
    int32_t *distances; /* of every cell; NULL if the goals are few enough to be tried in turn */
};

static int32_t distance_to_goals(const void *ranking, struct cell cell)
{
    const struct nearness *nearness = ranking;
    if (nearness->distances)
        return nearness->distances[grid_index(nearness->grid, cell)];
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < nearness->goals.count; i++)
        least = MIN(least, cell_distance(cell, nearness->goals.items[i]));
    return least;
}

/* One of the two sweeps of a distance transform: from the top left, or with -1 the other way. */
static bool sweep(struct context *context, const struct nearness *nearness, ptrdiff_t step)
{
    const struct grid *grid = nearness->grid;
    int32_t *at = nearness->distances + (step > 0 ? 0 : grid_area(grid) - 1);
    for (int32_t row = 0; row < grid->rows; row++) {
        for (int32_t col = 0; col < grid->cols; col++, at += step) {
            if (col)
                *at = MIN(*at, at[-step] + 1);
            if (row)
                *at = MIN(*at, at[-step * grid->cols] + 1);
            if (!context_spend(context, 2))
                return false;
        }
    }
    return true;
}

static bool measure_distances(struct context *context, struct nearness *nearness)
{
    enum { FAR_BYTE = 0x3f }; /* four of them are farther than any cell */
    const size_t area = (size_t)grid_area(nearness->grid);
    nearness->distances = arena_take(&context->scratch, area, sizeof(int32_t));
    if (!nearness->distances ||
        !context_fill(context, nearness->distances, FAR_BYTE, area * sizeof(int32_t)))
        return false;
    for (size_t i = 0; context_scans(context, i, nearness->goals.count); i++)
        nearness->distances[grid_index(nearness->grid, nearness->goals.items[i])] = 0;
    return sweep(context, nearness, 1) && sweep(context, nearness, -1);
}

bool closest_find(struct context *context, struct dijkstra_query query,
                  struct dijkstra_result *result)
{
    struct nearness nearness = {.grid = clearance_last(query.clearance), .goals = query.goals};
    if (query.goals.count > FEW_GOALS && !measure_distances(context, &nearness))
        return false;
    query.stops_at_goal = false;
    query.rank = distance_to_goals;
    query.ranking = &nearness;
    return dijkstra(context, &query, result);
}
