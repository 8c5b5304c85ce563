#include "read/picture/gaps.h"

#include "raster/closing.h"
#include "raster/region.h"

/* In squares of a corridor's width: the box round two gaps that may be one opening. */
enum { SIDE_BY_SIDE = 32 };

/* By area. The two gaps of a small or narrow maze are close together as well. */
enum { MAZE_TO_OPENING = 16 };

struct finder {
    struct context *context;
    int32_t corridor;
    int32_t door;
    struct grid corridors; /* the floor, without nooks and cracks */
    struct grid main;      /* its largest region */
    struct grid gap;
};

static bool is_nook(const struct finder *finder, const struct region *region)
{
    return region->area < 2 * (int64_t)finder->corridor * finder->door;
}

static bool sort_floor(struct finder *finder, const struct grid *floor, struct gaps *gaps)
{
    struct flood survey;
    struct flood copy;
    if (!flood_begin(finder->context, floor, BY_SIDES, &survey) ||
        !flood_begin(finder->context, floor, BY_SIDES, &copy))
        return false;
    struct region largest = {0};
    for (struct region region; flood_next(&survey, NULL, &region); gaps->floor += region.area) {
        largest = region.area > largest.area ? region : largest;
        if (is_nook(finder, &region))
            flood_take(&copy, region.seed, NULL);
    }
    mask_assign(finder->context, &finder->corridors, &copy.dry);
    flood_take(&copy, largest.seed, &finder->main);
    gaps->cohesion = (double)largest.area / (double)MAX(gaps->floor, 1);
    return !survey.failed && !copy.failed;
}

/* Slivers along a ragged outer wall, and cracks in it, are no way in. */
static bool drop_cracks(struct finder *finder, const struct outlined_walls *maze, struct gaps *gaps)
{
    struct context *context = finder->context;
    struct grid wide;
    struct grid edge;
    if (!grid_copy(&context->scratch, maze->inside, &wide))
        return false;
    mask_subtract(context, &wide, maze->group);
    if (!mask_open(context, &wide, (finder->door - 1) / 4) || !mask_edge(context, &wide, &edge))
        return false;
    gaps->corridor_length = grid_count_floor(context, &edge) / 2;
    mask_intersect(context, &finder->corridors, &wide);
    return true;
}

/* Goes on to the next pixel of the gap that is in `mask`. */
static bool next_in_gap(const struct finder *finder, struct box box, const struct grid *mask,
                        struct cell *cell)
{
    while (cell->row <= box.last.row && context_spend(finder->context, 10)) {
        const struct span rest = {cell->row, cell->col + 1, box.last.col + 1};
        cell->col = mask_find(&finder->gap, rest, true);
        if (cell->col > box.last.col)
            *cell = (struct cell){cell->row + 1, box.first.col - 1};
        else if (mask_has(mask, *cell))
            return true;
    }
    return false;
}

static void add_gap(struct finder *finder, struct box box, struct gaps *gaps)
{
    const struct cell before = {box.first.row, box.first.col - 1};
    struct opening opening = {.span = EMPTY_BOX};
    bool is_main = false;
    for (struct cell cell = before; next_in_gap(finder, box, &finder->corridors, &cell);) {
        box_include(&opening.span, cell);
        is_main |= mask_has(&finder->main, cell);
    }
    if (!box_area(opening.span) || 3 * box_extent(opening.span) < finder->door)
        return;

    const struct cell centre = box_centre(opening.span);
    int64_t nearest = INT64_MAX;
    for (struct cell cell = before; next_in_gap(finder, box, &finder->corridors, &cell);) {
        if (mask_has(&finder->main, cell) == is_main && squared_distance(cell, centre) < nearest) {
            nearest = squared_distance(cell, centre);
            opening.cell = cell;
        }
    }
    openings_add(&gaps->all, opening);
    if (is_main)
        openings_add(&gaps->main, opening);
}

static bool list_gaps(struct finder *finder, const struct outlined_walls *maze, struct gaps *gaps)
{
    struct context *context = finder->context;
    struct grid open;
    struct flood flood;
    if (!mask_edge(context, maze->inside, &open))
        return false;
    const int64_t edge = grid_count_floor(context, &open);
    mask_subtract(context, &open, maze->group);
    if (!flood_begin(context, &open, BY_CORNERS_TOO, &flood))
        return false;

    for (struct region gap; flood_next(&flood, &finder->gap, &gap);) {
        add_gap(finder, gap.box, gaps);
        for (int32_t row = gap.box.first.row; row <= gap.box.last.row && context_spend(context, 10);
             row++)
            mask_set_span(&finder->gap, (struct span){row, gap.box.first.col, gap.box.last.col + 1},
                          false);
    }
    /* The bumps of an outer wall leave nooks between them, and it is wall all the same. */
    mask_intersect(context, &open, &finder->corridors);
    gaps->wall_share = 1 - (double)grid_count_floor(context, &open) / (double)MAX(edge, 1);
    return !flood.failed;
}

/* The area of the corridors in `box` that lead from one gap to the other, or 0 if none do. */
static int64_t floor_between(struct finder *finder, const struct opening pair[2], struct box box)
{
    struct context *context = finder->context;
    struct flood flood;
    mask_clear(context, &finder->gap);
    mask_add_box(context, &finder->gap, box_overlap(box, grid_box(&finder->gap)));
    mask_intersect(context, &finder->gap, &finder->corridors);
    if (!flood_begin(context, &finder->gap, BY_SIDES, &flood))
        return 0;
    const struct region region = flood_take(&flood, pair[0].cell, NULL);
    return mask_has(&flood.dry, pair[1].cell) ? 0 : region.area;
}

/* An arrow in an opening leaves a gap on each side of it. A line along the outside of the walls
 * makes a corridor with a gap at each end, from which the rest of the floor cannot be reached. */
static void try_as_ends(struct finder *finder, const struct outlined_walls *maze, struct gaps *gaps)
{
    if (gaps_openings(gaps)->count != 2)
        return;
    struct openings pair = *gaps_openings(gaps);
    const struct box all = mask_box(finder->context, maze->inside);
    const struct box both = box_round(pair.first[0].span, pair.first[1].span);
    const int64_t span = box_extent(both);
    const bool is_main = gaps->main.count == 2 && gaps->cohesion >= IN_SHREDS;
    const int64_t floor =
        is_main || gaps->main.count == 1 ? 0 : floor_between(finder, pair.first, all);
    if (floor && (double)floor < IN_SHREDS * (double)gaps->floor) {
        gaps->all.count = gaps->main.count = 0;
    } else if (MAZE_TO_OPENING * span * span <= gaps->floor &&
               box_area(both) <= (int64_t)SIDE_BY_SIDE * finder->corridor * finder->corridor &&
               floor_between(finder, pair.first, box_grown(both, finder->corridor))) {
        pair.first[0].span = both;
        pair.count = 1;
        gaps->all = gaps->main = pair;
    }
}

static bool find_gaps(struct context *context, const struct outlined_walls *maze, struct gaps *gaps)
{
    struct finder finder = {.context = context, .corridor = maze->corridor, .door = maze->door};
    if (!mask_create_like(context, maze->inside, &finder.corridors) ||
        !mask_create_like(context, maze->inside, &finder.main) ||
        !grid_copy(&context->scratch, maze->inside, &finder.gap))
        return false;
    mask_subtract(context, &finder.gap, maze->walls);
    const struct arena outer = scratch_begin(context);
    const bool is_sorted =
        sort_floor(&finder, &finder.gap, gaps) && drop_cracks(&finder, maze, gaps);
    scratch_end(context, outer);
    mask_clear(context, &finder.gap);
    if (!is_sorted || !list_gaps(&finder, maze, gaps))
        return false;
    try_as_ends(&finder, maze, gaps);
    return !context->scratch.account->refusal;
}

bool gaps_find(struct context *context, const struct outlined_walls *maze, struct gaps *gaps)
{
    *gaps = (struct gaps){0};
    const struct arena outer = scratch_begin(context);
    const bool found = find_gaps(context, maze, gaps);
    scratch_end(context, outer);
    return found && !context->is_late;
}
