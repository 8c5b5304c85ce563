/* The search's notes on the maze: a state for each tile that it has touched.
 *
 * The tiles are laid so that the goal is the bottom right cell of one. Within any tile, the same
 * two directions then lead toward the goal from every cell.
 */
#ifndef MAZED_SOLVE_TILE_ASTAR_TILE_MAP_H
#define MAZED_SOLVE_TILE_ASTAR_TILE_MAP_H

#include "maze/clearance.h"
#include "solve/tile.h"

struct tile_state {
    uint64_t unseen;      /* cells that the last size fits, and that no move has relaxed */
    uint64_t open;        /* cells that may be entered at the current f cost */
    uint64_t waiting;     /* relaxed but not open: the walker waits next to them */
    uint64_t queued;      /* relaxed at the current f cost, and not yet visited */
    uint64_t reached_now; /* reached at the current f cost */
    uint64_t horizontal;  /* these two hold the direction of the move into each seen cell */
    uint64_t forward;
    int64_t next_opening; /* the f cost at which `open` may grow next, or NEVER */
    struct cell corner;
    uint32_t index;        /* in the tile map */
    uint32_t added_before; /* the index of the tile that was touched before it */
};

/* The distance between opposite corners of a tile. */
enum { TILE_DIAMETER = 2 * (TILE_SIDE - 1) };

struct tile_map {
    struct arena *arena;
    const struct clearance *clearance;
    struct cell goal;
    struct cell margin; /* how far the first tile hangs over the top and the left edge */
    uint32_t cols;      /* in tiles; the last is off the maze, so that nothing wraps round */
    uint32_t tile_count;
    struct tile_state **tiles;     /* for each tile; NULL until it is touched */
    struct tile_state *free_tiles; /* states that are not in use yet */
    size_t free_count;
    uint32_t last_added;      /* tile_count if none is */
    struct maze *lender;      /* of `tiles`, or NULL if they are scratch memory */
    struct clearance thinned; /* takes the place of the walk's own, after tile_map_thin_corridors */
    struct tile_state
        outside; /* all wall: stands for tiles off the maze, or refused their memory */
    bool refused;

    /* The cells within each distance of a tile's corner, for each of its four corners. */
    uint64_t near_corner[2][2][TILE_DIAMETER];
};

bool tile_map_init(struct tile_map *map, struct arena *arena, const struct clearance *clearance,
                   struct cell goal);

void tile_map_end(struct tile_map *map);

/* Thins the corridors of the unseen floor. The body must have its last size in every move that is
 * still to come, and every cell that a route has passed must be seen. */
bool tile_map_thin_corridors(struct tile_map *map, struct context *context, struct cell start);

/* For tile_map_at. */
struct tile_state *tile_map_add(struct tile_map *map, uint32_t index);

/* Tile states never move. An index off either end is past the last tile, or wraps round to that. */
static inline struct tile_state *tile_map_at(struct tile_map *map, uint32_t index)
{
    if (index >= map->tile_count)
        return &map->outside;
    return map->tiles[index] ? map->tiles[index] : tile_map_add(map, index);
}

/* The tile that holds a cell of the maze. */
static inline struct tile_state *tile_map_find(struct tile_map *map, struct cell cell)
{
    const uint32_t row = (uint32_t)(cell.row + map->margin.row) / TILE_SIDE;
    const uint32_t col = (uint32_t)(cell.col + map->margin.col) / TILE_SIDE;
    return tile_map_at(map, row * map->cols + col);
}

static inline struct tile_state *
tile_map_beside(struct tile_map *map, const struct tile_state *tile, enum direction direction)
{
    const uint32_t distance = direction & HORIZONTAL ? 1 : map->cols;
    return tile_map_at(map, direction & FORWARD ? tile->index + distance : tile->index - distance);
}

static inline enum direction toward_goal_row(const struct tile_map *map,
                                             const struct tile_state *tile)
{
    return tile->corner.row <= map->goal.row ? DOWN : UP;
}

static inline enum direction toward_goal_col(const struct tile_map *map,
                                             const struct tile_state *tile)
{
    return tile->corner.col <= map->goal.col ? RIGHT : LEFT;
}

/* In these tiles, the step down out of the tile, or to the right, passes the goal. */
static inline bool ends_on_goal_row(const struct tile_map *map, const struct tile_state *tile)
{
    return tile->corner.row + TILE_SIDE - 1 == map->goal.row;
}

static inline bool ends_on_goal_col(const struct tile_map *map, const struct tile_state *tile)
{
    return tile->corner.col + TILE_SIDE - 1 == map->goal.col;
}

/* Brings `open` and `next_opening` up to `f_cost`. Takes the waiting cells that are now open out of
 * that set and returns them. */
uint64_t tile_open_cells(struct tile_map *map, struct tile_state *tile, int64_t f_cost);

/* Notes a move in `direction` into those of `cells` that are unseen, and returns them. */
static inline uint64_t tile_relax(struct tile_state *tile, uint64_t cells, enum direction direction)
{
    cells &= tile->unseen;
    tile->unseen ^= cells;
    tile->horizontal |= cells & -(uint64_t)(direction / HORIZONTAL);
    tile->forward |= cells & -(uint64_t)(direction & FORWARD);
    return cells;
}

/* The direction of the move into a seen cell. */
static inline enum direction tile_direction(const struct tile_state *tile, uint64_t cell)
{
    return direction_of(tile->horizontal & cell, tile->forward & cell);
}

#endif
