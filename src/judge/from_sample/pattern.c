#include "judge/from_sample/pattern.h"

#include "raster/mask.h"

struct plot {
    struct context *context;
    struct random *random;
    struct box box;
    struct grid *grid;
};

static void change_at_random(const struct plot *plot, int32_t percent, bool to_floor)
{
    const struct box box = plot->box;
    for (struct cell cell = box.first;
         cell.row <= box.last.row && context_spend(plot->context, 4 * (size_t)box_width(box));
         cell.row++)
        for (cell.col = box.first.col; cell.col <= box.last.col; cell.col++)
            if (random_chance(plot->random, percent))
                grid_set(plot->grid, cell, to_floor);
}

static int32_t spread_out(int32_t index, int32_t count, int32_t length)
{
    return count > 1 ? index * (length - 1) / (count - 1) : 0;
}

/* The outermost junctions lie on the sides of the box, whatever its size. */
static struct cell place_of(const struct plot *plot, const struct grid *junctions,
                            struct cell junction)
{
    return (struct cell){
        plot->box.first.row + spread_out(junction.row, junctions->rows, box_height(plot->box)),
        plot->box.first.col + spread_out(junction.col, junctions->cols, box_width(plot->box))};
}

static void dig(const struct plot *plot, struct cell from, struct cell to)
{
    struct box passage = {from, from};
    box_include(&passage, to);
    mask_add_box(plot->context, plot->grid, passage);
}

/* A turn across a plaza is a tie between two directions, and the way round a post one between
 * opposite ones. */
static void add_plazas(const struct plot *plot, const struct grid *junctions)
{
    for (struct cell junction = {1, 1}; junction.row + 1 < junctions->rows; junction.row++) {
        for (junction.col = 1; junction.col + 1 < junctions->cols; junction.col++) {
            const struct cell centre = place_of(plot, junctions, junction);
            mask_add_box(plot->context, plot->grid, box_grown((struct box){centre, centre}, 1));
            grid_set(plot->grid, centre, random_chance(plot->random, 50));
        }
    }
}

/* Depth first, which makes long and winding corridors. */
static bool draw_tree(const struct plot *plot, int32_t thickness, bool has_plazas)
{
    struct arena *scratch = &plot->context->scratch;
    struct grid fresh;
    struct cells stack = {0};
    if (!grid_create(scratch, (box_height(plot->box) - 1) / (thickness + 1) + 1,
                     (box_width(plot->box) - 1) / (thickness + 1) + 1, &fresh) ||
        !VEC_PUSH(scratch, &stack, box_centre(grid_box(&fresh))))
        return false;
    mask_invert(plot->context, &fresh);
    while (stack.count && context_spend(plot->context, 40)) {
        const struct cell junction = stack.items[stack.count - 1];
        grid_set(&fresh, junction, false);
        enum direction ways[DIRECTION_COUNT];
        int32_t count = 0;
        for (enum direction way = UP; way <= RIGHT; way++)
            if (mask_has(&fresh, cell_step(junction, way, 1)))
                ways[count++] = way;
        const struct cell next =
            count ? cell_step(junction, ways[random_between(plot->random, 0, count - 1)], 1)
                  : junction;
        dig(plot, place_of(plot, &fresh, junction), place_of(plot, &fresh, next));
        stack.count -= !count;
        if (count && !VEC_PUSH(scratch, &stack, next))
            return false;
    }
    if (has_plazas)
        add_plazas(plot, &fresh);
    return true;
}

static void draw_serpentine(const struct plot *plot)
{
    const struct box box = plot->box;
    mask_add_box(plot->context, plot->grid, box);
    for (int32_t row = box.first.row + 1; row < box.last.row; row += 2) {
        const int32_t gap_is_left = (row - box.first.row) / 2 % 2;
        mask_set_span(plot->grid,
                      (struct span){row, box.first.col + gap_is_left, box.last.col + gap_is_left},
                      false);
    }
}

bool pattern_draw(struct context *context, struct random *random, enum pattern pattern,
                  int32_t thickness, struct box box, struct grid *grid)
{
    enum {
        FEWEST_ROCKS = 15,
        MOST_ROCKS = 33,
        LEAST_SEA = 40,
        MOST_SEA = 75,
        HOLES = 4 /* percent */
    };
    const struct plot plot = {context, random, box, grid};
    if (pattern == PATTERN_SERPENTINE)
        draw_serpentine(&plot);
    else if (pattern == PATTERN_OPEN || pattern == PATTERN_ROCKS || pattern == PATTERN_ISLANDS)
        mask_add_box(context, grid, box);
    else if (!draw_tree(&plot, pattern == PATTERN_PLAZAS ? 3 : thickness,
                        pattern == PATTERN_PLAZAS))
        return false;

    if (pattern == PATTERN_ROCKS)
        change_at_random(&plot, random_between(random, FEWEST_ROCKS, MOST_ROCKS), false);
    if (pattern == PATTERN_ISLANDS)
        change_at_random(&plot, random_between(random, LEAST_SEA, MOST_SEA), false);
    if (pattern == PATTERN_LOOPS)
        change_at_random(&plot, HOLES, true);
    return !context->is_late;
}
