/*
 * A maze, apart from any question about it. It is made once, and any number of queries run on it.
 * What one of them prepares from the grid is kept for the next.
 */
#ifndef MAZED_MAZE_MAZE_H
#define MAZED_MAZE_MAZE_H

#include "maze/box.h"
#include "maze/tables.h"

/* What a cell was in the input. */
enum unit { UNIT_CELL, UNIT_ROOM, UNIT_PIXEL };

struct maze {
    struct arena *arena; /* holds the maze, and all that is prepared from it */
    struct grid grid;
    enum unit unit;
    bool is_shared; /* by the items of a batch, so that preparing pays */

    void *weights;      /* the ticks of a step onto each cell, 1 for a wall; or NULL */
    size_t weight_size; /* as few bytes as will do, which is kinder to the cache */
    uint32_t heaviest;

    /* Rooms are all floor, and have their walls here, with room (r, c) at (2r + 1, 2c + 1). */
    struct grid thin_walls;
    bool has_inferred_rooms; /* their size is a guess */
    bool is_water;
    struct source_layout *source_layout; /* only if it is to be written again */
    struct maze *water; /* its floor is a map's water, which is wall in this one; or NULL */

    /* Of a picture. */
    struct grid inside;     /* its outline, beyond which all is wall; without bits if it has none */
    int32_t corridor_width; /* or 0 */
    bool has_guessed_walls; /* among more shades than two */
    const struct image *image;        /* only if it is to be drawn on */
    const struct room_places *places; /* if it is read as rooms; else NULL */

    /* Where a body fits, for the first sizes that were asked for. See clearance.h. */
    int eroded_count;
    struct eroded {
        int32_t size;
        struct grid fits;
    } eroded[MAX_SIZES];

    int64_t floor_count;       /* 0 until it is counted */
    struct prepared *prepared; /* the searches' own */
};

/* A maze of walls only, or NULL. The caller keeps rows x cols within MAX_CELLS. */
struct maze *maze_create(struct arena *arena, int32_t rows, int32_t cols);

/* A maze of rooms with all their walls, or NULL. The walls too must be within MAX_CELLS. */
struct maze *maze_create_rooms(struct arena *arena, int32_t rows, int32_t cols);

int64_t maze_count_floor(struct context *context, struct maze *maze);

/* Makes room for weights of up to `heaviest`. */
bool maze_create_weights(struct maze *maze, uint32_t heaviest);

static inline void maze_set_weight(struct maze *maze, size_t index, uint32_t weight)
{
    if (maze->weight_size == 1)
        ((uint8_t *)maze->weights)[index] = (uint8_t)weight;
    else if (maze->weight_size == 2)
        ((uint16_t *)maze->weights)[index] = (uint16_t)weight;
    else
        ((uint32_t *)maze->weights)[index] = weight;
}

static inline uint32_t maze_weight_at(const struct maze *maze, size_t index)
{
    return weight_at(maze->weights, maze->weight_size, index);
}

static inline uint32_t maze_weight(const struct maze *maze, struct cell cell)
{
    return maze_weight_at(maze, grid_index(&maze->grid, cell));
}

static inline bool maze_is_picture(const struct maze *maze)
{
    return maze->unit == UNIT_PIXEL || maze->places;
}

static inline bool maze_encloses(const struct maze *maze, struct cell cell)
{
    return !maze->inside.bits || grid_is_floor(&maze->inside, cell);
}

static inline bool maze_is_water(const struct maze *maze, struct cell cell)
{
    return maze->water && grid_is_floor(&maze->water->grid, cell);
}

/* Where a room lies among the thin walls. */
static inline struct cell room_centre(struct cell room)
{
    return (struct cell){2 * room.row + 1, 2 * room.col + 1};
}

#endif
