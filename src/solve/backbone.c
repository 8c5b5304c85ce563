#include "solve/backbone.h"

#include "raster/mask.h"
#include "solve/prepared.h"

enum { CELL_EFFORT = 10 /* nanoseconds */ };

struct backbone {
    struct grid floor;
    struct grid horizontal; /* these two hold the way from each peeled cell toward the backbone */
    struct grid forward;
    bool pays;
};

/* Whether a cell has one straight step, and no diagonal one that the cell there does not replace.
 */
static bool is_dead_end(const struct grid *floor, struct cell cell, enum direction *way_out)
{
    static const unsigned beside[DIRECTION_COUNT] = {
        [UP] = 1U << UP_LEFT | 1U << UP_RIGHT,
        [DOWN] = 1U << DOWN_LEFT | 1U << DOWN_RIGHT,
        [LEFT] = 1U << UP_LEFT | 1U << DOWN_LEFT,
        [RIGHT] = 1U << UP_RIGHT | 1U << DOWN_RIGHT,
    };
    const unsigned steps = steps_within(floor, DIAGONAL_ALWAYS, cell);
    *way_out = (enum direction)lowest_bit(steps | 1U << RIGHT);
    return (steps & ~beside[*way_out]) == 1U << *way_out;
}

static struct backbone *find_backbone(struct context *context, struct maze *maze)
{
    const struct grid *grid = &maze->grid;
    struct backbone *backbone = arena_take(maze->arena, 1, sizeof *backbone);
    if (!backbone || !grid_copy(maze->arena, grid, &backbone->floor) ||
        !grid_create(maze->arena, grid->rows, grid->cols, &backbone->horizontal) ||
        !grid_create(maze->arena, grid->rows, grid->cols, &backbone->forward))
        return NULL;

    int64_t peeled = 0;
    for (struct cell next = {0}; mask_next(context, &backbone->floor, &next); next.col++) {
        enum direction way_out;
        for (struct cell cell = next;
             context_spend(context, CELL_EFFORT) && is_dead_end(&backbone->floor, cell, &way_out);
             cell = cell_step(cell, way_out, 1), peeled++) {
            grid_set(&backbone->floor, cell, false);
            grid_set(&backbone->horizontal, cell, way_out & HORIZONTAL);
            grid_set(&backbone->forward, cell, way_out & FORWARD);
        }
        if (context->is_late)
            return NULL;
    }
    backbone->pays = 3 * peeled > maze_count_floor(context, maze);
    return context->is_late ? NULL : backbone;
}

static void add_branch(struct context *context, const struct backbone *backbone, struct cell cell,
                       struct grid *floor)
{
    while (!grid_is_floor(floor, cell) && context_spend(context, CELL_EFFORT)) {
        grid_set(floor, cell, true);
        cell = cell_step(
            cell,
            direction_of(mask_has(&backbone->horizontal, cell), mask_has(&backbone->forward, cell)),
            1);
    }
}

bool backbone_trim(struct context *context, const struct search_query *query, struct maze **trimmed)
{
    struct maze *maze = query->clearance->maze;
    const struct cell start = query->starts.items[0];
    if (!maze->is_shared || !maze_is_uniform(maze) ||
        query->clearance->schedule.phases[0].size > 1 || !grid_is_floor(&maze->grid, start))
        return true;
    struct prepared *prepared = prepared_of(maze);
    if (prepared && !prepared->backbone)
        prepared->backbone = find_backbone(context, maze);
    if (!prepared || !prepared->backbone)
        return false;
    if (!prepared->backbone->pays)
        return true;

    *trimmed = maze_create(&context->scratch, maze->grid.rows, maze->grid.cols);
    if (!*trimmed)
        return false;
    struct grid *floor = &(*trimmed)->grid;
    mask_assign(context, floor, &prepared->backbone->floor);
    add_branch(context, prepared->backbone, start, floor);
    for (size_t i = 0; context_scans(context, i, query->goals.count); i++)
        if (grid_is_floor(&maze->grid, query->goals.items[i]))
            add_branch(context, prepared->backbone, query->goals.items[i], floor);
    return !context->is_late;
}
