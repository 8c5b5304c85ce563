#include "solve/tile_astar/tile_map.h"

#include "solve/tile_astar/thin_corridors.h"

enum { BALE_SIZE = 128 };

bool quilt_init(struct quilt *quilt, struct arena *arena, const struct clearance *clearance,
                struct cell goal)
{
    const struct grid *grid = clearance_last(clearance);
    const int32_t last = TILE_SIDE - 1;
    const struct cell margin = {last - goal.row % TILE_SIDE, last - goal.col % TILE_SIDE};
    const uint32_t rows = (uint32_t)(margin.row + grid->rows + last) / TILE_SIDE;
    const uint32_t cols = (uint32_t)(margin.col + grid->cols + last) / TILE_SIDE + 1;
    *quilt = (struct quilt){
        .arena = arena,
        .clearance = clearance,
        .goal = goal,
        .margin = margin,
        .cols = cols,
        .tile_count = rows * cols,
        .outside = {.ripens_at = NEVER},
    };
    for (int bottom = 0; bottom < 2; bottom++) {
        for (int right = 0; right < 2; right++) {
            uint64_t near = (bottom ? TILE_BOTTOM : TILE_TOP) & (right ? TILE_RIGHT : TILE_LEFT);
            for (int distance = 0; distance < TILE_DIAMETER; distance++, near |= tile_around(near))
                quilt->near_corner[bottom][right][distance] = near;
        }
    }
    quilt->patches = arena_take_zeroed(arena, quilt->tile_count, sizeof(struct patch *));
    return quilt->patches;
}

struct patch *quilt_add(struct quilt *quilt, uint32_t tile)
{
    const struct cell corner = {(int32_t)(tile / quilt->cols) * TILE_SIDE - quilt->margin.row,
                                (int32_t)(tile % quilt->cols) * TILE_SIDE - quilt->margin.col};
    const struct grid *grid = clearance_last(quilt->clearance);
    if (corner.col >= grid->cols)
        return quilt->patches[tile] = &quilt->outside;

    if (!quilt->bale_size) {
        quilt->bale = arena_take(quilt->arena, BALE_SIZE, sizeof *quilt->bale);
        if (!quilt->bale) {
            quilt->refused = true;
            return &quilt->outside;
        }
        quilt->bale_size = BALE_SIZE;
    }
    struct patch *patch = quilt->bale++;
    quilt->bale_size--;
    *patch = (struct patch){.unseen = tile_load(grid, corner), .corner = corner, .tile = tile};
    return quilt->patches[tile] = patch;
}

bool quilt_tighten(struct quilt *quilt, struct work *work, struct cell start)
{
    const struct grid *floor = clearance_last(quilt->clearance);
    struct grid *tight = &quilt->tight.fits[0];
    struct grid loose;
    if (!grid_copy(quilt->arena, floor, tight) || !grid_copy(quilt->arena, floor, &loose))
        return false;
    for (uint32_t tile = 0; tile < quilt->tile_count; tile++) {
        const struct patch *patch = quilt->patches[tile];
        if (patch && patch != &quilt->outside)
            tile_clear(&loose, patch->corner, tile_load(floor, patch->corner) & ~patch->unseen);
    }
    grid_set(&loose, quilt->goal, false);
    grid_set(tight, start, true);
    if (!tighten(work, tight, &loose))
        return false;

    quilt->tight.schedule.count = 1;
    quilt->clearance = &quilt->tight;
    for (uint32_t tile = 0; tile < quilt->tile_count; tile++) {
        struct patch *patch = quilt->patches[tile];
        if (patch && patch != &quilt->outside) {
            patch->ready = tile_load(tight, patch->corner);
            patch->unseen &= patch->ready;
        }
    }
    return true;
}

/* The cells of a patch that have an unseen neighbour, within it or beside it. */
static uint64_t bordering_unseen(struct quilt *quilt, const struct patch *patch)
{
    uint64_t cells = tile_around(patch->unseen);
    for (enum direction direction = UP; direction <= RIGHT; direction++)
        if (patch->parked & tile_moves[direction].from_edge)
            cells |= tile_exit(quilt_beside(quilt, patch, direction)->unseen, opposite(direction));
    return cells;
}

uint64_t patch_ripen(struct quilt *quilt, struct patch *patch, int64_t level)
{
    const uint64_t *const near_tip = quilt->near_corner[toward_goal_row(quilt, patch) == DOWN]
                                                       [toward_goal_col(quilt, patch) == RIGHT];
    const int64_t tip_distance = cell_distance(tile_first(patch->corner, near_tip[0]), quilt->goal);

    /* At one level, a move into a cell that is one step farther from the goal begins one tick
     * earlier. So each shrink sweeps over the tile from its tip, a diagonal a level. */
    patch->ripens_at = NEVER;
    for (int phase = quilt->clearance->schedule.count - 1; phase >= 0; phase--) {
        const int64_t since = quilt->clearance->schedule.phases[phase].since;
        const int64_t depth = phase ? level - tip_distance - 1 - since : TILE_DIAMETER;
        if (depth < 0) {
            patch->ripens_at = level - depth;
            continue;
        }
        const uint64_t fits = tile_load(&quilt->clearance->fits[phase], patch->corner);
        if (depth >= TILE_DIAMETER) {
            patch->ready |= fits;
            break;
        }
        patch->ready |= fits & near_tip[depth];
        patch->ripens_at = level + 1;
    }

    /* Most parked cells line a wall and lead nowhere new. Dropping them saves a visit a level. */
    if (patch->parked)
        patch->parked &= bordering_unseen(quilt, patch);
    const uint64_t woken = patch->parked & patch->ready;
    patch->parked ^= woken;
    return woken;
}
