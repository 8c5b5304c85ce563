#include "maze/grid.h"

bool grid_copy(struct arena *arena, const struct grid *grid, struct grid *copy)
{
    return grid_create(arena, grid->rows, grid->cols, copy) &&
           context_copy(arena->context, copy->bits, grid->bits, grid_bytes(grid));
}

int64_t grid_count_floor(struct context *context, const struct grid *grid)
{
    const size_t words = (grid_bytes(grid) + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    int64_t count = 0;
    for (size_t i = 0; context_scans(context, i, words); i++)
        count += count_bits(load_word(grid->bits + i * sizeof(uint64_t)));
    return count;
}
