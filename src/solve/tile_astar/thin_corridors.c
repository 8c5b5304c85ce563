#include "solve/tile_astar/thin_corridors.h"

#include "base/cpu.h"

/* A word holds a strip's cells, and a byte of their neighbours on either side. */
enum { STRIP = 48, MARGIN = 8 };

KERNEL uint64_t shifted(uint64_t cells, bool rightward, unsigned by)
{
    return rightward ? cells << by : cells >> by;
}

/* `seeds`, and the runs of `cells` that go on from them. */
KERNEL uint64_t runs_from(uint64_t seeds, uint64_t cells, bool rightward)
{
#pragma GCC unroll 6
    for (unsigned by = 1; by < 64; by *= 2) {
        seeds |= shifted(seeds, rightward, by) & cells;
        cells &= shifted(cells, rightward, by);
    }
    return seeds;
}

/* Peels the corners that have walls behind them, on both axes. As it works in place, one sweep
 * follows a corridor for its whole length and breadth. */
KERNEL void peel_strip(struct context *context, const struct grid *grid,
                       const struct grid *removable, int32_t left, bool downward, bool rightward)
{
    const uint64_t inside = ((UINT64_C(1) << MIN(STRIP, grid->cols - left)) - 1) << MARGIN;
    const ptrdiff_t step = downward ? grid->stride : -grid->stride;
    uint8_t *const bits = grid->bits + (left - MARGIN) / 8;
    const uint8_t *const removable_bits = removable->bits + (left - MARGIN) / 8;
    ptrdiff_t at = downward ? 0 : (grid->rows - 1) * grid->stride;
    uint64_t behind = 0;
    for (size_t done = 0; context_scans(context, done, (size_t)grid->rows); done++, at += step) {
        uint64_t row = load_word(bits + at);
        const uint64_t ahead = load_word(bits + at + step);
        const uint64_t needed = ahead & shifted(row & ~ahead, !rightward, 1);
        const uint64_t spare = row & inside & load_word(removable_bits + at) & ~behind & ~needed;
        const uint64_t corners = spare & ~shifted(row, rightward, 1);
        if (corners) {
            row ^= runs_from(corners, spare, rightward);
            store_word(bits + at, row);
        }
        behind = row;
    }
}

KERNEL bool peel(struct context *context, const struct grid *grid, const struct grid *removable,
                 bool rightward)
{
    const int32_t last = (grid->cols - 1) / STRIP * STRIP;
    for (int32_t done = 0; done <= last; done += STRIP) {
        peel_strip(context, grid, removable, rightward ? done : last - done, true, rightward);
        peel_strip(context, grid, removable, rightward ? done : last - done, false, rightward);
        if (!context_spend(context, (size_t)grid->rows * 8))
            return false;
    }
    return true;
}

bool thin_corridors(struct context *context, struct grid *grid, const struct grid *removable)
{
    return peel(context, grid, removable, true) && peel(context, grid, removable, false);
}
