#include "read/picture/pieces.h"

#include "read/picture/widths.h"

enum { MOST_PIECES = 4096, LARGE_SHARE = 8 };

static int64_t girth(struct box box)
{
    return box_height(box) + box_width(box);
}

/* How much more edge it has than a ragged ring of its size. */
static int64_t winding(const struct region *piece)
{
    return 2 * piece->edge - 5 * girth(piece->box);
}

bool piece_is_on_rim(const struct pieces *pieces, const struct region *piece)
{
    return !box_covers(box_grown(grid_box(pieces->walls), -1), piece->box);
}

/* The grainy edge of a shadow winds too, but it reaches in from the rim. */
static int64_t rank(const struct pieces *pieces, const struct region *piece)
{
    return winding(piece) * (piece_is_on_rim(pieces, piece) ? 1 : LARGE_SHARE);
}

static void drop_below(struct pieces *pieces, int64_t least_edge)
{
    size_t kept = 0;
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->items[i].edge >= least_edge)
            pieces->items[kept++] = pieces->items[i];
    pieces->count = kept;
}

static bool list_pieces(struct context *context, struct pieces *pieces)
{
    struct flood flood;
    if (!flood_begin(context, pieces->walls, BY_CORNERS_TOO, &flood))
        return false;
    flood.measures_edges = true;
    int64_t least_edge = 1;
    for (struct region piece; flood_next(&flood, NULL, &piece);) {
        if (!pieces->longest_edge || rank(pieces, &piece) > rank(pieces, &pieces->most_winding))
            pieces->most_winding = piece;
        pieces->second_edge = MAX(pieces->second_edge, MIN(pieces->longest_edge, piece.edge));
        pieces->longest_edge = MAX(pieces->longest_edge, piece.edge);
        while (pieces->count == MOST_PIECES && context_spend(context, (size_t)4 * MOST_PIECES))
            drop_below(pieces, least_edge *= 2);
        if (piece.edge >= least_edge && pieces->count < pieces->capacity)
            pieces->items[pieces->count++] = piece;
    }
    return !flood.failed;
}

static bool is_large(const struct pieces *pieces, const struct region *piece)
{
    return LARGE_SHARE * piece->edge >= pieces->longest_edge;
}

bool piece_winds(const struct pieces *pieces, const struct region *piece)
{
    return winding(piece) > 0 && is_large(pieces, piece);
}

/* The halves of a small maze hardly wind, but they bend, and a border round them spans all. */
static struct box box_of_maze(const struct pieces *pieces)
{
    enum { SLIVER = 64 /* parts of the box round the large pieces */ };
    if (piece_winds(pieces, &pieces->most_winding) &&
        SLIVER * box_area(pieces->most_winding.box) > box_area(pieces->box))
        return pieces->most_winding.box;
    struct box box = EMPTY_BOX;
    for (const struct region *piece = pieces->items; piece < pieces->items + pieces->count;
         piece++) {
        if (is_large(pieces, piece) && 2 * piece->edge > 3 * girth(piece->box) &&
            box_area(piece->box) < box_area(pieces->box)) {
            box = box_round(box, piece->box);
        }
    }
    return box_area(box) ? box : pieces->box;
}

/* Specks and lettering would make the corridors seem narrow. */
static bool measure_corridors(struct context *context, struct pieces *pieces)
{
    struct flood flood;
    struct grid large;
    if (!flood_begin(context, pieces->walls, BY_CORNERS_TOO, &flood) ||
        !mask_create_like(context, pieces->walls, &large))
        return false;
    for (const struct region *piece = pieces->items; piece < pieces->items + pieces->count;
         piece++) {
        if (!is_large(pieces, piece))
            continue;
        flood_take(&flood, piece->seed, &large);
        pieces->box = box_round(pieces->box, piece->box);
    }
    const bool winds = piece_winds(pieces, &pieces->most_winding);
    const struct box box = box_of_maze(pieces);
    const int32_t rough = corridor_width(context, &large, box);

    /* A maze with loops has many smaller walls between the large ones, and a sparse one little
     * else. */
    const bool is_sparse = 3 * rough > MIN(box_height(box), box_width(box));
    const int32_t shortest = is_sparse ? rough / 12 : winds ? rough : rough / 4;
    for (const struct region *piece = pieces->items; piece < pieces->items + pieces->count;
         piece++) {
        if (box_extent(piece->box) >= shortest) {
            flood_take(&flood, piece->seed, &large);
            pieces->long_edges += piece->edge;
        }
    }
    pieces->corridor = corridor_width(context, &large, box);
    return !flood.failed;
}

bool pieces_find(struct context *context, const struct grid *walls, struct pieces *pieces)
{
    *pieces = (struct pieces){.walls = walls, .box = EMPTY_BOX};
    if (!VEC_RESERVE(&context->scratch, pieces, (size_t)MIN(MOST_PIECES, grid_area(walls))))
        return false;
    const struct arena outer = scratch_begin(context);
    const bool found = list_pieces(context, pieces) && measure_corridors(context, pieces);
    scratch_end(context, outer);
    return found && !context->is_late;
}
