#include "maze/corridor.h"

#include "maze/tile.h"

/* Mirrors a tile in its main diagonal by swapping blocks of 1, 2 and 4 cells across it. */
static uint64_t transpose_tile(uint64_t tile)
{
    uint64_t swapped = (tile ^ tile >> 7) & 0x00aa00aa00aa00aa;
    tile ^= swapped | swapped << 7;
    swapped = (tile ^ tile >> 14) & 0x0000cccc0000cccc;
    tile ^= swapped | swapped << 14;
    swapped = (tile ^ tile >> 28) & 0x00000000f0f0f0f0;
    return tile ^ (swapped | swapped << 28);
}

bool corridors_prepare(struct work *work, const struct grid *grid, struct corridors *corridors)
{
    struct grid columns;
    if (!grid_create(&work->scratch, grid->cols, grid->rows, &columns))
        return false;
    for (int32_t row = 0; row < grid->rows; row += TILE_SIDE) {
        for (int32_t col = 0; col < grid->cols; col += TILE_SIDE) {
            uint64_t tile = transpose_tile(tile_load(grid, (struct cell){row, col}));
            const int32_t end = MIN(col + TILE_SIDE, grid->cols);
            for (int32_t line = col; line < end; line++, tile >>= TILE_SIDE)
                grid_row(&columns, line)[row / TILE_SIDE] = (uint8_t)tile;
        }
        if (!work_spend(work, (size_t)grid->cols))
            return false;
    }
    *corridors = (struct corridors){{columns, *grid}};
    return true;
}
