#include "read/ends/nearest_floor.h"

#include <stdio.h>

enum { LEAST_REACH = 50, MOST_REACH = 500 /* pixels */ };

/* A pinhole in a wall is no floor to start from. */
static bool is_clear(const struct maze *maze, struct cell cell)
{
    const int32_t margin = MIN(maze->corridor_width / 5, 2);
    bool is_floor = true;
    for (enum direction way = UP; way <= RIGHT; way++)
        for (int32_t far = 0; far <= margin; far++)
            is_floor = is_floor && grid_contains(&maze->grid, cell_step(cell, way, far)) &&
                       grid_is_floor(&maze->grid, cell_step(cell, way, far));
    return is_floor;
}

struct floor_advice end_advise_floor(struct context *context, const struct maze *maze,
                                     const char *option, struct cell cell)
{
    struct floor_advice advice = {""};
    if (maze->unit != UNIT_PIXEL || grid_is_floor(&maze->grid, cell))
        return advice;
    const int32_t reach = MIN(MAX(2 * maze->corridor_width, LEAST_REACH), MOST_REACH);
    int32_t least = reach * reach;
    for (int32_t down = -reach; down <= reach && context_spend(context, 10 * (size_t)reach);
         down++) {
        for (int32_t across = -reach; across <= reach; across++) {
            const struct cell near = {cell.row + down, cell.col + across};
            if (down * down + across * across >= least || !is_clear(maze, near))
                continue;
            least = down * down + across * across;
            snprintf(advice.text, sizeof advice.text,
                     " The nearest floor is at " CURE("%.8s=%d,%d") ".", option, near.row,
                     near.col);
        }
    }
    return advice;
}
