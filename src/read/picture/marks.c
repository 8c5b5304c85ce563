#include "read/picture/marks.h"

#include "raster/region.h"

/* In widths of a corridor. */
enum { LARGEST_MARK = 3 };

bool has_elbow_room(struct context *context, const struct grid *mask, bool value, struct cell cell,
                    int32_t corridor)
{
    int32_t lengths[2] = {-1, -1};
    for (enum direction way = UP; way <= RIGHT; way++)
        for (struct cell at = cell;
             lengths[way / HORIZONTAL] < MAX(corridor, 1) && grid_contains(mask, at) &&
             mask_has(mask, at) == value && context_spend(context, 3);
             at = cell_step(at, way, 1))
            lengths[way / HORIZONTAL]++;
    return MAX(lengths[0], lengths[1]) >= MAX(corridor, 1);
}

/* The floor, without the holes that marks have. These are smaller than a room. */
static bool find_open_floor(struct context *context, const struct mark_search *search,
                            const struct grid *walls, struct grid *floor)
{
    if (!grid_copy(&context->scratch, walls, floor))
        return false;
    mask_invert(context, floor);
    return mask_drop_smaller(context, floor, (int64_t)search->corridor * search->corridor * 3 / 5,
                             0);
}

/* A mark that touches a wall cannot be told from it. So only a disc is cleared, which just reaches
 * the nearest floor. No place in a wall is further from the floor than the wall is wide. */
static bool clear_way_out(struct context *context, const struct mark_search *search,
                          const struct grid *floor, struct grid *walls)
{
    const struct box near = box_overlap(
        box_grown((struct box){search->end, search->end}, 2 * search->corridor), grid_box(walls));
    struct cell way_out;
    if (!mask_find_nearest(context, floor, near, search->end, &way_out))
        return false;
    const int64_t depth = squared_distance(way_out, search->end);
    if (!search->is_on_spot && depth <= (int64_t)(search->wall + 1) * (search->wall + 1))
        return false;
    for (struct cell at = near.first; at.row <= near.last.row; at.row++)
        for (at.col = near.first.col; at.col <= near.last.col && context_spend(context, 3);
             at.col++)
            if (squared_distance(at, search->end) <= depth)
                grid_set(walls, at, false);
    return true;
}

static bool erase(struct context *context, const struct mark_search *search, struct grid *walls,
                  bool *is_erased)
{
    struct grid floor;
    struct grid solid;
    struct flood flood;
    if (!find_open_floor(context, search, walls, &floor) ||
        !grid_copy(&context->scratch, &floor, &solid))
        return false;
    mask_invert(context, &solid);
    if (!flood_begin(context, &solid, BY_CORNERS_TOO, &flood))
        return false;
    const struct region piece = flood_take(&flood, search->end, NULL);
    if (piece.area && box_extent(piece.box) <= LARGEST_MARK * search->corridor) {
        mask_intersect(context, walls, &flood.dry);
        *is_erased = true;
    } else if (piece.area) {
        *is_erased |= clear_way_out(context, search, &floor, walls);
    }
    return !flood.failed;
}

bool mark_erase(struct context *context, const struct mark_search *search, struct grid *walls,
                bool *is_erased)
{
    /* Among walls that are about as thick as the corridors, a mark would look like a post. */
    if (3 * search->wall > 2 * search->corridor ||
        has_elbow_room(context, walls, false, search->end, search->corridor))
        return true;
    const struct arena outer = scratch_begin(context);
    const bool is_done = erase(context, search, walls, is_erased);
    scratch_end(context, outer);
    return is_done;
}
