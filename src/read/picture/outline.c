/* Ever more pieces of wall are tried as the maze, and the outline with most merit is kept. */
#include "read/picture/outline.h"

#include <math.h>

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

/* A box has no slivers along it, so even a door of twice the wall's width is an opening there. */
static bool find_gaps(struct context *context, const struct pieces *pieces, struct outline *outline)
{
    const bool is_box = grid_count_floor(context, &outline->inside) == box_area(outline->box);
    const int32_t wall = is_box ? wall_width(context, &outline->group.walls, outline->box) : 0;
    const int32_t door = is_box ? MIN(6 * MAX(wall, 1), pieces->corridor) : pieces->corridor;
    return gaps_find(context,
                     &(struct outlined_walls){&outline->inside, pieces->walls,
                                              &outline->group.walls, pieces->corridor, door},
                     &outline->gaps);
}

static bool has_corridors(const struct pieces *pieces, const struct outline *outline)
{
    return outline->gaps.floor >= (int64_t)LEAST_FLOOR * pieces->corridor * pieces->corridor;
}

const struct opening *outline_opening_beside(const struct outline *outline, int32_t corridor,
                                             struct cell cell)
{
    const struct opening *nearest = openings_nearest(&outline->gaps.all, cell);
    return nearest && box_contains(box_grown(nearest->span, WIDEST_OPENING * corridor), cell)
               ? nearest
               : NULL;
}

static bool holds_ends(const struct pieces *pieces, const struct outline *outline)
{
    for (const struct cell *end = pieces->ends->items;
         end < pieces->ends->items + pieces->ends->count; end++)
        if (!mask_has(&outline->inside, *end) &&
            !outline_opening_beside(outline, pieces->corridor, *end))
            return false;
    return true;
}

/* Then only walls beside it can make a better one. */
static bool is_whole(const struct outline *outline)
{
    return outline_is_settled(outline) ||
           (outline->is_found && outline->gaps.wall_share >= 0.95 && outline->gaps.cohesion >= 0.9);
}

/* The unit is the share of the edge that is wall, which is low round half of a maze. */
static double merit_of(const struct pieces *pieces, const struct outline *outline)
{
    /* A border has no gaps, half of a maze has many, and those beside a title lead nowhere. */
    static const double for_gaps[] = {0, 0.05, 0.12, 0.07, 0.07};

    /* What stands apart from the walls counts only if there is no maze with two gaps without it. */
    static const double for_choice[ALL_PIECES + 1] = {
        [FRAMES_TOO] = -0.08, [SHORT_PIECES_TOO] = -0.1, [ALL_PIECES] = -0.15};

    const struct gaps *gaps = &outline->gaps;
    const size_t count = gaps->all.count;
    const double length = (double)MAX(gaps->corridor_length, 1);
    const double narrowness = MIN(length * pieces->corridor / (double)MAX(gaps->floor, 1), 1);
    double merit = gaps->wall_share + 0.15 * gaps->cohesion;
    if ((gaps->main.count || count == 2) && count < COUNT_OF(for_gaps))
        merit += for_gaps[count];
    merit += gaps->main.count == 2 ? 0.04 : 0;
    merit += for_choice[outline->group.choice] / (outline_is_settled(outline) ? 3 : 1);
    merit += 0.1 * log(length); /* an island in the maze is as closed, but shorter */
    merit += 0.1 * narrowness;  /* the margin within a border is no corridor */
    if (outline->group.maze_count > 1 && is_whole(outline))
        merit += 0.1; /* or else the longest of several would win, and not the first */
    return merit + (holds_ends(pieces, outline) ? 0.1 : 0);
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
    trials->trial.merit = merit_of(trials->pieces, &trials->trial);
    if (!trials->trial.is_found || (best->is_found && trials->trial.merit <= best->merit))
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
    if (outline_is_settled(trial) && trial->gaps.wall_share >= 0.9)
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
    return box_covers(box_grown(group->box, corridor / 3), picture) &&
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
        !mask_keep_largest(context, &trial->inside, BY_CORNERS_TOO, &inside))
        return false;
    trial->box = inside.box;
    if (!find_gaps(context, pieces, trial))
        return false;
    const struct gaps *gaps = &trial->gaps;
    const bool is_closed =
        fills_picture(trials)
            ? gaps->wall_share >= 0.85 && gaps->all.count <= 2
            : gaps->wall_share >= 0.75 && (gaps->all.count <= 2 || gaps->cohesion >= 0.7);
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

/* Whether a piece that is more than a speck lies outside the outline, and near it. */
static bool has_neighbour(struct context *context, const struct pieces *pieces,
                          const struct outline *outline)
{
    const struct box near = box_grown(outline->box, 2 * pieces->corridor);
    for (size_t i = 0; i < pieces->count && context_spend(context, 10); i++) {
        const struct region *piece = &pieces->items[i];
        if (box_extent(piece->box) >= 2 * pieces->corridor && box_meets(near, piece->box) &&
            !(mask_has(&outline->inside, piece->seed) && box_covers(outline->box, piece->box)))
            return true;
    }
    return false;
}

static bool try_choices(struct context *context, const struct pieces *pieces, struct outline *best)
{
    struct trials trials = {context, pieces, .best = best};
    struct outline *trial = &trials.trial;
    if (!outline_create(context, pieces->walls, trial))
        return false;
    for (enum piece_choice choice = ONE_OF_SEVERAL; choice <= ALL_PIECES; choice++) {
        const int64_t edge_before = trial->group.edge;
        if ((outline_is_settled(best) && choice > FRAMES_TOO) ||
            (is_whole(best) && !has_neighbour(context, pieces, best)))
            break;
        if (!wall_group_choose(context, pieces, choice, &trial->group) ||
            (trial->group.edge != edge_before && !try_group(&trials)))
            return false;
    }
    return true;
}

bool outline_find(struct context *context, const struct pieces *pieces, struct outline *outline)
{
    outline->is_found = false;
    const struct arena outer = scratch_begin(context);
    const bool is_done = !pieces->corridor || try_choices(context, pieces, outline);
    scratch_end(context, outer);
    return is_done && !context->is_late;
}
