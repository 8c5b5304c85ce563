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

/* Takes the pieces up to that choice which begin in `allowed`. */
static bool gather(struct context *context, const struct pieces *pieces, const struct grid *allowed,
                   enum piece_choice choice, struct wall_group *group)
{
    struct flood flood;
    if (!flood_begin(context, pieces->walls, BY_CORNERS_TOO, &flood))
        return false;
    group->box = EMPTY_BOX;
    group->edge = group->widest_piece = 0;
    mask_clear(context, &group->walls);
    for (const struct region *piece = pieces->items; piece < pieces->items + pieces->count;
         piece++) {
        if (first_choice_with(pieces, piece) > choice || !mask_has(allowed, piece->seed))
            continue;
        flood_take(&flood, piece->seed, &group->walls);
        group->edge += piece->edge;
        group->widest_piece = MAX(group->widest_piece, box_area(piece->box));
        group->box = box_round(group->box, piece->box);
    }
    return !flood.failed;
}

static bool reads_earlier(struct box one, struct box other)
{
    const struct box both = box_overlap(one, other);
    return both.first.row <= both.last.row ? one.first.col < other.first.col
                                           : one.first.row < other.first.row;
}

static int64_t distance_to_end(const struct given_ends *ends, struct box box)
{
    return ends->count ? squared_distance(box_nearest(box, ends->items[0]), ends->items[0]) : 0;
}

/* Of the clusters that hold about as much corridor as any, the one at a given end or else the
 * first.
 */
static bool choose_cluster(struct context *context, const struct pieces *pieces,
                           const struct grid *joined, struct wall_group *group, struct cell *seed)
{
    enum { AS_MUCH = 2, AS_MUCH_AT_AN_END = 16 };
    const struct grid *corridors = &group->walls;
    const struct given_ends *ends = pieces->ends;
    int64_t largest = 0;
    struct flood regions;
    struct flood clusters;
    if (!mask_find_largest(context, corridors, &largest) ||
        !flood_begin(context, corridors, BY_SIDES, &regions) ||
        !flood_begin(context, joined, BY_CORNERS_TOO, &clusters))
        return false;
    struct box best = EMPTY_BOX;
    group->maze_count = 0;
    for (struct region region; flood_next(&regions, NULL, &region);) {
        if (region.area * (ends->count ? AS_MUCH_AT_AN_END : AS_MUCH) < largest)
            continue;
        const struct region cluster = flood_take(&clusters, region.seed, NULL);
        if (cluster.area &&
            (!group->maze_count++ ||
             (ends->count ? distance_to_end(ends, cluster.box) < distance_to_end(ends, best)
                          : reads_earlier(cluster.box, best)))) {
            best = cluster.box;
            *seed = region.seed;
        }
    }
    return !regions.failed && !clusters.failed;
}

/* Keeps the walls in one of the regions of `joined`, which is overwritten. */
static bool keep_cluster(struct context *context, const struct pieces *pieces, struct grid *joined,
                         enum piece_choice choice, struct wall_group *group)
{
    struct cell seed = {0};
    struct flood flood;
    mask_invert(context, &group->walls);
    mask_intersect(context, &group->walls, joined);
    if (!choose_cluster(context, pieces, joined, group, &seed) ||
        !flood_begin(context, joined, BY_CORNERS_TOO, &flood))
        return false;
    if (group->maze_count) {
        flood_take(&flood, seed, NULL);
        mask_subtract(context, joined, &flood.dry);
    }
    return !flood.failed && gather(context, pieces, joined, choice, group);
}

/* The large pieces of one maze reach into each other's boxes. Those of two mazes hardly do. */
static bool choose_one_of_several(struct context *context, const struct pieces *pieces,
                                  struct wall_group *group)
{
    const struct region *const end = pieces->items + pieces->count;
    bool has_other = false;
    for (const struct region *piece = pieces->items; piece < end && context_spend(context, 20);
         piece++)
        has_other |= first_choice_with(pieces, piece) <= LARGE_PIECES &&
                     !box_meets(piece->box, pieces->most_winding.box);
    struct grid joined;
    if (!has_other || !mask_create_like(context, pieces->walls, &joined))
        return !has_other;
    for (const struct region *piece = pieces->items; piece < end && context_spend(context, 20);
         piece++)
        if (first_choice_with(pieces, piece) <= LARGE_PIECES)
            mask_add_box(context, &joined, piece->box);
    mask_assign(context, &group->walls, pieces->walls);
    return keep_cluster(context, pieces, &joined, LONG_PIECES, group);
}

/* The walls of a maze are a corridor apart. */
static bool choose_close_pieces(struct context *context, const struct pieces *pieces,
                                struct wall_group *group)
{
    const enum piece_choice choice = group->choice;
    size_t count = 0;
    bool has_own = choice == ALL_PIECES;
    for (size_t i = 0; i < pieces->count && context_spend(context, 10); i++) {
        count += first_choice_with(pieces, &pieces->items[i]) <= choice;
        has_own |= first_choice_with(pieces, &pieces->items[i]) == choice;
    }
    if (!has_own || !gather(context, pieces, pieces->walls, choice, group))
        return !has_own;
    struct grid joined;
    group->maze_count = 1;
    return count < 2 || choice == ALL_PIECES ||
           (grid_copy(&context->scratch, &group->walls, &joined) &&
            mask_close(context, &joined, pieces->corridor + pieces->corridor / 2) &&
            keep_cluster(context, pieces, &joined, choice, group));
}

bool wall_group_choose(struct context *context, const struct pieces *pieces,
                       enum piece_choice choice, struct wall_group *group)
{
    group->choice = choice;
    const struct arena outer = scratch_begin(context);
    const bool is_chosen = choice == ONE_OF_SEVERAL ? choose_one_of_several(context, pieces, group)
                                                    : choose_close_pieces(context, pieces, group);
    scratch_end(context, outer);
    return is_chosen && !context->is_late;
}
