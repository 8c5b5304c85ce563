#include "solve/tile_astar/reachability.h"

#include "solve/tile_bfs/bfs.h"

enum {
    VISIT_EFFORT = 30, /* nanoseconds */

    /* It gives up once its visits have filled fewer cells than this on average. Corridors give 8.
     */
    CELLS_PER_VISIT = 10,
    FIRST_CREDIT = 200, /* cells */
};

static bool has_visited_neighbour(const struct bfs *bfs, struct cell cell)
{
    for (enum direction direction = UP; direction <= RIGHT; direction++) {
        const struct cell next = cell_step(cell, direction, 1);
        if (grid_is_floor(bfs->grid, next) && !bfs_is_unvisited(bfs, next))
            return true;
    }
    return false;
}

bool prove_unreachable(struct context *context, const struct grid *grid, struct cell from,
                       struct cell to, bool *unreachable)
{
    struct bfs bfs;
    if (!bfs_init(&bfs, context, grid) || !bfs_add(&bfs, from))
        return false;

    /* The next frontier serves as a stack, and the ways toward `to` go on top. */
    struct frontier *stack = &bfs.next_frontier;
    const uint32_t target = bfs_tile_of(&bfs, to);
    for (int64_t credit = FIRST_CREDIT; stack->count;) {
        if (!VEC_RESERVE(&context->scratch, stack, DIRECTION_COUNT) ||
            !context_spend(context, VISIT_EFFORT))
            return false;
        const uint32_t index = stack->items[--stack->count].tile;
        struct bfs_tile *tile = &bfs.tiles[index];
        uint64_t filled = tile->next;
        for (uint64_t tips = filled; (tips = tile_around(tips) & tile->unvisited); filled |= tips)
            tile->unvisited ^= tips;
        tile->next = 0;
        credit += count_bits(filled) - CELLS_PER_VISIT;
        if (credit < 0 || (index == target && has_visited_neighbour(&bfs, to)))
            return true;

        const struct cell corner = bfs_corner(&bfs, index);
        const enum direction vertical = to.row < corner.row ? UP : DOWN;
        const enum direction horizontal = to.col < corner.col ? LEFT : RIGHT;
        const bool wide = abs(to.col - corner.col) > abs(to.row - corner.row);
        const enum direction best = wide ? horizontal : vertical;
        const enum direction second = wide ? vertical : horizontal;
        const enum direction order[] = {opposite(best), opposite(second), second, best};
        struct frontier_tile *end = stack->items + stack->count;
        for (size_t i = 0; i < DIRECTION_COUNT; i++)
            end = bfs_cross_tile(&bfs, end, index, filled, order[i]);
        stack->count = (size_t)(end - stack->items);
    }
    *unreachable = !has_visited_neighbour(&bfs, to);
    return true;
}
