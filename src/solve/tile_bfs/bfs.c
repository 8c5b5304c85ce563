#include "solve/tile_bfs/bfs.h"

#include "base/cpu.h"

enum { TILE_EFFORT = 10 /* nanoseconds */ };

bool bfs_init(struct bfs *bfs, struct context *context, const struct grid *grid,
              enum diagonal diagonal)
{
    *bfs = (struct bfs){.context = context, .diagonal = diagonal, .tiling = tiling_of(grid)};
    const size_t count = bfs->tiling.count + 1;
    bfs->tiles = arena_take_zeroed(&context->scratch, count, sizeof *bfs->tiles);
    if (diagonal)
        bfs->floors = arena_take_zeroed(&context->scratch, count, sizeof *bfs->floors);
    if (!bfs->tiles || (diagonal && !bfs->floors))
        return false;
    return bfs_widen(bfs, grid, REACHED_IS_FORGOTTEN);
}

/* Adds `cells` of tile `index` to the next frontier, whose list ends at `end` and has room for one
 * more. Returns the new end. It has no branch, as whether a tile gains cells is a coin toss. */
KERNEL struct frontier_tile *enqueue(struct bfs_tile *tile, struct frontier_tile *end,
                                     uint32_t index, uint64_t cells)
{
    const uint64_t before = tile->next;
    tile->unvisited &= ~cells;
    tile->next = before | cells;
    end->tile = index;
    return end + ((before == 0) & (cells != 0));
}

static bool add_cells(struct bfs *bfs, uint32_t tile, uint64_t cells)
{
    struct frontier *next_frontier = &bfs->next_frontier;
    if (!VEC_RESERVE(&bfs->context->scratch, next_frontier, 1) ||
        !context_spend(bfs->context, TILE_EFFORT))
        return false;
    const struct frontier_tile *end =
        enqueue(&bfs->tiles[tile], next_frontier->items + next_frontier->count, tile, cells);
    next_frontier->count = (size_t)(end - next_frontier->items);
    return true;
}

bool bfs_add(struct bfs *bfs, struct cell cell)
{
    return add_cells(bfs, tiling_tile(bfs->tiling, cell), tiling_bit(cell));
}

bool bfs_requeue_frontier(struct bfs *bfs)
{
    for (size_t i = 0; i < bfs->frontier.count; i++)
        if (!add_cells(bfs, bfs->frontier.items[i].tile, bfs->frontier.items[i].cells))
            return false;
    return true;
}

/* The floor of eight tiles side by side is eight rows of eight bytes, transposed. */
static void load_tiles(const struct grid *grid, struct cell corner, uint64_t tiles[TILE_SIDE])
{
    static const uint64_t halves[] = {0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};
    const int32_t cols = grid->cols - corner.col;
    const uint64_t inside = cols < 64 ? (UINT64_C(1) << cols) - 1 : UINT64_MAX;
#pragma GCC unroll 8
    for (int32_t i = 0; i < TILE_SIDE; i++)
        tiles[i] = load_word(grid_row(grid, corner.row + i < grid->rows ? corner.row + i : -1) +
                             corner.col / 8) &
                   inside;
#pragma GCC unroll 12
    for (size_t swap = 0; swap < COUNT_OF(halves) * TILE_SIDE / 2; swap++) {
        const size_t level = swap / (TILE_SIDE / 2);
        const size_t gap = (size_t)1 << level;
        const size_t i = swap % (TILE_SIDE / 2) / gap * 2 * gap + swap % gap;
        const uint64_t differ = (tiles[i] >> 8 * gap ^ tiles[i + gap]) & halves[level];
        tiles[i] ^= differ << 8 * gap;
        tiles[i + gap] ^= differ;
    }
}

bool bfs_widen(struct bfs *bfs, const struct grid *wider, enum reached_floor fate)
{
    uint32_t index = 0;
    for (struct cell corner = {0}; corner.row < wider->rows; corner.row += TILE_SIDE) {
        for (corner.col = 0; corner.col <= wider->cols; corner.col += TILE_SIDE * TILE_SIDE) {
            uint64_t known[TILE_SIDE] = {0};
            uint64_t floors[TILE_SIDE];
            if (fate != REACHED_IS_FORGOTTEN)
                load_tiles(bfs->grid, corner, known);
            load_tiles(wider, corner, floors);
            for (int32_t i = 0; i < MIN(TILE_SIDE, (wider->cols - corner.col) / TILE_SIDE + 1);
                 i++, index++) {
                const uint64_t reached = known[i] & ~bfs->tiles[index].unvisited;
                if (fate == REACHED_GOES_ON && reached && !add_cells(bfs, index, reached))
                    return false;
                bfs->tiles[index].unvisited |= floors[i] & ~known[i];
                if (bfs->floors)
                    bfs->floors[index] = floors[i];
            }
            if (!context_spend(bfs->context, 3 * (size_t)TILE_EFFORT))
                return false;
        }
    }
    bfs->grid = wider;
    return true;
}

/* Adds those of `cells` that are unvisited. */
KERNEL struct frontier_tile *enter(const struct bfs *bfs, struct frontier_tile *end, uint32_t index,
                                   uint64_t cells)
{
    return enqueue(&bfs->tiles[index], end, index, cells & bfs->tiles[index].unvisited);
}

/* The cells that one step leads to, in a tile and in the four beside it. */
struct reach {
    uint64_t inside;
    uint64_t beside[DIRECTION_COUNT];
};

/* The cells of a tile that have floor next to them in `direction`. */
KERNEL uint64_t facing_floor(const struct bfs *bfs, uint32_t tile, enum direction direction)
{
    return tile_step(bfs->floors[tile], opposite(direction)) |
           tile_exit(bfs->floors[tiling_beside(bfs->tiling, tile, direction)], opposite(direction));
}

/* Adds the steps in one diagonal direction, as a move sideways and then one up or down. */
KERNEL struct frontier_tile *slant(const struct bfs *bfs, struct frontier_tile *end,
                                   struct frontier_tile from, enum direction vertical,
                                   enum direction horizontal, struct reach *reach)
{
    const uint64_t cells =
        from.cells & corners_allow(bfs->diagonal, facing_floor(bfs, from.tile, vertical),
                                   facing_floor(bfs, from.tile, horizontal));
    const uint64_t stay = tile_step(cells, horizontal);
    const uint64_t leave = tile_exit(cells, horizontal);
    reach->inside |= tile_step(stay, vertical);
    reach->beside[vertical] |= tile_exit(stay, vertical);
    reach->beside[horizontal] |= tile_step(leave, vertical);
    const uint64_t corner = tile_exit(leave, vertical);
    if (!corner)
        return end;
    return enter(bfs, end, tiling_beside(bfs->tiling, from.tile, diagonal_of(vertical, horizontal)),
                 corner);
}

/* `bfs` is a copy, so that the compiler knows that stores to tiles do not change it. */
KERNEL struct frontier_tile *expand(struct bfs bfs, enum diagonal diagonal, struct frontier part,
                                    struct frontier_tile *end)
{
    bfs.diagonal = diagonal;
    for (size_t i = 0; i < part.count; i++) {
        const struct frontier_tile from = part.items[i];
        struct reach reach = {tile_around(from.cells),
                              {tile_exit(from.cells, UP), tile_exit(from.cells, DOWN),
                               tile_exit(from.cells, LEFT), tile_exit(from.cells, RIGHT)}};
        if (diagonal) {
            end = slant(&bfs, end, from, UP, LEFT, &reach);
            end = slant(&bfs, end, from, UP, RIGHT, &reach);
            end = slant(&bfs, end, from, DOWN, LEFT, &reach);
            end = slant(&bfs, end, from, DOWN, RIGHT, &reach);
        }
        end = enter(&bfs, end, from.tile, reach.inside);
#pragma GCC unroll 4
        for (enum direction direction = UP; direction <= RIGHT; direction++)
            end = enter(&bfs, end, tiling_beside(bfs.tiling, from.tile, direction),
                        reach.beside[direction]);
    }
    return end;
}

/* Each rule is a constant in its own copy of the loop. */
KERNEL struct frontier_tile *expand_by_rule(const struct bfs *bfs, struct frontier part,
                                            struct frontier_tile *end)
{
    if (bfs->diagonal == DIAGONAL_NEVER)
        return expand(*bfs, DIAGONAL_NEVER, part, end);
    if (bfs->diagonal == DIAGONAL_NO_CORNERS)
        return expand(*bfs, DIAGONAL_NO_CORNERS, part, end);
    if (bfs->diagonal == DIAGONAL_ONE_CORNER)
        return expand(*bfs, DIAGONAL_ONE_CORNER, part, end);
    return expand(*bfs, DIAGONAL_ALWAYS, part, end);
}

bool bfs_expand(struct bfs *bfs)
{
    enum { STRETCH = 1024 /* tiles between two reports of effort */ };
    struct frontier *next_frontier = &bfs->next_frontier;
    const size_t ways = 1 + (bfs->diagonal ? WITH_DIAGONALS : DIRECTION_COUNT);
    for (size_t done = 0; done < bfs->frontier.count; done += STRETCH) {
        const struct frontier part = {bfs->frontier.items + done,
                                      MIN(bfs->frontier.count - done, STRETCH), 0};
        if (!VEC_RESERVE(&bfs->context->scratch, next_frontier, ways * part.count + 1) ||
            !context_spend(bfs->context, TILE_EFFORT * part.count))
            return false;
        const struct frontier_tile *end =
            expand_by_rule(bfs, part, next_frontier->items + next_frontier->count);
        next_frontier->count = (size_t)(end - next_frontier->items);
    }
    return context_spend(bfs->context, TILE_EFFORT);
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
        cursor->corner = tiling_corner(bfs->tiling, frontier_tile->tile);
    }
    *cell = tile_first(cursor->corner, cursor->left);
    cursor->left &= cursor->left - 1;
    return true;
}
