/* Grids as sets of cells, such as the walls of a picture or all that its outline holds.
 *
 * Two masks that go into one function have the same size. Past the deadline the results are
 * unfinished.
 */
#ifndef MAZED_RASTER_MASK_H
#define MAZED_RASTER_MASK_H

#include "maze/box.h"

/* `cell` may lie one step outside. */
static inline bool mask_has(const struct grid *mask, struct cell cell)
{
    return grid_is_floor(mask, cell);
}

/* An empty mask of the same size, in scratch memory. */
bool mask_create_like(struct context *context, const struct grid *other, struct grid *mask);

void mask_clear(struct context *context, struct grid *mask);
void mask_assign(struct context *context, struct grid *mask, const struct grid *other);
void mask_intersect(struct context *context, struct grid *mask, const struct grid *other);
void mask_subtract(struct context *context, struct grid *mask, const struct grid *other);
void mask_invert(struct context *context, struct grid *mask);
void mask_add_box(struct context *context, struct grid *mask, struct box box);

/* The cells of one row, from `first` up to but without `end`. */
struct span {
    int32_t row;
    int32_t first;
    int32_t end;
};

void mask_set_span(struct grid *mask, struct span span, bool value);
int32_t mask_count_span(const struct grid *mask, struct span span);

/* The first column of the span whose cell has this value, or else its end. */
static inline int32_t mask_find(const struct grid *mask, struct span span, bool value)
{
    const uint8_t *const bits = grid_row(mask, span.row);
    for (int32_t col = span.first; col < span.end; col = (col & ~7) + 64) {
        const uint64_t word = load_word(bits + col / 8);
        const uint64_t found = (value ? word : ~word) >> col % 8;
        if (found)
            return MIN(col + lowest_bit(found), span.end);
    }
    return span.end;
}

/* Moves `cell` on in reading order until the mask has it. False if there is no such cell. */
bool mask_next(struct context *context, const struct grid *mask, struct cell *cell);

/* The cell of the mask in `box` that is nearest to `cell`. False if it has none there. */
bool mask_find_nearest(struct context *context, const struct grid *mask, struct box box,
                       struct cell cell, struct cell *nearest);

/* The smallest box round the mask, or EMPTY_BOX. */
struct box mask_box(struct context *context, const struct grid *mask);

/* The cells of the mask with a side on its outside. The result is scratch memory. */
bool mask_edge(struct context *context, const struct grid *mask, struct grid *edge);

#endif
