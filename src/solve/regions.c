#include "solve/regions.h"

#include "raster/region.h"
#include "rules/search.h"

/* The first open cell of a region among thin walls is a room, or the gap above or beside one. */
static struct cell source_of(const struct maze *maze, struct cell seed)
{
    return maze->unit == UNIT_ROOM ? (struct cell){seed.row / 2, seed.col / 2} : seed;
}

static bool list_regions(struct context *context, struct ink_query *ink, struct areas *areas)
{
    const bool has_rooms = ink->maze->unit == UNIT_ROOM;
    struct flood flood;
    if (!flood_begin(context, has_rooms ? &ink->maze->thin_walls : &ink->maze->grid,
                     ink->diagonal == DIAGONAL_ALWAYS ? BY_CORNERS_TOO : BY_SIDES, &flood))
        return false;
    for (struct region region; flood_next(&flood, NULL, &region);) {
        const int64_t cells = has_rooms ? region.rooms : region.area;
        if (cells &&
            !(VEC_PUSH(&context->arena, &ink->sources, source_of(ink->maze, region.seed)) &&
              VEC_PUSH(&context->arena, areas, (uint32_t)cells)))
            return false;
    }
    return !flood.failed;
}

static bool list_by_rules(struct context *context, struct ink_query *ink, struct areas *areas)
{
    const struct board *board = ink_board(context, ink);
    const struct board_query query = {.until = NEVER, .seeds = &ink->sources, .areas = areas};
    return board && board_search(context, board, &query, &(struct board_result){0});
}

/* By counting, which unlike qsort can give way to the deadline. */
static bool sort_areas(struct context *context, struct areas *areas, size_t largest)
{
    uint32_t *const counts = arena_take_zeroed(&context->scratch, largest + 1, sizeof *counts);
    if (!counts)
        return false;
    for (size_t i = 0; context_scans(context, i, areas->count); i++)
        counts[areas->items[i]]++;
    for (size_t i = 0, area = 0; i < areas->count && context_spend(context, 2);) {
        if (counts[area]-- > 0)
            areas->items[i++] = (uint32_t)area;
        else
            area++;
    }
    return !context->is_late;
}

bool regions_find(struct context *context, struct ink_query *ink, struct areas *areas,
                  int64_t *largest)
{
    ink->sources = (struct cells){0};
    const struct arena outer = scratch_begin(context);
    bool is_done = (ink->rules ? list_by_rules : list_regions)(context, ink, areas);
    for (size_t i = 0; context_scans(context, i, areas->count); i++)
        *largest = MAX(*largest, areas->items[i]);
    is_done = is_done && !context->is_late &&
              (!ink->wants_areas || sort_areas(context, areas, (size_t)*largest));
    scratch_end(context, outer);
    return is_done;
}
