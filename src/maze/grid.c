#include "maze/grid.h"

bool grid_create(struct arena *arena, int32_t rows, int32_t cols, struct grid *grid)
{
    *grid = (struct grid){.rows = rows, .cols = cols, .stride = cols / 8 + 1};
    const size_t margin = (size_t)grid->stride + GRID_SLACK;
    uint8_t *memory = arena_take_zeroed(arena, grid_bytes(grid) + 2 * margin, 1);
    if (!memory)
        return false;
    grid->bits = memory + margin;
    return true;
}

bool grid_copy(struct arena *arena, const struct grid *grid, struct grid *copy)
{
    if (!grid_create(arena, grid->rows, grid->cols, copy))
        return false;
    memcpy(copy->bits, grid->bits, grid_bytes(grid));
    return true;
}

int64_t grid_count_floor(const struct grid *grid)
{
    int64_t count = 0;
    for (size_t at = 0; at < grid_bytes(grid); at += sizeof(uint64_t))
        count += count_bits(load_word(grid->bits + at));
    return count;
}
