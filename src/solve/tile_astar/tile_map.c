#include "solve/tile_astar/tile_map.h"

#include "solve/prepared.h"
#include "solve/tile_astar/thin_corridors.h"

enum { TILES_PER_ALLOCATION = 128 };

bool tile_map_init(struct tile_map *map, struct arena *arena, const struct clearance *clearance,
                   struct cell goal)
{
    const struct grid *grid = clearance_last(clearance);
    const int32_t last = TILE_SIDE - 1;
    const struct cell margin = {last - goal.row % TILE_SIDE, last - goal.col % TILE_SIDE};
    const uint32_t rows = (uint32_t)(margin.row + grid->rows + last) / TILE_SIDE;
    const uint32_t cols = (uint32_t)(margin.col + grid->cols + last) / TILE_SIDE + 1;
    *map = (struct tile_map){
        .arena = arena,
        .clearance = clearance,
        .goal = goal,
        .margin = margin,
        .cols = cols,
        .tile_count = rows * cols,
        .last_added = rows * cols,
        .lender = clearance->maze->is_shared ? clearance->maze : NULL,
        .outside = {.next_opening = NEVER},
    };
    for (int bottom = 0; bottom < 2; bottom++) {
        for (int right = 0; right < 2; right++) {
            uint64_t near = (bottom ? TILE_BOTTOM : TILE_TOP) & (right ? TILE_RIGHT : TILE_LEFT);
            for (int distance = 0; distance < TILE_DIAMETER; distance++, near |= tile_around(near))
                map->near_corner[bottom][right][distance] = near;
        }
    }
    map->tiles = borrow_zeros(arena->context, clearance->maze,
                              map->tile_count * sizeof(struct tile_state *));
    return map->tiles;
}

void tile_map_end(struct tile_map *map)
{
    if (!map->lender)
        return;
    uint32_t index = map->last_added;
    while (index < map->tile_count && context_spend(map->arena->context, 10)) {
        const struct tile_state *tile = map->tiles[index];
        map->tiles[index] = NULL;
        index = tile->added_before;
    }
    if (index == map->tile_count)
        return_zeros(map->lender);
}

struct tile_state *tile_map_add(struct tile_map *map, uint32_t index)
{
    const struct cell corner = {(int32_t)(index / map->cols) * TILE_SIDE - map->margin.row,
                                (int32_t)(index % map->cols) * TILE_SIDE - map->margin.col};
    const struct grid *grid = clearance_last(map->clearance);
    if (corner.col >= grid->cols)
        return &map->outside;

    if (!map->free_count) {
        map->free_tiles = arena_take(map->arena, TILES_PER_ALLOCATION, sizeof *map->free_tiles);
        if (!map->free_tiles) {
            map->refused = true;
            return &map->outside;
        }
        map->free_count = TILES_PER_ALLOCATION;
    }
    struct tile_state *tile = map->free_tiles++;
    map->free_count--;
    *tile = (struct tile_state){.unseen = tile_load(grid, corner),
                                .corner = corner,
                                .index = index,
                                .added_before = map->last_added};
    map->last_added = index;
    return map->tiles[index] = tile;
}

bool tile_map_thin_corridors(struct tile_map *map, struct context *context, struct cell start)
{
    const struct grid *floor = clearance_last(map->clearance);
    struct grid *thinned = &map->thinned.fits[0];
    struct grid removable;
    if (!grid_copy(map->arena, floor, thinned) || !grid_copy(map->arena, floor, &removable))
        return false;
    for (uint32_t index = 0; index < map->tile_count && context_spend(context, 10); index++) {
        const struct tile_state *tile = map->tiles[index];
        if (tile)
            tile_clear(&removable, tile->corner, tile_load(floor, tile->corner) & ~tile->unseen);
    }
    grid_set(&removable, map->goal, false);
    grid_set(thinned, start, true);
    if (!thin_corridors(context, thinned, &removable))
        return false;

    map->thinned.schedule.count = 1;
    map->clearance = &map->thinned;
    for (uint32_t index = 0; index < map->tile_count && context_spend(context, 10); index++) {
        struct tile_state *tile = map->tiles[index];
        if (tile) {
            tile->open = tile_load(thinned, tile->corner);
            tile->unseen &= tile->open;
        }
    }
    return !context->is_late;
}

/* The cells of a tile that have an unseen neighbour, within it or beside it. */
static uint64_t bordering_unseen(struct tile_map *map, const struct tile_state *tile)
{
    uint64_t cells = tile_around(tile->unseen);
    for (enum direction direction = UP; direction <= RIGHT; direction++)
        if (tile->waiting & tile_moves[direction].from_edge)
            cells |= tile_exit(tile_map_beside(map, tile, direction)->unseen, opposite(direction));
    return cells;
}

uint64_t tile_open_cells(struct tile_map *map, struct tile_state *tile, int64_t f_cost)
{
    const uint64_t *const near_tip =
        map->near_corner[toward_goal_row(map, tile) == DOWN][toward_goal_col(map, tile) == RIGHT];
    const int64_t tip_distance = cell_distance(tile_first(tile->corner, near_tip[0]), map->goal);

    /* At one f cost, a move into a cell that is one step farther from the goal begins one tick
     * earlier. So each shrink sweeps over the tile from its tip, a diagonal for each. */
    tile->next_opening = NEVER;
    for (int phase = map->clearance->schedule.count - 1; phase >= 0; phase--) {
        const int64_t since = map->clearance->schedule.phases[phase].since;
        const int64_t depth = phase ? f_cost - tip_distance - 1 - since : TILE_DIAMETER;
        if (depth < 0) {
            tile->next_opening = f_cost - depth;
            continue;
        }
        const uint64_t fits = tile_load(&map->clearance->fits[phase], tile->corner);
        if (depth >= TILE_DIAMETER) {
            tile->open |= fits;
            break;
        }
        tile->open |= fits & near_tip[depth];
        tile->next_opening = f_cost + 1;
    }

    /* Most waiting cells line a wall and lead nowhere new. Dropping them saves a visit for each f
     * cost. */
    if (tile->waiting)
        tile->waiting &= bordering_unseen(map, tile);
    const uint64_t woken = tile->waiting & tile->open;
    tile->waiting ^= woken;
    return woken;
}
