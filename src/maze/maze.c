#include "maze/maze.h"

struct maze *maze_create(struct arena *arena, int32_t rows, int32_t cols)
{
    struct maze *maze = arena_take_zeroed(arena, 1, sizeof *maze);
    if (!maze || !grid_create(arena, rows, cols, &maze->grid))
        return NULL;
    maze->arena = arena;
    maze->heaviest = 1;
    return maze;
}

struct maze *maze_create_rooms(struct arena *arena, int32_t rows, int32_t cols)
{
    struct maze *maze = maze_create(arena, rows, cols);
    if (!maze || !grid_create(arena, 2 * rows + 1, 2 * cols + 1, &maze->thin_walls))
        return NULL;
    maze->unit = UNIT_ROOM;
    for (struct cell room = {0}; room.row < rows; room.row++) {
        for (room.col = 0; room.col < cols; room.col++) {
            if (!context_spend(arena->context, 4))
                return NULL;
            grid_set(&maze->grid, room, true);
            grid_set(&maze->thin_walls, room_centre(room), true);
        }
    }
    return maze;
}

int64_t maze_count_floor(struct context *context, struct maze *maze)
{
    const int64_t count =
        maze->floor_count ? maze->floor_count : grid_count_floor(context, &maze->grid);
    maze->floor_count = context->is_late ? 0 : count;
    return count;
}

bool maze_create_weights(struct maze *maze, uint32_t heaviest)
{
    maze->weight_size = heaviest > UINT16_MAX  ? sizeof(uint32_t)
                        : heaviest > UINT8_MAX ? sizeof(uint16_t)
                                               : 1;
    maze->weights = arena_take(maze->arena, (size_t)grid_area(&maze->grid), maze->weight_size);
    return maze->weights;
}
