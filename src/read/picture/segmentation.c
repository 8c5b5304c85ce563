#include "read/picture/segmentation.h"

#include <math.h>

#include "raster/closing.h"
#include "read/picture/frame.h"
#include "read/picture/marks.h"
#include "read/picture/widths.h"

enum { MIDDLE_GREY = 128 };

/* In parts of a corridor. A hand draws some passages much narrower than the rest. */
enum { NARROWEST_PASSAGE = 5, NARROWEST_BY_HAND = 12 };

static bool cut_walls(struct segmentation *segmentation)
{
    struct image_reader *reader = segmentation->field.reader;
    if (segmentation->view.threshold.is_set
            ? !cut_by_brightness(reader, (int)segmentation->view.threshold.value,
                                 segmentation->view.polarity, &segmentation->walls)
            : !cut_by_contrast(&segmentation->field, &segmentation->contrast,
                               segmentation->view.cut, &segmentation->walls))
        return false;
    return !segmentation->spots.area.bits ||
           spots_erase(reader->context, &segmentation->spots, &segmentation->walls);
}

/* Two colours need no search for the paper's. */
static bool has_two_colours(struct image_reader *reader, struct contrast *contrast)
{
    struct colour colours[2];
    if (!image_find_two_colours(reader, colours) ||
        MIN(colours[0].of[ALPHA], colours[1].of[ALPHA]) < UINT8_MAX)
        return false;
    const int levels[] = {brightness(colours[0]), brightness(colours[1])};
    *contrast = (struct contrast){.paper = UINT8_MAX - MAX(levels[0], levels[1]),
                                  .walls = UINT8_MAX - MIN(levels[0], levels[1])};
    return contrast_is_visible(contrast);
}

bool segmentation_begin(struct image_reader *reader, struct view view,
                        struct segmentation *segmentation)
{
    *segmentation = (struct segmentation){.view = view, .field.reader = reader};
    if (has_two_colours(reader, &segmentation->contrast)) {
        if (!view.threshold.is_set)
            segmentation->view.threshold =
                (struct optional_int){true, UINT8_MAX - segmentation->contrast.paper};
    } else {
        if (!flat_field_init(reader, view.polarity, &segmentation->field) ||
            !contrast_measure(&segmentation->field, &segmentation->contrast))
            return false;
        if (!view.threshold.is_set && !contrast_is_visible(&segmentation->contrast))
            segmentation->view.threshold = (struct optional_int){true, MIDDLE_GREY};
    }
    return grid_create(&reader->context->scratch, reader->rows, reader->cols,
                       &segmentation->walls) &&
           cut_walls(segmentation);
}

bool segmentation_is_exact(const struct segmentation *segmentation)
{
    return segmentation->view.threshold.is_set || segmentation->contrast.shades <= 2;
}

int32_t segmentation_crack(const struct segmentation *segmentation, int32_t corridor)
{
    const bool is_by_hand = segmentation->view.cut == LEAST_MENDED;
    return segmentation_is_exact(segmentation)
               ? 0
               : corridor / (is_by_hand ? NARROWEST_BY_HAND : NARROWEST_PASSAGE);
}

bool segmentation_unmend(struct segmentation *segmentation)
{
    return segmentation_is_exact(segmentation) || segmentation->has_walled_sheet ||
           cut_walls(segmentation);
}

/* A drawing that is nothing but a maze takes no search for it, however large it is. */
static bool take_plain_maze(struct context *context, struct segmentation *segmentation)
{
    enum { PIXEL_CORRIDOR = 2 };
    const struct grid *walls = &segmentation->walls;
    const struct box box = mask_box(context, walls);
    if (!segmentation_is_exact(segmentation) || !box_area(box) ||
        has_blank_line(context, walls, box))
        return false;
    segmentation->corridor = corridor_width(context, walls, box);
    const bool is_fine = segmentation->corridor <= PIXEL_CORRIDOR;
    if (!is_framed(context, walls, box))
        return is_fine && box_area(box) == grid_area(walls) &&
               reaches_corners(context, walls, box, box_extent(box) / 16 + 2);

    struct outline *outline = &segmentation->outline;
    outline->gaps = (struct gaps){.wall_share = 1, .cohesion = 1};
    openings_scan(context, walls, box, &outline->gaps.all);
    outline->gaps.main = outline->gaps.all;
    const bool has_two = outline->gaps.all.count == 2 && !outline->gaps.all.has_open_corner;
    const bool is_in_doubt = segmentation->spots.count && outline->gaps.all.count > 2;
    outline->is_found = segmentation->corridor && (has_two || (is_fine && !is_in_doubt));
    outline->box = box;
    outline->merit = INFINITY;
    mask_assign(context, &outline->group.walls, walls);
    mask_add_box(context, &outline->inside, box);
    return outline->is_found;
}

/* Faint walls break up, and a route would slip through the cracks. */
static bool mend_and_outline(struct context *context, struct segmentation *segmentation)
{
    struct pieces pieces;
    if (!pieces_find(context, &segmentation->walls, &pieces))
        return false;
    const int32_t crack = segmentation_crack(segmentation, pieces.corridor);
    if (crack && (!mask_close(context, &segmentation->walls, crack) ||
                  !pieces_find(context, &segmentation->walls, &pieces)))
        return false;
    pieces.ends = segmentation->view.ends;
    segmentation->corridor = pieces.corridor;
    segmentation->wall_edge = pieces.long_edges;
    segmentation->wholeness =
        (double)(pieces.longest_edge + pieces.second_edge) / (double)MAX(pieces.long_edges, 1);
    return outline_find(context, &pieces, &segmentation->outline);
}

/* On a card that is cut close, the outer wall cannot be told from the dark round it. The walls then
 * reach the card's edge all round, but have no clear outline there. */
static bool has_lost_outer_wall(struct context *context, const struct segmentation *segmentation)
{
    const struct outline *outline = &segmentation->outline;
    const struct grid *sheet = &segmentation->field.reader->sheet;
    if (!sheet->bits || !segmentation->corridor)
        return false;
    const struct box edge = box_grown(mask_box(context, sheet), -segmentation->corridor / 4);
    return box_covers(mask_box(context, &segmentation->walls), edge) &&
           !(outline_is_settled(outline) &&
             (outline->gaps.wall_share >= 0.9 || box_covers(outline->box, edge)));
}

static bool wall_in_sheet(struct context *context, struct segmentation *segmentation)
{
    const struct grid *sheet = &segmentation->field.reader->sheet;
    struct grid floor;
    if (!grid_copy(&context->scratch, sheet, &floor) ||
        !mask_erode(context, &floor, segmentation->corridor / 8 + 1))
        return false;
    mask_subtract(context, &floor, &segmentation->walls);
    mask_assign(context, &segmentation->walls, sheet);
    mask_subtract(context, &segmentation->walls, &floor);
    segmentation->has_walled_sheet = true;
    return mend_and_outline(context, segmentation);
}

static bool find_outline(struct context *context, struct segmentation *segmentation)
{
    const struct arena outer = scratch_begin(context);
    segmentation->outline.is_found = segmentation->has_walled_sheet = false;
    mask_clear(context, &segmentation->outline.inside);
    const bool is_done =
        take_plain_maze(context, segmentation) ||
        (!context->scratch.account->refusal && mend_and_outline(context, segmentation) &&
         (!has_lost_outer_wall(context, segmentation) || wall_in_sheet(context, segmentation)));
    scratch_end(context, outer);
    return is_done && !context->is_late;
}

static bool find_spots(struct context *context, struct segmentation *segmentation)
{
    const struct spot_search search = {
        &segmentation->field, &segmentation->walls,
        segmentation->outline.is_found ? segmentation->outline.box : grid_box(&segmentation->walls),
        segmentation->corridor, segmentation->view.ends};
    if (!segmentation->field.paper || !image_may_have_colours(segmentation->field.reader->image))
        return true;
    if (!spots_find(context, &search, &segmentation->spots))
        return false;
    return !segmentation->spots.area.bits ||
           (cut_walls(segmentation) && find_outline(context, segmentation));
}

static struct given_ends ends_shown(const struct segmentation *segmentation)
{
    struct given_ends ends = *segmentation->view.ends;
    for (size_t i = 0; !segmentation->view.ends->count && i < segmentation->spots.count; i++)
        ends.items[ends.count++] = box_centre(segmentation->spots.items[i].box);
    return ends;
}

static bool is_in_sight(const struct grid *walls, struct cell from, struct cell to)
{
    const int64_t steps = MAX(abs(to.row - from.row), abs(to.col - from.col));
    for (int64_t step = 1; step < steps; step++)
        if (mask_has(walls,
                     (struct cell){(int32_t)(from.row + (to.row - from.row) * step / steps),
                                   (int32_t)(from.col + (to.col - from.col) * step / steps)}))
            return false;
    return true;
}

/* An end just outside an opening is reached through that, and round the tip of a wall if need be.
 */
static void reach_out(struct context *context, struct segmentation *segmentation, struct cell end)
{
    struct outline *outline = &segmentation->outline;
    const struct opening *opening = outline_opening_beside(outline, segmentation->corridor, end);
    if (!opening || mask_has(&outline->inside, end))
        return;
    const int32_t detour = is_in_sight(&outline->group.walls, opening->cell, end)
                               ? 0
                               : MAX(segmentation->corridor / 4, 1);
    const struct box way = box_grown(box_round(opening->span, (struct box){end, end}), detour);
    mask_add_box(context, &outline->inside, box_overlap(way, grid_box(&outline->inside)));
}

static bool let_ends_in(struct context *context, struct segmentation *segmentation)
{
    const struct given_ends *ends = segmentation->view.ends;
    if (!segmentation->outline.is_found)
        return true;
    for (size_t i = 0; i < segmentation->spots.count; i++)
        reach_out(context, segmentation, box_centre(segmentation->spots.items[i].box));
    struct mark_search search = {
        .corridor = segmentation->corridor,
        .wall = ends->count ? wall_width(context, &segmentation->outline.group.walls,
                                         segmentation->outline.box)
                            : 0};
    for (size_t i = 0; i < ends->count; i++) {
        reach_out(context, segmentation, search.end = ends->items[i]);
        search.is_on_spot =
            spots_touch(context, &segmentation->spots, search.end, search.corridor / 4);
        if (!mark_erase(context, &search, &segmentation->walls, &segmentation->has_erased_mark))
            return false;
    }
    return true;
}

static enum seating seat(struct context *context, const struct segmentation *segmentation,
                         const struct given_ends *ends)
{
    struct grid floor;
    struct flood flood;
    if (!grid_copy(&context->scratch, &segmentation->outline.inside, &floor))
        return ENDS_ASTRAY;
    mask_subtract(context, &floor, &segmentation->walls);
    if (!flood_begin(context, &floor, BY_SIDES, &flood))
        return ENDS_ASTRAY;
    const int64_t nook = 2 * (int64_t)segmentation->corridor * segmentation->corridor;
    size_t regions = 0;
    for (size_t i = 0; i < ends->count; i++) {
        const struct region region = flood_take(&flood, ends->items[i], NULL);
        if (!mask_has(&floor, ends->items[i]) || (region.area && region.area < nook))
            return ENDS_ASTRAY;
        regions += region.area > 0;
    }
    return regions > 1 ? ENDS_APART : ENDS_JOINED;
}

enum seating segmentation_seating(struct context *context, const struct segmentation *segmentation)
{
    const struct given_ends ends = ends_shown(segmentation);
    if (!ends.count || !segmentation->outline.is_found)
        return ends.count ? ENDS_ASTRAY : ENDS_UNKNOWN;
    if (isinf(segmentation->outline.merit)) {
        bool are_on_floor = true;
        for (size_t i = 0; i < ends.count; i++)
            are_on_floor &= !mask_has(&segmentation->walls, ends.items[i]);
        return are_on_floor ? ENDS_JOINED : ENDS_ASTRAY;
    }
    const struct arena outer = scratch_begin(context);
    const enum seating seating = seat(context, segmentation, &ends);
    scratch_end(context, outer);
    return seating;
}

bool segmentation_recut(struct context *context, const struct segmentation *usual, enum cut cut,
                        struct segmentation *segmentation)
{
    *segmentation = *usual;
    segmentation->view.cut = cut;
    segmentation->has_erased_mark = false;
    return mask_create_like(context, &usual->walls, &segmentation->walls) &&
           outline_create(context, &usual->walls, &segmentation->outline) &&
           cut_walls(segmentation) && find_outline(context, segmentation) &&
           let_ends_in(context, segmentation);
}

static bool follow_shadows(struct context *context, struct segmentation *segmentation)
{
    struct pieces pieces;
    const struct arena outer = scratch_begin(context);
    const bool has_pieces = pieces_find(context, &segmentation->walls, &pieces);
    scratch_end(context, outer);
    if (!has_pieces || !pieces.corridor)
        return has_pieces;
    flat_field_refine(&segmentation->field, 2 * pieces.corridor);
    return contrast_measure(&segmentation->field, &segmentation->contrast) &&
           cut_walls(segmentation);
}

bool segmentation_finish(struct context *context, struct segmentation *segmentation)
{
    if (segmentation->field.has_shadow && !segmentation->view.threshold.is_set &&
        !follow_shadows(context, segmentation))
        return false;
    return outline_create(context, &segmentation->walls, &segmentation->outline) &&
           find_outline(context, segmentation) && find_spots(context, segmentation) &&
           let_ends_in(context, segmentation);
}
