#include "solve/jump_points/jump_map.h"

#include "maze/simd.h"
#include "maze/transpose.h"
#include "solve/prepared.h"

/* The stops of going along the rows of `floor`, by `step`. */
static void find_stops(struct context *context, const struct grid *floor, ptrdiff_t step,
                       struct grid *stops)
{
    for (size_t at = 0; simd_scans(context, at, grid_bytes(floor)); at += SIMD_BYTES) {
        simd_bits found;
        memcpy(&found, floor->bits + at, sizeof found);
        found = ~found;
        for (ptrdiff_t side = -floor->stride; side <= floor->stride; side += 2 * floor->stride) {
            simd_bits beside;
            simd_bits passed;
            memcpy(&beside, floor->bits + at + side, sizeof beside);
            simd_load(&passed, floor->bits + at + side, -step);
            found |= beside & ~passed;
        }
        memcpy(stops->bits + at, &found, sizeof found);
    }
    stops->bits[-1] = UINT8_MAX;
}

struct jump_map *jump_map_find(struct context *context, const struct clearance *clearance)
{
    struct maze *maze = clearance->maze;
    const int32_t size = schedule_last(&clearance->schedule).size;
    struct prepared *prepared = prepared_of(maze);
    if (!prepared)
        return NULL;
    int kept = 0;
    for (struct jump_map *map = prepared->jump_maps; map; map = map->next, kept++)
        if (map->size == size)
            return map;

    struct arena *arena = maze->is_shared && kept < MAX_SIZES ? maze->arena : &context->scratch;
    struct jump_map *map = arena_take_zeroed(arena, 1, sizeof *map);
    struct grid columns;
    if (!map || !grid_copy(arena, clearance_last(clearance), &map->floor) ||
        !grid_transpose(&context->scratch, &map->floor, &columns))
        return NULL;
    for (enum direction direction = UP; direction <= RIGHT; direction++) {
        const struct grid *lines = direction & HORIZONTAL ? &map->floor : &columns;
        if (!grid_create(arena, lines->rows, lines->cols, &map->stops[direction]))
            return NULL;
        find_stops(context, lines, direction & FORWARD ? 1 : -1, &map->stops[direction]);
        if (!context_spend(context, grid_bytes(lines)))
            return NULL;
    }

    map->size = size;
    map->next = prepared->jump_maps;
    map->is_kept = arena == maze->arena;
    if (map->is_kept)
        prepared->jump_maps = map;
    return map;
}
