#include "solve/tile_bfs/bfs.h"

enum { TILE_EFFORT = 10 /* nanoseconds */ };

bool bfs_init(struct bfs *bfs, struct context *context, const struct grid *grid)
{
    /* Each row of tiles ends in a column of cells off the maze, so nothing wraps round. */
    const uint32_t tile_cols = (uint32_t)grid->cols / TILE_SIDE + 1;
    const uint32_t tile_rows = (uint32_t)(grid->rows + TILE_SIDE - 1) / TILE_SIDE;
    *bfs = (struct bfs){
        .context = context, .tile_cols = tile_cols, .tile_count = tile_cols * tile_rows};
    bfs->tiles = arena_take_zeroed(&context->scratch, bfs->tile_count + 1, sizeof *bfs->tiles);
    if (bfs->tiles)
        bfs_widen(bfs, grid, true);
    return bfs->tiles && !context->is_late;
}

void bfs_widen(struct bfs *bfs, const struct grid *wider, bool forgets)
{
    struct bfs_tile *tile = bfs->tiles;
    for (struct cell corner = {0}; corner.row < wider->rows && !bfs->context->is_late;
         corner.row += TILE_SIDE) {
        for (corner.col = 0; corner.col <= wider->cols && context_spend(bfs->context, TILE_EFFORT);
             corner.col += TILE_SIDE, tile++) {
            const uint64_t known = forgets ? 0 : tile_load(bfs->grid, corner);
            tile->unvisited |= tile_load(wider, corner) & ~known;
        }
    }
    bfs->grid = wider;
}

static bool add_cells(struct bfs *bfs, uint32_t tile, uint64_t cells)
{
    struct frontier *next_frontier = &bfs->next_frontier;
    if (!VEC_RESERVE(&bfs->context->scratch, next_frontier, 1) ||
        !context_spend(bfs->context, TILE_EFFORT))
        return false;
    const struct frontier_tile *end =
        bfs_enqueue(&bfs->tiles[tile], next_frontier->items + next_frontier->count, tile, cells);
    next_frontier->count = (size_t)(end - next_frontier->items);
    return true;
}

bool bfs_add(struct bfs *bfs, struct cell cell)
{
    return add_cells(bfs, bfs_tile_of(bfs, cell), bfs_bit_of(cell));
}

bool bfs_requeue_frontier(struct bfs *bfs)
{
    for (size_t i = 0; i < bfs->frontier.count; i++)
        if (!add_cells(bfs, bfs->frontier.items[i].tile, bfs->frontier.items[i].cells))
            return false;
    return true;
}

bool bfs_requeue_all(struct bfs *bfs)
{
    for (uint32_t tile = 0; tile < bfs->tile_count; tile++) {
        const uint64_t floor = tile_load(bfs->grid, bfs_corner(bfs, tile));
        if (!add_cells(bfs, tile, floor & ~bfs->tiles[tile].unvisited))
            return false;
    }
    return true;
}

bool bfs_expand(struct bfs *bfs)
{
    struct frontier *next_frontier = &bfs->next_frontier;
    if (!VEC_RESERVE(&bfs->context->scratch, next_frontier,
                     (1 + DIRECTION_COUNT) * bfs->frontier.count + 1))
        return false;

    /* A copy, so that the compiler knows that stores to tiles do not change it. */
    const struct bfs fixed = *bfs;
    const struct frontier frontier = bfs->frontier;
    struct frontier_tile *end = next_frontier->items + next_frontier->count;
    for (size_t i = 0; i < frontier.count; i++) {
        const uint32_t tile = frontier.items[i].tile;
        const uint64_t cells = frontier.items[i].cells;
        end = bfs_enqueue(&fixed.tiles[tile], end, tile,
                          tile_around(cells) & fixed.tiles[tile].unvisited);
        end = bfs_cross_tile(&fixed, end, tile, cells, UP);
        end = bfs_cross_tile(&fixed, end, tile, cells, DOWN);
        end = bfs_cross_tile(&fixed, end, tile, cells, LEFT);
        end = bfs_cross_tile(&fixed, end, tile, cells, RIGHT);
    }
    next_frontier->count = (size_t)(end - next_frontier->items);
    return context_spend(bfs->context, TILE_EFFORT * (frontier.count + 1));
}

void bfs_swap(struct bfs *bfs)
{
    const struct frontier frontier = bfs->next_frontier;
    int64_t size = 0;
    for (size_t i = 0; i < frontier.count; i++) {
        struct bfs_tile *tile = &bfs->tiles[frontier.items[i].tile];
        frontier.items[i].cells = tile->next;
        size += count_bits(tile->next);
        tile->next = 0;
    }
    bfs->next_frontier = bfs->frontier;
    bfs->next_frontier.count = 0;
    bfs->frontier = frontier;
    bfs->frontier_size = size;
}

bool bfs_next_cell(const struct bfs *bfs, struct frontier_cursor *cursor, struct cell *cell)
{
    if (!cursor->left) {
        if (cursor->frontier_tile == bfs->frontier.count)
            return false;
        const struct frontier_tile *frontier_tile = &bfs->frontier.items[cursor->frontier_tile++];
        cursor->left = frontier_tile->cells;
        cursor->corner = bfs_corner(bfs, frontier_tile->tile);
    }
    *cell = tile_first(cursor->corner, cursor->left);
    cursor->left &= cursor->left - 1;
    return true;
}
