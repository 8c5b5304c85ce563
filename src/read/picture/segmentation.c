#include "read/picture/segmentation.h"

#include "raster/closing.h"
#include "read/picture/frame.h"
#include "read/picture/widths.h"

enum { MIDDLE_GREY = 128, NARROWEST_PASSAGE = 5 /* parts of a corridor */ };

/* The largest region's share of a floor that squared paper or grain has parted. */
#define IN_SHREDS 0.25

static bool cut_walls(struct segmentation *segmentation)
{
    struct image_reader *reader = segmentation->field.reader;
    if (segmentation->threshold.is_set
            ? !cut_by_brightness(reader, (int)segmentation->threshold.value, segmentation->polarity,
                                 &segmentation->walls)
            : !cut_by_contrast(&segmentation->field, &segmentation->contrast, segmentation->cut,
                               &segmentation->walls))
        return false;
    return !segmentation->spots.count ||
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

bool segmentation_begin(struct image_reader *reader, enum polarity polarity,
                        struct optional_int threshold, struct segmentation *segmentation)
{
    *segmentation =
        (struct segmentation){.polarity = polarity, .threshold = threshold, .field.reader = reader};
    if (has_two_colours(reader, &segmentation->contrast)) {
        if (!threshold.is_set)
            segmentation->threshold =
                (struct optional_int){true, UINT8_MAX - segmentation->contrast.paper};
    } else {
        if (!flat_field_init(reader, polarity, &segmentation->field) ||
            !contrast_measure(&segmentation->field, &segmentation->contrast))
            return false;
        if (!threshold.is_set && !contrast_is_visible(&segmentation->contrast))
            segmentation->threshold = (struct optional_int){true, MIDDLE_GREY};
    }
    return grid_create(&reader->context->scratch, reader->rows, reader->cols,
                       &segmentation->walls) &&
           cut_walls(segmentation);
}

bool segmentation_is_exact(const struct segmentation *segmentation)
{
    return segmentation->threshold.is_set || segmentation->contrast.shades <= 2;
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
    const int32_t crack =
        segmentation_is_exact(segmentation) ? 0 : pieces.corridor / NARROWEST_PASSAGE;
    if (crack && (!mask_close(context, &segmentation->walls, crack) ||
                  !pieces_find(context, &segmentation->walls, &pieces)))
        return false;
    segmentation->corridor = pieces.corridor;
    segmentation->wall_edge = pieces.long_edges;
    segmentation->wholeness =
        (double)(pieces.longest_edge + pieces.second_edge) / (double)MAX(pieces.long_edges, 1);
    return outline_find(context, &pieces, &segmentation->outline);
}

static bool find_outline(struct context *context, struct segmentation *segmentation)
{
    const struct arena outer = scratch_begin(context);
    segmentation->outline.is_found = false;
    mask_clear(context, &segmentation->outline.inside);
    const bool is_done =
        take_plain_maze(context, segmentation) ||
        (!context->scratch.account->refusal && mend_and_outline(context, segmentation));
    scratch_end(context, outer);
    return is_done && !context->is_late;
}

static bool find_spots(struct context *context, struct segmentation *segmentation)
{
    const struct spot_search search = {
        &segmentation->field, &segmentation->walls,
        segmentation->outline.is_found ? segmentation->outline.box : grid_box(&segmentation->walls),
        segmentation->corridor};
    if (!segmentation->field.paper || !image_may_have_colours(segmentation->field.reader->image))
        return true;
    if (!spots_find(context, &search, &segmentation->spots))
        return false;
    return !segmentation->spots.count ||
           (cut_walls(segmentation) && find_outline(context, segmentation));
}

bool segmentation_shows_maze(const struct segmentation *segmentation)
{
    return segmentation->outline.is_found && segmentation->outline.gaps.cohesion >= 0.7 &&
           !spots_are_walled_in(&segmentation->spots, &segmentation->walls);
}

static bool has_two_openings(const struct segmentation *segmentation)
{
    return segmentation->outline.is_found && segmentation->outline.gaps.main.count == 2;
}

static double cohesion_of(const struct segmentation *segmentation)
{
    return segmentation->outline.is_found ? segmentation->outline.gaps.cohesion : 0;
}

static bool has_more_walls(const struct segmentation *trial, const struct segmentation *usual)
{
    return 10 * trial->wall_edge > 11 * usual->wall_edge;
}

/* Pale lines are walls if the corridors still hang together. Those of squared paper part them. */
static bool is_better_with_pale(const struct segmentation *trial, const struct segmentation *usual)
{
    if (!segmentation_shows_maze(trial) || !usual->outline.is_found)
        return segmentation_shows_maze(trial);
    const bool spoils = trial->wholeness < usual->wholeness + 0.1 && has_two_openings(usual) &&
                        cohesion_of(trial) < cohesion_of(usual) - 0.05;
    return !spoils && 2 * trial->corridor < 3 * usual->corridor &&
           (has_more_walls(trial, usual) || has_two_openings(trial) > has_two_openings(usual));
}

/* A maze without a route must stay one, so little may be dropped unless the floor is in shreds. */
static bool frees_corridors(const struct segmentation *trial, const struct segmentation *usual)
{
    const int64_t least_percent = trial->cut == NO_COLOURS ? 60 : 90;
    return segmentation_shows_maze(trial) && cohesion_of(trial) >= cohesion_of(usual) + 0.1 &&
           (100 * trial->wall_edge >= least_percent * usual->wall_edge ||
            (usual->outline.is_found && cohesion_of(usual) < IN_SHREDS));
}

static bool is_worth_trying(const struct segmentation *segmentation, enum cut cut)
{
    if (cut == PALE_TOO)
        return segmentation->contrast.has_pale;
    return segmentation->cut == USUAL && cohesion_of(segmentation) < 0.9 &&
           (cut == NO_COLOURS ? segmentation->contrast.has_colours
                              : !segmentation_is_exact(segmentation));
}

static bool try_other_cuts(struct context *context, struct segmentation *segmentation)
{
    struct segmentation trial = *segmentation;
    bool has_masks = false;
    for (enum cut cut = PALE_TOO; cut <= BOLD_ONLY; cut++) {
        if (!is_worth_trying(segmentation, cut))
            continue;
        if (!has_masks && (!mask_create_like(context, &segmentation->walls, &trial.walls) ||
                           !outline_create(context, &segmentation->walls, &trial.outline)))
            return false;
        has_masks = true;
        trial.cut = cut;
        if (!cut_walls(&trial) || !find_outline(context, &trial))
            return false;
        if (cut == PALE_TOO ? is_better_with_pale(&trial, segmentation)
                            : frees_corridors(&trial, segmentation)) {
            *segmentation = trial;
            break;
        }
        segmentation->contrast.is_murky |= cut == PALE_TOO && segmentation->wholeness < 0.9 &&
                                           has_more_walls(&trial, segmentation) &&
                                           cohesion_of(&trial) >= IN_SHREDS;
    }
    return true;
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
    if (segmentation->field.has_shadow && !segmentation->threshold.is_set &&
        !follow_shadows(context, segmentation))
        return false;
    return outline_create(context, &segmentation->walls, &segmentation->outline) &&
           find_outline(context, segmentation) && find_spots(context, segmentation) &&
           (segmentation->threshold.is_set || try_other_cuts(context, segmentation));
}
