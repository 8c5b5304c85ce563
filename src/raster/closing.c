/* A square is known by its bottom right cell. The work is done on a copy that is larger by a square
 * in those two directions, so that it can be shifted as one long string of bits. */
#include "raster/closing.h"

#include "maze/simd.h"
#include "raster/region.h"

/* Each bit also sets the one `distance` further on, or further back. */
KERNEL void smear_once(struct context *context, struct grid *mask, ptrdiff_t distance, bool forward)
{
    uint8_t *const bits = mask->bits;
    const size_t count = (grid_bytes(mask) + SIMD_BYTES - 1) / SIMD_BYTES;
    const size_t changed = count - (size_t)distance / 8 / SIMD_BYTES;
    for (size_t i = 0; context_scans(context, i, changed); i++) {
        uint8_t *const at = bits + (forward ? count - 1 - i : i) * SIMD_BYTES;
        simd_bits here;
        simd_bits there;
        memcpy(&here, at, sizeof here);
        simd_load(&there, at, forward ? -distance : distance);
        here |= there;
        memcpy(at, &here, sizeof here);
    }
}

KERNEL void smear_along(struct context *context, struct grid *mask, ptrdiff_t pitch, int32_t reach,
                        bool forward)
{
    for (int32_t done = 0; done < reach;) {
        const int32_t step = MIN(done + 1, reach - done);
        smear_once(context, mask, pitch * step, forward);
        done += step;
    }
}

KERNEL void smear_body(struct context *context, struct grid *mask, struct cell reach, bool forward)
{
    smear_along(context, mask, 1, reach.col, forward);
    smear_along(context, mask, mask->stride * 8, reach.row, forward);
}

FOR_AVX2 static void smear_avx2(struct context *context, struct grid *mask, struct cell reach,
                                bool forward)
{
    smear_body(context, mask, reach, forward);
}

static void smear(struct context *context, struct grid *mask, struct cell reach, bool forward)
{
    if (cpu_uses_avx2())
        smear_avx2(context, mask, reach, forward);
    else
        smear_body(context, mask, reach, forward);
}

/* Both have at least the rows and columns of `size`. */
static void copy_corner(struct context *context, struct grid *to, const struct grid *from,
                        const struct grid *size)
{
    for (int32_t row = 0; row < size->rows && context_spend(context, (size_t)size->stride / 4 + 10);
         row++) {
        memcpy(grid_row(to, row), grid_row(from, row), (size_t)size->stride);
        grid_row(to, row)[size->cols / 8] &= (uint8_t)((1 << size->cols % 8) - 1);
    }
}

static bool keep_reachable(struct context *context, struct grid *squares)
{
    struct flood flood;
    if (!flood_begin(context, squares, BY_SIDES, &flood))
        return false;
    for (int32_t i = 0; i < MAX(squares->rows, squares->cols) && !flood.failed; i++) {
        flood_take(&flood, (struct cell){0, MIN(i, squares->cols - 1)}, NULL);
        flood_take(&flood, (struct cell){MIN(i, squares->rows - 1), 0}, NULL);
    }
    mask_subtract(context, squares, &flood.dry);
    return !flood.failed;
}

static bool close_gaps(struct context *context, struct grid *mask, int32_t width, bool fills_holes)
{
    /* A square that is cut down to the mask's height or width covers the same parts of it. */
    const struct cell reach = {MIN(width, mask->rows), MIN(width, mask->cols)};
    struct grid squares;
    if (!grid_create(&context->scratch, mask->rows + reach.row + 1, mask->cols + reach.col + 1,
                     &squares))
        return false;
    copy_corner(context, &squares, mask, mask);
    smear(context, &squares, reach, true);
    mask_invert(context, &squares);
    if (context->is_late || (fills_holes && !keep_reachable(context, &squares)))
        return false;
    smear(context, &squares, reach, false);
    copy_corner(context, mask, &squares, mask);
    mask_invert(context, mask);
    return !context->is_late;
}

static bool close_in_own_scratch(struct context *context, struct grid *mask, int32_t width,
                                 bool fills_holes)
{
    const struct arena outer = scratch_begin(context);
    const bool closed = close_gaps(context, mask, width, fills_holes);
    scratch_end(context, outer);
    return closed;
}

bool mask_close(struct context *context, struct grid *mask, int32_t width)
{
    return width == 0 || close_in_own_scratch(context, mask, width, false);
}

bool mask_wrap(struct context *context, struct grid *mask, int32_t width)
{
    return close_in_own_scratch(context, mask, width, true);
}

bool mask_open(struct context *context, struct grid *mask, int32_t width)
{
    mask_invert(context, mask);
    const bool closed = mask_close(context, mask, width);
    mask_invert(context, mask);
    return closed;
}

bool mask_erode(struct context *context, struct grid *mask, int32_t depth)
{
    bool has_edge = true;
    for (; has_edge && depth > 0; depth--) {
        const struct arena outer = scratch_begin(context);
        struct grid edge;
        has_edge = mask_edge(context, mask, &edge);
        if (has_edge)
            mask_subtract(context, mask, &edge);
        scratch_end(context, outer);
    }
    return has_edge;
}
