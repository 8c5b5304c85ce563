#include "maze/maze.h"

struct maze *maze_create(struct arena *arena, int32_t rows, int32_t cols)
{
    struct maze *maze = arena_take_zeroed(arena, 1, sizeof *maze);
    if (!maze || !grid_create(arena, rows, cols, &maze->grid))
        return NULL;
    maze->arena = arena;
    return maze;
}
