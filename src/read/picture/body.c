#include "read/picture/body.h"

#include "maze/closing.h"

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

/* Takes the pieces of the body's choice that begin in `allowed`. */
static bool gather(struct context *context, const struct pieces *pieces, const struct grid *allowed,
                   struct body *body)
{
    struct flood flood;
    if (!flood_begin(context, pieces->walls, BY_CORNERS_TOO, &flood))
        return false;
    *body = (struct body){.choice = body->choice, .walls = body->walls, .box = EMPTY_BOX};
    mask_clear(context, &body->walls);
    for (const struct region *piece = pieces->items; piece < pieces->items + pieces->count;
         piece++) {
        if (first_choice_with(pieces, piece) > body->choice || !mask_has(allowed, piece->seed))
            continue;
        flood_take(&flood, piece->seed, &body->walls);
        body->edge += piece->edge;
        body->widest_piece = MAX(body->widest_piece, box_area(piece->box));
        box_include(&body->box, piece->box.first);
        box_include(&body->box, piece->box.last);
    }
    return !flood.failed;
}

/* The walls of a maze are a corridor apart. Of the clusters that are so joined, this keeps the one
 * with the most corridor. */
static bool keep_cluster(struct context *context, const struct pieces *pieces, struct body *body)
{
    struct grid joined;
    struct region corridors;
    struct flood flood;
    if (!grid_copy(&context->scratch, &body->walls, &joined) ||
        !mask_close(context, &joined, pieces->corridor + pieces->corridor / 2))
        return false;
    mask_invert(context, &body->walls);
    mask_intersect(context, &body->walls, &joined);
    if (!mask_keep_largest(context, &body->walls, BY_SIDES, &corridors) ||
        !flood_begin(context, &joined, BY_CORNERS_TOO, &flood))
        return false;
    if (corridors.area) {
        flood_take(&flood, corridors.seed, NULL);
        mask_subtract(context, &joined, &flood.dry);
    }
    return !flood.failed && gather(context, pieces, &joined, body);
}

bool body_choose(struct context *context, const struct pieces *pieces, enum piece_choice choice,
                 struct body *body)
{
    size_t count = 0;
    bool has_own = choice == ALL_PIECES;
    for (size_t i = 0; i < pieces->count && context_spend(context, 10); i++) {
        count += first_choice_with(pieces, &pieces->items[i]) <= choice;
        has_own |= first_choice_with(pieces, &pieces->items[i]) == choice;
    }
    body->choice = choice;
    const struct arena outer = scratch_begin(context);
    const bool is_chosen =
        !has_own || (gather(context, pieces, pieces->walls, body) &&
                     (count < 2 || choice == ALL_PIECES || keep_cluster(context, pieces, body)));
    scratch_end(context, outer);
    return is_chosen && !context->is_late;
}
