/* Ever more pieces of wall are tried as the maze, until its edge has no more than two gaps. So a
 * title or a border counts only if there is no maze without it. */
#include "read/picture/outline.h"

#include "raster/closing.h"
#include "read/picture/frame.h"
#include "read/picture/widths.h"

/* In widths of a corridor. */
enum { WIDEST_OPENING = 3, LEAST_FLOOR = 4 };

/* In fewer pixels only a box can be drawn. */
enum { LEAST_WRAPPED_EXTENT = 16 };

bool outline_create(struct context *context, const struct grid *walls, struct outline *outline)
{
    *outline = (struct outline){0};
    return mask_create_like(context, walls, &outline->group.walls) &&
           mask_create_like(context, walls, &outline->inside);
}

static bool find_gaps(struct context *context, const struct pieces *pieces, struct outline *outline)
{
    return gaps_find(context,
                     &(struct outlined_walls){&outline->inside, pieces->walls,
                                              &outline->group.walls, pieces->corridor},
                     &outline->gaps);
}

static bool has_corridors(const struct pieces *pieces, const struct outline *outline)
{
    return outline->gaps.floor >= (int64_t)LEAST_FLOOR * pieces->corridor * pieces->corridor;
}

static bool is_settled(const struct outline *outline)
{
    return outline->is_found && outline->gaps.main.count == 2 && outline->gaps.all.count == 2;
}

/* Half a maze has stumps of corridors, which join up in the whole. */
static bool is_half_of(const struct gaps *part, const struct gaps *whole)
{
    if (part->cohesion < 0.8)
        return whole->cohesion > part->cohesion + 0.1;
    return part->main.count == 1 && part->all.count > 1 &&
           (whole->main.count == 2 || 1 - whole->cohesion < (1 - part->cohesion) / 2);
}

static bool is_better(const struct outline *trial, const struct outline *best)
{
    if (!trial->is_found || !best->is_found)
        return trial->is_found;
    /* What was taken for the maze may be an island in it. */
    const bool is_as_closed = trial->gaps.wall_share > best->gaps.wall_share - 0.08;
    if (trial->group.choice < ALL_PIECES && trial->group.edge > 3 * best->group.edge &&
        is_as_closed)
        return true;
    if (is_settled(trial) || is_settled(best))
        return is_settled(trial) && is_as_closed &&
               (!is_settled(best) || trial->gaps.wall_share > best->gaps.wall_share);
    if (is_half_of(&best->gaps, &trial->gaps))
        return true;
    return best->gaps.all.count > 2 && trial->gaps.all.count < best->gaps.all.count;
}

/* A border hides the gaps of a maze that has several. An outer wall lies closer, and hides many. */
static bool is_border(const struct outline *trial, const struct outline *best, int32_t corridor)
{
    return trial->group.choice >= FRAMES_TOO && best->is_found && !is_settled(trial) &&
           best->gaps.wall_share >= 0.9 && best->gaps.cohesion >= 0.9 &&
           (best->gaps.all.count <= 4 ||
            box_extent(trial->box) > box_extent(best->box) + 5 * corridor);
}

struct trials {
    struct context *context;
    const struct pieces *pieces;
    struct outline trial;
    struct outline *best;
};

static void keep_if_better(struct trials *trials)
{
    struct outline *best = trials->best;
    if (!is_better(&trials->trial, best) ||
        is_border(&trials->trial, best, trials->pieces->corridor))
        return;
    const struct outline before = *best;
    *best = trials->trial;
    best->inside = before.inside;
    best->group.walls = before.group.walls;
    mask_assign(trials->context, &best->inside, &trials->trial.inside);
    mask_assign(trials->context, &best->group.walls, &trials->trial.group.walls);
}

/* A hairline round thick walls, as a screenshot may have, closes their openings. */
static bool try_without_hairline(struct trials *trials)
{
    struct context *context = trials->context;
    struct outline *trial = &trials->trial;
    if (!trial->is_found || trial->gaps.all.count >= 2)
        return true;
    const int32_t hairline =
        MIN(wall_width(context, &trial->group.walls, trial->box) / 4, trials->pieces->corridor / 8);
    if (!hairline)
        return true;
    if (!mask_erode(context, &trial->inside, hairline) ||
        !find_gaps(context, trials->pieces, trial))
        return false;
    if (is_settled(trial) && trial->gaps.wall_share >= 0.9)
        keep_if_better(trials);
    return true;
}

static bool try_box(struct trials *trials)
{
    const struct pieces *pieces = trials->pieces;
    struct outline *trial = &trials->trial;
    trial->box = trial->group.box;
    mask_clear(trials->context, &trial->inside);
    mask_add_box(trials->context, &trial->inside, trial->box);
    if (!find_gaps(trials->context, pieces, trial))
        return false;
    /* A frame round most of the picture may hold just one room. */
    trial->is_found = has_corridors(pieces, trial) ||
                      (2 * box_area(trial->box) > grid_area(pieces->walls) && trial->gaps.floor);
    keep_if_better(trials);
    return try_without_hairline(trials);
}

/* Then the corridors along the picture's rim are not the outside. */
static bool fills_picture(const struct trials *trials)
{
    const struct wall_group *group = &trials->trial.group;
    const struct box picture = grid_box(&group->walls);
    const int32_t corridor = trials->pieces->corridor;
    return box_area(box_overlap(box_grown(group->box, corridor / 3), picture)) ==
               box_area(picture) &&
           reaches_corners(trials->context, trials->pieces->walls, picture, 2 * corridor);
}

/* Scattered obstacles clump here and there. A maze among much else has a cleaner edge. */
static bool is_clump(const struct trials *trials)
{
    enum { MANY = 8 };
    const struct pieces *pieces = trials->pieces;
    const struct outline *trial = &trials->trial;
    const bool is_roomy = trial->gaps.floor >= (int64_t)64 * pieces->corridor * pieces->corridor;
    if (trial->gaps.wall_share >= 0.9 && (trial->gaps.cohesion >= 0.9 || is_roomy))
        return false;
    int64_t count = 0;
    int64_t edge = 0;
    for (size_t i = 0; i < pieces->count && context_spend(trials->context, 10); i++) {
        const struct region *piece = &pieces->items[i];
        if (4 * box_extent(piece->box) >= pieces->corridor &&
            !mask_has(&trial->inside, piece->seed)) {
            count++;
            edge += piece->edge;
        }
    }
    return count >= MANY && 3 * edge >= trial->group.edge;
}

static bool try_wrapping(struct trials *trials)
{
    struct context *context = trials->context;
    const struct pieces *pieces = trials->pieces;
    const struct grid *walls = pieces->walls;
    struct outline *trial = &trials->trial;
    struct region inside;
    mask_assign(context, &trial->inside, &trial->group.walls);
    if (!mask_wrap(context, &trial->inside,
                   MIN(WIDEST_OPENING * pieces->corridor, MIN(walls->rows, walls->cols))) ||
        !mask_keep_largest(context, &trial->inside, BY_CORNERS_TOO, &inside) ||
        !find_gaps(context, pieces, trial))
        return false;
    const struct gaps *gaps = &trial->gaps;
    const bool is_closed =
        fills_picture(trials)
            ? gaps->wall_share >= 0.9 && gaps->all.count <= 2
            : gaps->wall_share >= 0.75 && (gaps->all.count <= 2 || gaps->cohesion >= 0.7);
    trial->box = inside.box;
    trial->is_found = is_closed && has_corridors(pieces, trial) &&
                      box_extent(inside.box) >= LEAST_WRAPPED_EXTENT &&
                      4 * trial->group.widest_piece >= box_area(inside.box) &&
                      50 * inside.area >= grid_area(walls) && !is_clump(trials);
    keep_if_better(trials);
    return try_without_hairline(trials);
}

static bool try_group(struct trials *trials)
{
    const struct wall_group *group = &trials->trial.group;
    /* The blocks of a town are many, and none of them is large. */
    if (16 * group->widest_piece < box_area(group->box))
        return true;
    const bool has_frame = is_framed(trials->context, &group->walls, group->box);
    if (has_frame && !try_box(trials))
        return false;
    const struct outline *best = trials->best;
    return (has_frame && best->is_found && best->gaps.all.count <= 2) || try_wrapping(trials);
}

static bool try_choices(struct context *context, const struct pieces *pieces, struct outline *best)
{
    struct trials trials = {context, pieces, .best = best};
    struct outline *trial = &trials.trial;
    if (!outline_create(context, pieces->walls, trial))
        return false;
    for (enum piece_choice choice = WINDING_PIECES; choice <= ALL_PIECES; choice++) {
        const int64_t edge_before = trial->group.edge;
        if (is_settled(best) && (choice > FRAMES_TOO || best->group.edge >= pieces->longest_edge))
            break;
        if (!wall_group_choose(context, pieces, choice, &trial->group) ||
            (trial->group.edge != edge_before && !try_group(&trials)))
            return false;
    }
    return true;
}

/* The doors of a room may be so much narrower than it that they passed for cracks. */
static void find_doors(struct context *context, const struct grid *walls, struct outline *outline)
{
    struct openings doors = {0};
    openings_scan(context, walls, outline->box, &doors);
    if (doors.count != 2 || doors.has_open_corner)
        return;
    const int32_t narrower = MIN(box_extent(doors.first[0].span), box_extent(doors.first[1].span));
    if (narrower >= 2 * wall_width(context, walls, outline->box))
        outline->gaps.all = outline->gaps.main = doors;
}

bool outline_find(struct context *context, const struct pieces *pieces, struct outline *outline)
{
    outline->is_found = false;
    const struct arena outer = scratch_begin(context);
    const bool is_done = !pieces->corridor || try_choices(context, pieces, outline);
    if (is_done && outline->is_found && outline->gaps.all.count < 2)
        find_doors(context, pieces->walls, outline);
    scratch_end(context, outer);
    return is_done && !context->is_late;
}
