#include "read/picture/widths.h"

#include "base/random.h"

enum { SAMPLES = 512 };

/* In nanoseconds. A sample of a long strip runs its whole length, so a strip gets fewer. */
enum { EFFORT_FOR_ANY_PICTURE = 1 << 21, EFFORT_PER_PIXEL = 64 };

/* The shorter of the two runs through `cell`, across and down. One that gets to the rim has no
 * length, and if both do the result is 0. */
static int32_t width_at(struct context *context, const struct grid *mask, struct cell cell)
{
    const bool value = mask_has(mask, cell);
    int32_t reaches[DIRECTION_COUNT] = {0}; /* to the first other cell, or -1 for the rim */
    int32_t width = INT32_MAX;
    for (int32_t steps = 1, open = DIRECTION_COUNT;
         open && steps < width && context_spend(context, 10); steps++) {
        for (enum direction side = UP; side <= RIGHT; side++) {
            const struct cell at = cell_step(cell, side, steps);
            if (reaches[side] || (grid_contains(mask, at) && mask_has(mask, at) == value))
                continue;
            open--;
            reaches[side] = grid_contains(mask, at) ? steps : -1;
            if (reaches[side] > 0 && reaches[opposite(side)] > 0)
                width = MIN(width, reaches[side] + reaches[opposite(side)] - 1);
        }
    }
    return width == INT32_MAX ? 0 : width;
}

static int compare_widths(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* Bends and junctions look wider than they are, so this takes the lower quartile. */
static int32_t usual_width(struct context *context, const struct grid *mask, struct box box,
                           bool value)
{
    int32_t widths[SAMPLES];
    size_t count = 0;
    struct random random = {0};
    const int64_t tries = 4 * MIN(SAMPLES, box_area(box));
    const int64_t until =
        context->effort + EFFORT_FOR_ANY_PICTURE + EFFORT_PER_PIXEL * grid_area(mask);
    for (int64_t i = 0;
         i < tries && count < SAMPLES && context->effort < until && context_spend(context, 100);
         i++) {
        const int32_t row = random_between(&random, box.first.row, box.last.row);
        const struct cell cell = {row, random_between(&random, box.first.col, box.last.col)};
        if (mask_has(mask, cell) == value && (widths[count] = width_at(context, mask, cell)))
            count++;
    }
    qsort(widths, count, sizeof *widths, compare_widths);
    return count ? widths[count / 4] : 0;
}

int32_t corridor_width(struct context *context, const struct grid *walls, struct box box)
{
    return usual_width(context, walls, box, false);
}

int32_t wall_width(struct context *context, const struct grid *walls, struct box box)
{
    return usual_width(context, walls, box, true);
}
