#include "solve/regions.h"

#include "raster/region.h"
#include "rules/search.h"

/* The first open cell of a region among thin walls is a room, or the gap above or beside one. */
static struct cell source_of(const struct maze *maze, struct cell seed)
{
    return maze->unit == UNIT_ROOM ? (struct cell){seed.row / 2, seed.col / 2} : seed;
}

static bool list_regions(struct context *context, struct ink_query *ink, int64_t *largest)
{
    const bool has_rooms = ink->maze->unit == UNIT_ROOM;
    struct flood flood;
    if (!flood_begin(context, has_rooms ? &ink->maze->thin_walls : &ink->maze->grid,
                     ink->diagonal == DIAGONAL_ALWAYS ? BY_CORNERS_TOO : BY_SIDES, &flood))
        return false;
    for (struct region region; flood_next(&flood, NULL, &region);) {
        const int64_t cells = has_rooms ? region.rooms : region.area;
        *largest = MAX(*largest, cells);
        if (cells && !VEC_PUSH(&context->arena, &ink->sources, source_of(ink->maze, region.seed)))
            return false;
    }
    return !flood.failed;
}

static bool list_by_rules(struct context *context, struct ink_query *ink, int64_t *largest)
{
    const struct board *board = ink_board(context, ink);
    const struct board_query query = {.until = NEVER, .seeds = &ink->sources};
    struct board_result result;
    if (!board || !board_search(context, board, &query, &result))
        return false;
    *largest = (int64_t)result.most_from_seed;
    return true;
}

bool regions_find(struct context *context, struct ink_query *ink, int64_t *largest)
{
    *largest = 0;
    ink->sources = (struct cells){0};
    const struct arena outer = scratch_begin(context);
    const bool listed = (ink->rules ? list_by_rules : list_regions)(context, ink, largest);
    scratch_end(context, outer);
    return listed;
}
