#include "solve/twists/fire.h"

#include "maze/twist.h"
#include "solve/ink.h"

bool fire_narrow(struct context *context, struct cells fires, struct cell start,
                 struct clearance *clearance, const int32_t **burns_at)
{
    struct ink_query spread = {
        .maze = clearance->maze, .sources = fires, .time = NEVER, .wants_arrivals = true};
    struct ink_result fire;
    struct ink_result walker;
    if (!ink_solve(context, &spread, &fire))
        return false;
    spread.sources = cells_of_one(&start);
    const struct grid *grid = &clearance->maze->grid;
    struct maze *safe = maze_create(&context->scratch, grid->rows, grid->cols);
    if (!safe || !ink_solve(context, &spread, &walker))
        return false;

    size_t index = 0;
    for (struct cell cell = {0}; cell.row < grid->rows && !context->is_late; cell.row++)
        for (cell.col = 0; cell.col < grid->cols && context_spend(context, 2); cell.col++, index++)
            grid_set(&safe->grid, cell,
                     (walker.arrivals[index] >= 0) &
                         beats_fire(walker.arrivals[index], fire.arrivals[index]));
    *clearance = clearance_of_cell(safe);
    *burns_at = fire.arrivals;
    return !context->is_late;
}
