#include "solve/tile_bfs/bfs.h"

enum { CREST_EFFORT = 10 /* nanoseconds */ };

bool wave_init(struct wave *wave, struct work *work, const struct grid *grid)
{
    /* Each row of tiles ends in a column of cells off the maze, so nothing wraps round. */
    const uint32_t tile_cols = (uint32_t)grid->cols / TILE_SIDE + 1;
    const uint32_t tile_rows = (uint32_t)(grid->rows + TILE_SIDE - 1) / TILE_SIDE;
    *wave =
        (struct wave){.work = work, .tile_cols = tile_cols, .tile_count = tile_cols * tile_rows};
    wave->tiles = arena_take_zeroed(&work->scratch, wave->tile_count + 1, sizeof *wave->tiles);
    if (wave->tiles)
        wave_widen(wave, grid, true);
    return wave->tiles;
}

void wave_widen(struct wave *wave, const struct grid *wider, bool forgets)
{
    struct wave_tile *tile = wave->tiles;
    for (struct cell corner = {0}; corner.row < wider->rows; corner.row += TILE_SIDE) {
        for (corner.col = 0; corner.col <= wider->cols; corner.col += TILE_SIDE, tile++) {
            const uint64_t known = forgets ? 0 : tile_load(wave->grid, corner);
            tile->dry |= tile_load(wider, corner) & ~known;
        }
    }
    wave->grid = wider;
}

static bool add_cells(struct wave *wave, uint32_t tile, uint64_t cells)
{
    struct crests *coming = &wave->coming;
    if (!LIST_RESERVE(&wave->work->scratch, coming, 1))
        return false;
    const struct crest *end =
        wave_admit(&wave->tiles[tile], coming->items + coming->count, tile, cells);
    coming->count = (size_t)(end - coming->items);
    return true;
}

bool wave_add(struct wave *wave, struct cell cell)
{
    return add_cells(wave, wave_tile_of(wave, cell), wave_bit_of(cell));
}

bool wave_stay(struct wave *wave)
{
    for (size_t i = 0; i < wave->front.count; i++)
        if (!add_cells(wave, wave->front.items[i].tile, wave->front.items[i].cells))
            return false;
    return true;
}

bool wave_rouse(struct wave *wave)
{
    for (uint32_t tile = 0; tile < wave->tile_count; tile++) {
        const uint64_t floor = tile_load(wave->grid, wave_corner(wave, tile));
        if (!add_cells(wave, tile, floor & ~wave->tiles[tile].dry))
            return false;
    }
    return true;
}

bool wave_spread(struct wave *wave)
{
    struct crests *coming = &wave->coming;
    if (!LIST_RESERVE(&wave->work->scratch, coming, (1 + DIRECTION_COUNT) * wave->front.count + 1))
        return false;

    /* A copy, so that the compiler knows that stores to tiles do not change it. */
    const struct wave fixed = *wave;
    const struct crests front = wave->front;
    struct crest *end = coming->items + coming->count;
    for (size_t i = 0; i < front.count; i++) {
        const uint32_t tile = front.items[i].tile;
        const uint64_t cells = front.items[i].cells;
        end = wave_admit(&fixed.tiles[tile], end, tile, tile_around(cells) & fixed.tiles[tile].dry);
        end = wave_seep_across(&fixed, end, tile, cells, UP);
        end = wave_seep_across(&fixed, end, tile, cells, DOWN);
        end = wave_seep_across(&fixed, end, tile, cells, LEFT);
        end = wave_seep_across(&fixed, end, tile, cells, RIGHT);
    }
    coming->count = (size_t)(end - coming->items);
    return work_spend(wave->work, CREST_EFFORT * (front.count + 1));
}

void wave_turn(struct wave *wave)
{
    const struct crests front = wave->coming;
    int64_t size = 0;
    for (size_t i = 0; i < front.count; i++) {
        struct wave_tile *tile = &wave->tiles[front.items[i].tile];
        front.items[i].cells = tile->next;
        size += count_bits(tile->next);
        tile->next = 0;
    }
    wave->coming = wave->front;
    wave->coming.count = 0;
    wave->front = front;
    wave->front_size = size;
}

bool wave_next_cell(const struct wave *wave, struct front_cursor *cursor, struct cell *cell)
{
    if (!cursor->left) {
        if (cursor->crest == wave->front.count)
            return false;
        const struct crest *crest = &wave->front.items[cursor->crest++];
        cursor->left = crest->cells;
        cursor->corner = wave_corner(wave, crest->tile);
    }
    *cell = tile_first(cursor->corner, cursor->left);
    cursor->left &= cursor->left - 1;
    return true;
}
