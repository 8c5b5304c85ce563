/* The search's notes on the maze: one patch for each tile that it has touched.
 *
 * The tiles are laid so that the goal is the bottom right cell of one. Within any tile, the same
 * two directions then lead toward the goal from every cell.
 */
#ifndef MAZED_SOLVE_TILE_ASTAR_TILE_MAP_H
#define MAZED_SOLVE_TILE_ASTAR_TILE_MAP_H

#include "maze/clearance.h"
#include "solve/tile.h"

struct patch {
    uint64_t unseen;     /* cells that the last size fits, and that no move has been aimed at */
    uint64_t ready;      /* cells that may be entered at the current level */
    uint64_t parked;     /* aimed at but not ready: the walker waits next to them */
    uint64_t aimed;      /* aimed at in the current level, and not yet visited */
    uint64_t fresh;      /* reached at the current level */
    uint64_t horizontal; /* these two hold the direction of the move into each seen cell */
    uint64_t forward;
    int64_t ripens_at; /* the level at which `ready` may grow next, or NEVER */
    struct cell corner;
    uint32_t tile; /* its index in the quilt */
};

/* The distance between opposite corners of a tile. */
enum { TILE_DIAMETER = 2 * (TILE_SIDE - 1) };

struct quilt {
    struct arena *arena;
    const struct clearance *clearance;
    struct cell goal;
    struct cell margin; /* how far the first tile hangs over the top and the left edge */
    uint32_t cols;      /* in tiles; the last is off the maze, so that nothing wraps round */
    uint32_t tile_count;
    struct patch **patches; /* for each tile; NULL until it is touched */
    struct patch *bale;     /* patches that are not in use yet */
    size_t bale_size;
    struct clearance tight; /* takes the place of the walk's own, after quilt_tighten */
    struct patch outside;   /* all wall: stands for tiles off the maze, or refused their memory */
    bool refused;

    /* The cells within each distance of a tile's corner, for each of its four corners. */
    uint64_t near_corner[2][2][TILE_DIAMETER];
};

bool quilt_init(struct quilt *quilt, struct arena *arena, const struct clearance *clearance,
                struct cell goal);

/* Pulls the unseen floor tight. The body must have its last size in every move that is still to
 * come, and every cell that a route has passed must be seen. */
bool quilt_tighten(struct quilt *quilt, struct work *work, struct cell start);

/* For quilt_tile. */
struct patch *quilt_add(struct quilt *quilt, uint32_t tile);

/* Patches never move. An index off either end is past the last tile, or wraps round to that. */
static inline struct patch *quilt_tile(struct quilt *quilt, uint32_t tile)
{
    if (tile >= quilt->tile_count)
        return &quilt->outside;
    return quilt->patches[tile] ? quilt->patches[tile] : quilt_add(quilt, tile);
}

/* The patch that holds a cell of the maze. */
static inline struct patch *quilt_patch(struct quilt *quilt, struct cell cell)
{
    const uint32_t row = (uint32_t)(cell.row + quilt->margin.row) / TILE_SIDE;
    const uint32_t col = (uint32_t)(cell.col + quilt->margin.col) / TILE_SIDE;
    return quilt_tile(quilt, row * quilt->cols + col);
}

static inline struct patch *quilt_beside(struct quilt *quilt, const struct patch *patch,
                                         enum direction direction)
{
    const uint32_t distance = direction & HORIZONTAL ? 1 : quilt->cols;
    return quilt_tile(quilt, direction & FORWARD ? patch->tile + distance : patch->tile - distance);
}

static inline enum direction toward_goal_row(const struct quilt *quilt, const struct patch *patch)
{
    return patch->corner.row <= quilt->goal.row ? DOWN : UP;
}

static inline enum direction toward_goal_col(const struct quilt *quilt, const struct patch *patch)
{
    return patch->corner.col <= quilt->goal.col ? RIGHT : LEFT;
}

/* In these tiles, the step down out of the tile, or to the right, passes the goal. */
static inline bool ends_on_goal_row(const struct quilt *quilt, const struct patch *patch)
{
    return patch->corner.row + TILE_SIDE - 1 == quilt->goal.row;
}

static inline bool ends_on_goal_col(const struct quilt *quilt, const struct patch *patch)
{
    return patch->corner.col + TILE_SIDE - 1 == quilt->goal.col;
}

/* Brings `ready` and `ripens_at` up to `level`. Takes the parked cells that are now ready off
 * their list and returns them. */
uint64_t patch_ripen(struct quilt *quilt, struct patch *patch, int64_t level);

/* Notes a move in `direction` into those of `cells` that are unseen, and returns them. */
static inline uint64_t patch_aim(struct patch *patch, uint64_t cells, enum direction direction)
{
    cells &= patch->unseen;
    patch->unseen ^= cells;
    patch->horizontal |= cells & -(uint64_t)(direction / HORIZONTAL);
    patch->forward |= cells & -(uint64_t)(direction & FORWARD);
    return cells;
}

/* The direction of the move into a seen cell. */
static inline enum direction patch_direction(const struct patch *patch, uint64_t cell)
{
    return direction_of(patch->horizontal & cell, patch->forward & cell);
}

#endif
