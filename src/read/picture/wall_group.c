#include "read/picture/wall_group.h"

#include "raster/closing.h"

/* The letters of a title run together into a low strip, much denser than the maze. */
static bool is_lettering(const struct pieces *pieces, const struct region *piece)
{
    const struct region *maze = &pieces->most_winding;
    const int32_t height = box_height(piece->box);
    return height < 3 * pieces->corridor && box_width(piece->box) > 3 * height &&
           height * maze->edge > 3 * maze->area && 5 * piece->area > 2 * box_area(piece->box);
}

static enum piece_choice first_choice_with(const struct pieces *pieces, const struct region *piece)
{
    const struct box box = piece->box;
    const bool spans_height = 10 * box_height(box) >= 9 * box_height(pieces->box);
    const bool spans_width = 10 * box_width(box) >= 9 * box_width(pieces->box);
    if (box_extent(box) < 2 * pieces->corridor || is_lettering(pieces, piece))
        return SHORT_PIECES_TOO;
    if (MIN(box_height(box), box_width(box)) < pieces->corridor)
        return spans_height || spans_width ? FRAMES_TOO : LONG_PIECES;
    if (piece_winds(pieces, piece))
        return WINDING_PIECES;
    if (piece_is_on_rim(pieces, piece) || (spans_height && spans_width))
        return FRAMES_TOO;
    return 2 * box_extent(box) >= box_extent(pieces->most_winding.box) ? LARGE_PIECES
                                                                       : BROAD_PIECES;
}

/* Takes the pieces of the group's choice that begin in `allowed`. */
static bool gather(struct context *context, const struct pieces *pieces, const struct grid *allowed,
                   struct wall_group *group)
{
    struct flood flood;
    if (!flood_begin(context, pieces->walls, BY_CORNERS_TOO, &flood))
        return false;
    *group = (struct wall_group){.choice = group->choice, .walls = group->walls, .box = EMPTY_BOX};
    mask_clear(context, &group->walls);
    for (const struct region *piece = pieces->items; piece < pieces->items + pieces->count;
         piece++) {
        if (first_choice_with(pieces, piece) > group->choice || !mask_has(allowed, piece->seed))
            continue;
        flood_take(&flood, piece->seed, &group->walls);
        group->edge += piece->edge;
        group->widest_piece = MAX(group->widest_piece, box_area(piece->box));
        box_include(&group->box, piece->box.first);
        box_include(&group->box, piece->box.last);
    }
    return !flood.failed;
}

/* The walls of a maze are a corridor apart. Of the clusters that are so joined, this keeps the one
 * with the most corridor. */
static bool keep_cluster(struct context *context, const struct pieces *pieces,
                         struct wall_group *group)
{
    struct grid joined;
    struct region corridors;
    struct flood flood;
    if (!grid_copy(&context->scratch, &group->walls, &joined) ||
        !mask_close(context, &joined, pieces->corridor + pieces->corridor / 2))
        return false;
    mask_invert(context, &group->walls);
    mask_intersect(context, &group->walls, &joined);
    if (!mask_keep_largest(context, &group->walls, BY_SIDES, &corridors) ||
        !flood_begin(context, &joined, BY_CORNERS_TOO, &flood))
        return false;
    if (corridors.area) {
        flood_take(&flood, corridors.seed, NULL);
        mask_subtract(context, &joined, &flood.dry);
    }
    return !flood.failed && gather(context, pieces, &joined, group);
}

bool wall_group_choose(struct context *context, const struct pieces *pieces,
                       enum piece_choice choice, struct wall_group *group)
{
    size_t count = 0;
    bool has_own = choice == ALL_PIECES;
    for (size_t i = 0; i < pieces->count && context_spend(context, 10); i++) {
        count += first_choice_with(pieces, &pieces->items[i]) <= choice;
        has_own |= first_choice_with(pieces, &pieces->items[i]) == choice;
    }
    group->choice = choice;
    const struct arena outer = scratch_begin(context);
    const bool is_chosen =
        !has_own || (gather(context, pieces, pieces->walls, group) &&
                     (count < 2 || choice == ALL_PIECES || keep_cluster(context, pieces, group)));
    scratch_end(context, outer);
    return is_chosen && !context->is_late;
}
