/* Breadth-first search a tick at a time, on tiles: the work is in proportion to the front. */
#ifndef MAZED_SOLVE_TILE_BFS_BFS_H
#define MAZED_SOLVE_TILE_BFS_BFS_H

#include "base/context.h"
#include "solve/tile.h"

/* The part of the front that lies in one tile. */
struct crest {
    uint32_t tile;
    uint64_t cells;
};

struct crests {
    LIST_OF(struct crest);
};

struct wave {
    struct work *work;
    const struct grid *grid;
    uint32_t tile_cols;
    uint32_t tile_count;
    struct wave_tile {
        uint64_t dry;  /* floor that the wave has not reached */
        uint64_t next; /* cells of the coming front */
    } * tiles;         /* with one more, all wall, that stands for everything off the maze */
    struct crests front;
    struct crests coming; /* their cells are still in `next` */
    int64_t front_size;   /* in cells */
};

/* A wave with no front yet, in scratch memory. */
bool wave_init(struct wave *wave, struct work *work, const struct grid *grid);

/* The next four add to the coming front, and wave_turn makes that the front. */

/* One cell, whether it is dry or not. */
bool wave_add(struct wave *wave, struct cell cell);

/* The dry neighbours of the front. */
bool wave_spread(struct wave *wave);

/* The front itself. */
bool wave_stay(struct wave *wave);

/* All floor that the wave has reached. */
bool wave_rouse(struct wave *wave);

void wave_turn(struct wave *wave);

/* Changes to a grid with more floor. If it `forgets`, floor that was reached is dry again. */
void wave_widen(struct wave *wave, const struct grid *wider, bool forgets);

static inline struct cell wave_corner(const struct wave *wave, uint32_t tile)
{
    return (struct cell){(int32_t)(tile / wave->tile_cols) * TILE_SIDE,
                         (int32_t)(tile % wave->tile_cols) * TILE_SIDE};
}

static inline uint32_t wave_tile_of(const struct wave *wave, struct cell cell)
{
    return (uint32_t)cell.row / TILE_SIDE * wave->tile_cols + (uint32_t)cell.col / TILE_SIDE;
}

static inline uint64_t wave_bit_of(struct cell cell)
{
    return tile_bit((struct cell){cell.row & -TILE_SIDE, cell.col & -TILE_SIDE}, cell);
}

static inline bool wave_is_dry(const struct wave *wave, struct cell cell)
{
    return grid_contains(wave->grid, cell) &&
           wave->tiles[wave_tile_of(wave, cell)].dry & wave_bit_of(cell);
}

/* Counts a cell of the maze as reached, without putting it in any front. */
static inline void wave_wet(struct wave *wave, struct cell cell)
{
    wave->tiles[wave_tile_of(wave, cell)].dry &= ~wave_bit_of(cell);
}

/* Adds `cells` of tile `index` to the coming front, whose list ends at `end` and has room for one
 * more. Returns the new end. It has no branch, as whether a tile gains cells is a coin toss. */
static inline struct crest *wave_admit(struct wave_tile *tile, struct crest *end, uint32_t index,
                                       uint64_t cells)
{
    const uint64_t before = tile->next;
    tile->dry &= ~cells;
    tile->next = before | cells;
    end->tile = index;
    return end + ((before == 0) & (cells != 0));
}

/* The same for the dry cells that `cells` of tile `from` can step to in the next tile. */
static inline struct crest *wave_seep_across(const struct wave *wave, struct crest *end,
                                             uint32_t from, uint64_t cells,
                                             enum direction direction)
{
    /* An index off either end is past the last tile, or wraps round to that. */
    const uint32_t distance = direction & HORIZONTAL ? 1 : wave->tile_cols;
    const uint32_t index =
        MIN(direction & FORWARD ? from + distance : from - distance, wave->tile_count);
    return wave_admit(&wave->tiles[index], end, index,
                      tile_exit(cells, direction) & wave->tiles[index].dry);
}

/* Goes through the cells of the front. Start with `cursor` all zero. */
struct front_cursor {
    size_t crest;
    uint64_t left;
    struct cell corner;
};

bool wave_next_cell(const struct wave *wave, struct front_cursor *cursor, struct cell *cell);

#endif
