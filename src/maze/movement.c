#include "maze/movement.h"

int64_t step_opens_at(const struct clearance *clearance, enum diagonal diagonal, struct cell from,
                      enum direction direction)
{
    const struct maze *maze = clearance->maze;
    if (maze->unit == UNIT_ROOM &&
        !grid_is_floor(&maze->thin_walls, cell_move(room_centre(from), direction, 1)))
        return NEVER;

    const struct cell to = cell_move(from, direction, 1);
    const int64_t opens_at = clearance_opens_at(clearance, to);
    if (!is_diagonal(direction) || diagonal == DIAGONAL_ALWAYS)
        return opens_at;

    const int64_t one = clearance_opens_at(clearance, (struct cell){from.row, to.col});
    const int64_t other = clearance_opens_at(clearance, (struct cell){to.row, from.col});
    const int64_t beside = diagonal == DIAGONAL_ONE_CORNER ? MIN(one, other) : MAX(one, other);
    return MAX(opens_at, beside);
}
