#include "raster/mask.h"

enum { WORD = sizeof(uint64_t) };

/* The last may reach into the zeros below the grid. */
static size_t words_of(const struct grid *mask)
{
    return (grid_bytes(mask) + WORD - 1) / WORD;
}

bool mask_create_like(struct context *context, const struct grid *other, struct grid *mask)
{
    return grid_create(&context->scratch, other->rows, other->cols, mask);
}

void mask_clear(struct context *context, struct grid *mask)
{
    context_fill(context, mask->bits, 0, grid_bytes(mask));
}

void mask_assign(struct context *context, struct grid *mask, const struct grid *other)
{
    context_copy(context, mask->bits, other->bits, grid_bytes(mask));
}

static void keep_where(struct context *context, struct grid *mask, const struct grid *other,
                       uint64_t flip)
{
    for (size_t i = 0, words = words_of(mask); context_scans(context, i, words); i++)
        store_word(mask->bits + i * WORD,
                   load_word(mask->bits + i * WORD) & (load_word(other->bits + i * WORD) ^ flip));
}

void mask_intersect(struct context *context, struct grid *mask, const struct grid *other)
{
    keep_where(context, mask, other, 0);
}

void mask_subtract(struct context *context, struct grid *mask, const struct grid *other)
{
    keep_where(context, mask, other, UINT64_MAX);
}

/* Which bits of the word that begins at column `col`, a multiple of 8, lie in the span. */
static uint64_t bits_within(struct span span, int32_t col)
{
    const uint64_t from_first = UINT64_MAX << MAX(span.first - col, 0);
    return span.end - col < 64 ? from_first & ~(UINT64_MAX << (span.end - col)) : from_first;
}

void mask_invert(struct context *context, struct grid *mask)
{
    for (struct span all = {0, 0, mask->cols};
         all.row < mask->rows && context_spend(context, (size_t)mask->stride / 4 + 5); all.row++) {
        uint8_t *const bits = grid_row(mask, all.row);
        for (int32_t col = 0; col < all.end; col += 64)
            store_word(bits + col / 8, load_word(bits + col / 8) ^ bits_within(all, col));
    }
}

void mask_set_span(struct grid *mask, struct span span, bool value)
{
    uint8_t *const bits = grid_row(mask, span.row);
    for (int32_t col = span.first & ~7; col < span.end; col += 64) {
        const uint64_t word = load_word(bits + col / 8);
        const uint64_t within = bits_within(span, col);
        store_word(bits + col / 8, value ? word | within : word & ~within);
    }
}

int32_t mask_count_span(const struct grid *mask, struct span span)
{
    const uint8_t *const bits = grid_row(mask, span.row);
    int32_t count = 0;
    for (int32_t col = span.first & ~7; col < span.end; col += 64)
        count += count_bits(load_word(bits + col / 8) & bits_within(span, col));
    return count;
}

void mask_add_box(struct context *context, struct grid *mask, struct box box)
{
    for (int32_t row = box.first.row;
         row <= box.last.row && context_spend(context, (size_t)box_width(box) / 32 + 5); row++)
        mask_set_span(mask, (struct span){row, box.first.col, box.last.col + 1}, true);
}

bool mask_next(struct context *context, const struct grid *mask, struct cell *cell)
{
    for (; cell->row < mask->rows; *cell = (struct cell){cell->row + 1, 0}) {
        const int32_t from = cell->col;
        cell->col = mask_find(mask, (struct span){cell->row, from, mask->cols}, true);
        if (!context_spend(context, (size_t)abs(cell->col - from) / 32 + 5))
            return false;
        if (cell->col < mask->cols)
            return true;
    }
    return false;
}

struct box mask_box(struct context *context, const struct grid *mask)
{
    struct box box = EMPTY_BOX;
    for (struct cell cell = {0}; mask_next(context, mask, &cell);
         cell = (struct cell){cell.row + 1, 0}) {
        box_include(&box, cell);
        const uint8_t *const bits = grid_row(mask, cell.row);
        int32_t last = mask->cols / 8;
        while (last > box.last.col / 8 && !bits[last])
            last--;
        if (bits[last])
            box_include(&box, (struct cell){cell.row, 8 * last + highest_bit(bits[last])});
        context_spend(context, (size_t)(mask->stride - last));
    }
    return box;
}

bool mask_edge(struct context *context, const struct grid *mask, struct grid *edge)
{
    if (!mask_create_like(context, mask, edge))
        return false;
    for (size_t i = 0, words = words_of(mask); context_scans(context, i, words); i++) {
        const uint8_t *const at = mask->bits + i * WORD;
        const uint64_t word = load_word(at);
        const uint64_t left = word << 1 | load_word(at - WORD) >> 63;
        const uint64_t right = word >> 1 | load_word(at + WORD) << 63;
        const uint64_t inner =
            left & right & load_word(at - mask->stride) & load_word(at + mask->stride);
        store_word(edge->bits + i * WORD, word & ~inner);
    }
    return !context->is_late;
}

bool mask_find_nearest(struct context *context, const struct grid *mask, struct box box,
                       struct cell cell, struct cell *nearest)
{
    int64_t least = INT64_MAX;
    box = box_overlap(box, grid_box(mask));
    for (struct cell at = box.first; at.row <= box.last.row; at.row++) {
        for (at.col = box.first.col; at.col <= box.last.col && context_spend(context, 3);
             at.col++) {
            if (mask_has(mask, at) && squared_distance(at, cell) < least) {
                least = squared_distance(at, cell);
                *nearest = at;
            }
        }
    }
    return least < INT64_MAX;
}
