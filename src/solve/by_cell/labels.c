#include "solve/by_cell/labels.h"

#include "solve/prepared.h"
#include "solve/reverse_path.h"

static void label_goals(struct context *context, const struct labels *labels, uint8_t label)
{
    const struct cells goals = labels->query->goals;
    for (size_t i = 0; context_scans(context, i, goals.count); i++)
        labels->of[grid_index(&labels->floor, goals.items[i])] = label;
}

bool labels_begin(struct context *context, const struct search_query *query, struct labels *labels)
{
    const struct grid *floor = clearance_last(query->clearance);
    const size_t spare = (size_t)floor->cols + 1;
    uint8_t *const zeros =
        borrow_zeros(context, query->clearance->maze, (size_t)grid_area(floor) + 2 * spare);
    if (!zeros)
        return false;
    *labels = (struct labels){query, *floor, zeros + spare, EMPTY_BOX};
    label_goals(context, labels, LABEL_GOAL);
    return !context->is_late;
}

static bool trace(struct context *context, const struct labels *labels,
                  struct search_result *result)
{
    struct reverse_path path = {0};
    struct cell cell = result->goal;
    for (unsigned entry;
         (entry = labels->of[grid_index(&labels->floor, cell)] % ENTRY_KINDS) != ENTRY_START;) {
        if (!reverse_path_add(context, &path, (enum direction)(entry - 1), 1) ||
            !context_spend(context, 20))
            return false;
        cell = cell_move(cell, (enum direction)(entry - 1), -1);
    }
    if (!route_from_reverse_path(context, labels->query->clearance,
                                 labels->query->movement.diagonal, cell, &path, &result->route))
        return false;
    result->time = result->route.ticks;
    return true;
}

static void clear(struct context *context, const struct labels *labels)
{
    label_goals(context, labels, 0);
    const struct box box = box_overlap(box_grown(labels->written, 1), grid_box(&labels->floor));
    for (struct cell at = box.first; at.row <= box.last.row && context_spend(context, 5); at.row++)
        context_fill(context, labels->of + grid_index(&labels->floor, at), 0,
                     (size_t)box_width(box));
    if (!context->is_late)
        return_zeros(labels->query->clearance->maze);
}

bool labels_end(struct context *context, const struct labels *labels, struct search_result *result)
{
    const struct search_query *query = labels->query;
    const bool needs_route = query->wants_route || query->movement.surcharge > 0;
    if (result->time != NO_ROUTE && needs_route && !trace(context, labels, result))
        return false;
    if (query->clearance->maze->is_shared)
        clear(context, labels);
    return !context->is_late;
}
