#include "read/picture/sight.h"

#include "maze/closing.h"
#include "read/picture/frame.h"
#include "read/picture/widths.h"

enum { MIDDLE_GREY = 128, NARROWEST_PASSAGE = 5 /* parts of a corridor */ };

/* The largest region's share of a floor that squared paper or grain has parted. */
#define IN_SHREDS 0.25

static bool cut_walls(struct sight *sight)
{
    struct image_reader *reader = sight->field.reader;
    if (sight->threshold.is_set
            ? !cut_by_brightness(reader, (int)sight->threshold.value, sight->tone, &sight->walls)
            : !cut_by_contrast(&sight->field, &sight->contrast, sight->cut, &sight->walls))
        return false;
    return !sight->spots.count || spots_erase(reader->context, &sight->spots, &sight->walls);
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

bool sight_begin(struct image_reader *reader, enum tone tone, struct optional_int threshold,
                 struct sight *sight)
{
    *sight = (struct sight){.tone = tone, .threshold = threshold, .field.reader = reader};
    if (has_two_colours(reader, &sight->contrast)) {
        if (!threshold.is_set)
            sight->threshold = (struct optional_int){true, UINT8_MAX - sight->contrast.paper};
    } else {
        if (!flat_field_init(reader, tone, &sight->field) ||
            !contrast_measure(&sight->field, &sight->contrast))
            return false;
        if (!threshold.is_set && !contrast_is_visible(&sight->contrast))
            sight->threshold = (struct optional_int){true, MIDDLE_GREY};
    }
    return grid_create(&reader->context->scratch, reader->rows, reader->cols, &sight->walls) &&
           cut_walls(sight);
}

bool sight_is_exact(const struct sight *sight)
{
    return sight->threshold.is_set || sight->contrast.shades <= 2;
}

/* A drawing that is nothing but a maze takes no search for it, however large it is. */
static bool take_plain_maze(struct context *context, struct sight *sight)
{
    enum { PIXEL_CORRIDOR = 2 };
    const struct grid *walls = &sight->walls;
    const struct box box = mask_box(context, walls);
    if (!sight_is_exact(sight) || !box_area(box) || has_blank_line(context, walls, box))
        return false;
    sight->corridor = corridor_width(context, walls, box);
    const bool is_fine = sight->corridor <= PIXEL_CORRIDOR;
    if (!is_framed(context, walls, box))
        return is_fine && box_area(box) == grid_area(walls) &&
               reaches_corners(context, walls, box, box_extent(box) / 16 + 2);

    struct outline *outline = &sight->outline;
    outline->gaps = (struct gaps){.wall_share = 1, .cohesion = 1};
    openings_scan(context, walls, box, &outline->gaps.all);
    outline->gaps.main = outline->gaps.all;
    const bool has_two = outline->gaps.all.count == 2 && !outline->gaps.all.has_open_corner;
    const bool is_in_doubt = sight->spots.count && outline->gaps.all.count > 2;
    outline->is_found = sight->corridor && (has_two || (is_fine && !is_in_doubt));
    outline->box = box;
    mask_assign(context, &outline->body.walls, walls);
    mask_add_box(context, &outline->inside, box);
    return outline->is_found;
}

/* Faint walls break up, and a route would slip through the cracks. */
static bool mend_and_outline(struct context *context, struct sight *sight)
{
    struct pieces pieces;
    if (!pieces_find(context, &sight->walls, &pieces))
        return false;
    const int32_t crack = sight_is_exact(sight) ? 0 : pieces.corridor / NARROWEST_PASSAGE;
    if (crack && (!mask_close(context, &sight->walls, crack) ||
                  !pieces_find(context, &sight->walls, &pieces)))
        return false;
    sight->corridor = pieces.corridor;
    sight->wall_edge = pieces.long_edges;
    sight->wholeness =
        (double)(pieces.longest_edge + pieces.second_edge) / (double)MAX(pieces.long_edges, 1);
    return outline_find(context, &pieces, &sight->outline);
}

static bool find_outline(struct context *context, struct sight *sight)
{
    const struct arena outer = scratch_begin(context);
    sight->outline.is_found = false;
    mask_clear(context, &sight->outline.inside);
    const bool is_done = take_plain_maze(context, sight) ||
                         (!context->scratch.account->refusal && mend_and_outline(context, sight));
    scratch_end(context, outer);
    return is_done && !context->is_late;
}

static bool find_spots(struct context *context, struct sight *sight)
{
    const struct spot_search search = {
        &sight->field, &sight->walls,
        sight->outline.is_found ? sight->outline.box : grid_box(&sight->walls), sight->corridor};
    if (!sight->field.paper || !image_may_have_colours(sight->field.reader->image))
        return true;
    if (!spots_find(context, &search, &sight->spots))
        return false;
    return !sight->spots.count || (cut_walls(sight) && find_outline(context, sight));
}

bool sight_shows_maze(const struct sight *sight)
{
    return sight->outline.is_found && sight->outline.gaps.cohesion >= 0.7 &&
           !spots_are_walled_in(&sight->spots, &sight->walls);
}

static bool has_two_openings(const struct sight *sight)
{
    return sight->outline.is_found && sight->outline.gaps.main.count == 2;
}

static double cohesion_of(const struct sight *sight)
{
    return sight->outline.is_found ? sight->outline.gaps.cohesion : 0;
}

static bool has_more_walls(const struct sight *trial, const struct sight *usual)
{
    return 10 * trial->wall_edge > 11 * usual->wall_edge;
}

/* Pale lines are walls if the corridors still hang together. Those of squared paper part them. */
static bool is_better_with_pale(const struct sight *trial, const struct sight *usual)
{
    if (!sight_shows_maze(trial) || !usual->outline.is_found)
        return sight_shows_maze(trial);
    const bool spoils = trial->wholeness < usual->wholeness + 0.1 && has_two_openings(usual) &&
                        cohesion_of(trial) < cohesion_of(usual) - 0.05;
    return !spoils && 2 * trial->corridor < 3 * usual->corridor &&
           (has_more_walls(trial, usual) || has_two_openings(trial) > has_two_openings(usual));
}

/* A maze without a route must stay one, so little may be dropped unless the floor is in shreds. */
static bool frees_corridors(const struct sight *trial, const struct sight *usual)
{
    const int64_t least_percent = trial->cut == NO_COLOURS ? 60 : 90;
    return sight_shows_maze(trial) && cohesion_of(trial) >= cohesion_of(usual) + 0.1 &&
           (100 * trial->wall_edge >= least_percent * usual->wall_edge ||
            (usual->outline.is_found && cohesion_of(usual) < IN_SHREDS));
}

static bool is_worth_trying(const struct sight *sight, enum cut cut)
{
    if (cut == PALE_TOO)
        return sight->contrast.has_pale;
    return sight->cut == USUAL && cohesion_of(sight) < 0.9 &&
           (cut == NO_COLOURS ? sight->contrast.has_colours : !sight_is_exact(sight));
}

static bool try_other_cuts(struct context *context, struct sight *sight)
{
    struct sight trial = *sight;
    bool has_masks = false;
    for (enum cut cut = PALE_TOO; cut <= BOLD_ONLY; cut++) {
        if (!is_worth_trying(sight, cut))
            continue;
        if (!has_masks && (!mask_create_like(context, &sight->walls, &trial.walls) ||
                           !outline_create(context, &sight->walls, &trial.outline)))
            return false;
        has_masks = true;
        trial.cut = cut;
        if (!cut_walls(&trial) || !find_outline(context, &trial))
            return false;
        if (cut == PALE_TOO ? is_better_with_pale(&trial, sight) : frees_corridors(&trial, sight)) {
            *sight = trial;
            break;
        }
        sight->contrast.is_murky |= cut == PALE_TOO && sight->wholeness < 0.9 &&
                                    has_more_walls(&trial, sight) &&
                                    cohesion_of(&trial) >= IN_SHREDS;
    }
    return true;
}

static bool follow_shadows(struct context *context, struct sight *sight)
{
    struct pieces pieces;
    const struct arena outer = scratch_begin(context);
    const bool has_pieces = pieces_find(context, &sight->walls, &pieces);
    scratch_end(context, outer);
    if (!has_pieces || !pieces.corridor)
        return has_pieces;
    flat_field_refine(&sight->field, 2 * pieces.corridor);
    return contrast_measure(&sight->field, &sight->contrast) && cut_walls(sight);
}

bool sight_finish(struct context *context, struct sight *sight)
{
    if (sight->field.has_shadow && !sight->threshold.is_set && !follow_shadows(context, sight))
        return false;
    return outline_create(context, &sight->walls, &sight->outline) &&
           find_outline(context, sight) && find_spots(context, sight) &&
           (sight->threshold.is_set || try_other_cuts(context, sight));
}
