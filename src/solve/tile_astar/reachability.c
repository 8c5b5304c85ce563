#include "solve/tile_astar/reachability.h"

#include "solve/tile_bfs/bfs.h"

enum {
    VISIT_EFFORT = 30, /* nanoseconds */

    /* It gives up once its visits have wetted fewer cells than this on average. Corridors give 8.
     */
    CELLS_PER_VISIT = 10,
    FIRST_CREDIT = 200, /* cells */
};

static bool has_wet_floor_near(const struct wave *wave, struct cell cell)
{
    for (enum direction direction = UP; direction <= RIGHT; direction++) {
        const struct cell next = cell_step(cell, direction, 1);
        if (grid_is_floor(wave->grid, next) && !wave_is_dry(wave, next))
            return true;
    }
    return false;
}

bool soak(struct work *work, const struct grid *grid, struct cell from, struct cell to,
          bool *cut_off)
{
    struct wave wave;
    if (!wave_init(&wave, work, grid) || !wave_add(&wave, from))
        return false;

    /* The wave's coming front serves as a stack, and the ways toward `to` go on top. */
    struct crests *stack = &wave.coming;
    const uint32_t target = wave_tile_of(&wave, to);
    for (int64_t credit = FIRST_CREDIT; stack->count;) {
        if (!LIST_RESERVE(&work->scratch, stack, DIRECTION_COUNT) ||
            !work_spend(work, VISIT_EFFORT))
            return false;
        const uint32_t index = stack->items[--stack->count].tile;
        struct wave_tile *tile = &wave.tiles[index];
        uint64_t wet = tile->next;
        for (uint64_t tips = wet; (tips = tile_around(tips) & tile->dry); wet |= tips)
            tile->dry ^= tips;
        tile->next = 0;
        credit += count_bits(wet) - CELLS_PER_VISIT;
        if (credit < 0 || (index == target && has_wet_floor_near(&wave, to)))
            return true;

        const struct cell corner = wave_corner(&wave, index);
        const enum direction vertical = to.row < corner.row ? UP : DOWN;
        const enum direction horizontal = to.col < corner.col ? LEFT : RIGHT;
        const bool wide = abs(to.col - corner.col) > abs(to.row - corner.row);
        const enum direction best = wide ? horizontal : vertical;
        const enum direction second = wide ? vertical : horizontal;
        const enum direction order[] = {opposite(best), opposite(second), second, best};
        struct crest *end = stack->items + stack->count;
        for (size_t i = 0; i < DIRECTION_COUNT; i++)
            end = wave_seep_across(&wave, end, index, wet, order[i]);
        stack->count = (size_t)(end - stack->items);
    }
    *cut_off = !has_wet_floor_near(&wave, to);
    return true;
}
