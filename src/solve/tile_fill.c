#include "solve/tile_fill.h"

#include "base/cpu.h"

enum {
    VISIT_EFFORT = 30, /* nanoseconds */

    /* A proof gives up once its visits have filled fewer cells than this on average. Corridors
       give 8. */
    CELLS_PER_VISIT = 10,
    FIRST_CREDIT = 200, /* cells */

    /* Tiles are laid out when the fill comes to them, so many at a time. */
    PAGE_TILES = 32,
};

struct fill_tile {
    uint64_t dry;   /* floor that is not filled */
    uint64_t seeds; /* filled, but not yet spread from */
};

struct fill {
    struct context *context;
    const struct grid *floor;
    bool cuts_corners;
    struct tiling tiling;
    struct fill_tile **pages; /* with room for one more tile, all wall */
    struct {
        VEC_OF(uint32_t);
    } stack; /* the tiles that have seeds */
    bool failed;
};

static bool fill_begin(struct context *context, const struct grid *floor, enum diagonal diagonal,
                       struct fill *fill)
{
    *fill = (struct fill){.context = context,
                          .floor = floor,
                          .cuts_corners = diagonal == DIAGONAL_ALWAYS,
                          .tiling = tiling_of(floor)};
    fill->pages = arena_take_zeroed(&context->scratch, fill->tiling.count / PAGE_TILES + 1,
                                    sizeof(struct fill_tile *));
    return fill->pages;
}

static uint64_t floor_of(const struct fill *fill, uint32_t tile)
{
    return tile < fill->tiling.count ? tile_load(fill->floor, tiling_corner(fill->tiling, tile))
                                     : 0;
}

static bool lay_page(struct fill *fill, uint32_t page)
{
    struct fill_tile *tiles = arena_take(&fill->context->scratch, PAGE_TILES, sizeof *tiles);
    for (uint32_t i = 0; tiles && i < PAGE_TILES; i++)
        tiles[i] = (struct fill_tile){.dry = floor_of(fill, page * PAGE_TILES + i)};
    fill->pages[page] = tiles;
    fill->failed |= !tiles || !context_spend(fill->context, (size_t)10 * PAGE_TILES);
    return tiles;
}

/* Fills those of `cells` that are dry or among `walls`. The stack must have room for one more. */
KERNEL void sow(struct fill *fill, uint32_t index, uint64_t cells, uint64_t walls)
{
    if (!fill->pages[index / PAGE_TILES] && !lay_page(fill, index / PAGE_TILES))
        return;
    struct fill_tile *tile = &fill->pages[index / PAGE_TILES][index % PAGE_TILES];
    cells &= tile->dry | walls;
    fill->stack.items[fill->stack.count] = index;
    fill->stack.count += (tile->seeds == 0) & (cells != 0);
    tile->dry &= ~cells;
    tile->seeds |= cells;
}

static void sow_cell(struct fill *fill, struct cell cell, bool even_wall)
{
    fill->failed |=
        !VEC_RESERVE(&fill->context->scratch, &fill->stack, 1) || !context_spend(fill->context, 5);
    if (!fill->failed)
        sow(fill, tiling_tile(fill->tiling, cell), tiling_bit(cell), even_wall ? UINT64_MAX : 0);
}

/* Sows the tiles round one, with the ways toward `target` on top of the stack. */
static void spill(struct fill *fill, uint32_t index, uint64_t filled, struct cell target)
{
    const struct cell corner = tiling_corner(fill->tiling, index);
    const enum direction vertical = target.row < corner.row ? UP : DOWN;
    const enum direction horizontal = target.col < corner.col ? LEFT : RIGHT;
    const bool wide = abs(target.col - corner.col) > abs(target.row - corner.row);
    const enum direction best = wide ? horizontal : vertical;
    const enum direction second = wide ? vertical : horizontal;
    const enum direction order[] = {opposite(best), opposite(second), second, best};
    for (size_t i = 0; i < DIRECTION_COUNT; i++) {
        uint64_t cells = tile_exit(filled, order[i]);
        if (fill->cuts_corners) {
            const enum direction up_or_down = i & HORIZONTAL ? DOWN : UP;
            const enum direction sideways = i & FORWARD ? RIGHT : LEFT;
            sow(fill, tiling_beside(fill->tiling, index, diagonal_of(up_or_down, sideways)),
                tile_exit(tile_exit(filled, sideways), up_or_down), 0);
            cells = tile_all_around(cells) & tile_moves[opposite(order[i])].from_edge;
        }
        sow(fill, tiling_beside(fill->tiling, index, order[i]), cells, 0);
    }
}

/* Finishes the tile on top of the stack, and returns the cells that are new in it. */
static uint64_t visit(struct fill *fill, struct cell target)
{
    const uint32_t index = fill->stack.items[--fill->stack.count];
    struct fill_tile *tile = &fill->pages[index / PAGE_TILES][index % PAGE_TILES];
    uint64_t filled = tile->seeds;
    for (uint64_t tips = filled; tips; filled |= tips) {
        tips = (fill->cuts_corners ? tile_all_around(tips) : tile_around(tips)) & tile->dry;
        tile->dry ^= tips;
    }
    tile->seeds = 0;
    fill->failed |= !VEC_RESERVE(&fill->context->scratch, &fill->stack, WITH_DIAGONALS + 1) ||
                    !context_spend(fill->context, VISIT_EFFORT);
    if (!fill->failed)
        spill(fill, index, filled, target);
    return filled;
}

static bool is_filled(const struct fill *fill, struct cell cell)
{
    if (!grid_is_floor(fill->floor, cell))
        return false;
    const uint32_t index = tiling_tile(fill->tiling, cell);
    const struct fill_tile *page = fill->pages[index / PAGE_TILES];
    return page && !(page[index % PAGE_TILES].dry & tiling_bit(cell));
}

static bool touches(const struct fill *fill, struct cell cell)
{
    for (enum direction direction = UP; direction <= (fill->cuts_corners ? DOWN_RIGHT : RIGHT);
         direction++)
        if (is_filled(fill, cell_move(cell, direction, 1)))
            return true;
    return is_filled(fill, cell);
}

/* It fills from the goals: a start that is shut in ends any search soon enough. */
bool prove_cut_off(struct context *context, const struct grid *floor, enum diagonal diagonal,
                   struct cell start, struct cells goals, bool *is_cut_off)
{
    struct fill fill;
    if (!fill_begin(context, floor, diagonal, &fill))
        return false;
    for (size_t i = 0; i < goals.count && !fill.failed; i++)
        sow_cell(&fill, goals.items[i], false);

    const uint32_t target = tiling_tile(fill.tiling, start);
    int64_t credit = FIRST_CREDIT * (int64_t)goals.count;
    while (fill.stack.count && !fill.failed) {
        const bool is_at_target = fill.stack.items[fill.stack.count - 1] == target;
        credit += count_bits(visit(&fill, start)) - CELLS_PER_VISIT;
        if (credit < 0 || (is_at_target && touches(&fill, start)))
            return !fill.failed;
    }
    *is_cut_off = !fill.failed && !touches(&fill, start);
    return !fill.failed;
}

bool find_reachable(struct context *context, const struct grid *floor, enum diagonal diagonal,
                    struct cell start, struct patches *reachable)
{
    struct fill fill;
    if (!fill_begin(context, floor, diagonal, &fill))
        return false;
    sow_cell(&fill, start, true);
    while (fill.stack.count && !fill.failed)
        visit(&fill, start);

    const uint32_t first = tiling_tile(fill.tiling, start);
    for (uint32_t index = 0; index < fill.tiling.count && !fill.failed;) {
        const struct fill_tile *page = fill.pages[index / PAGE_TILES];
        if (page) {
            const struct patch patch = {tiling_corner(fill.tiling, index),
                                        (floor_of(&fill, index) & ~page[index % PAGE_TILES].dry) |
                                            (index == first ? tiling_bit(start) : 0)};
            fill.failed |= patch.cells && !VEC_PUSH(&context->scratch, reachable, patch);
        }
        fill.failed |= !context_spend(context, page ? 10 : 1);
        index += page ? 1 : PAGE_TILES;
    }
    return !fill.failed;
}
