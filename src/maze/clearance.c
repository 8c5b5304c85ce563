/* Erosion. ANDing a grid with two shifted copies of itself widens the span that is known to be
 * floor, up to threefold a pass. */
#include "maze/clearance.h"

#include "maze/simd.h"

/* Bit i of `to` becomes the AND of bits i - before, i and i + after of `from`. */
KERNEL void narrow_kernel(uint8_t *to, const uint8_t *from, ptrdiff_t size, ptrdiff_t before,
                          ptrdiff_t after)
{
    const ptrdiff_t step = sizeof(simd_bits);
    for (ptrdiff_t at = 0; at < size; at += step) {
        simd_bits result = {0};
        if (at + step > before / 8 && at + after / 8 < size) {
            simd_bits earlier;
            simd_bits later;
            memcpy(&result, from + at, sizeof result);
            simd_load(&earlier, from + at, -before);
            simd_load(&later, from + at, after);
            result &= earlier & later;
        }
        memcpy(to + at, &result, sizeof result);
    }
}

FOR_AVX2 static void narrow_avx2(uint8_t *to, const uint8_t *from, ptrdiff_t size, ptrdiff_t before,
                                 ptrdiff_t after)
{
    narrow_kernel(to, from, size, before, after);
}

static void narrow(struct grid *to, const struct grid *from, ptrdiff_t before, ptrdiff_t after)
{
    const ptrdiff_t size = (ptrdiff_t)grid_bytes(from);
    if (cpu_uses_avx2())
        narrow_avx2(to->bits, from->bits, size, before, after);
    else
        narrow_kernel(to->bits, from->bits, size, before, after);
}

/* Makes `to` for a body of `size` out of `from`, which is for a body of `known`. */
static bool erode(struct context *context, const struct grid *from, int32_t known, int32_t size,
                  struct grid *spare, struct grid *to)
{
    const ptrdiff_t row_bits = from->stride * 8;
    while (known < size) {
        const int32_t next = MIN(size, 3 * known);
        const ptrdiff_t before = reach_before(next) - reach_before(known);
        const ptrdiff_t after = reach_after(next) - reach_after(known);
        narrow(spare, from, before, after);
        if (!context_spend(context, grid_bytes(to) / 8))
            return false;
        narrow(to, spare, before * row_bits, after * row_bits);
        from = to;
        known = next;
        if (!context_spend(context, grid_bytes(to) / 8))
            return false;
    }
    return true;
}

static const struct grid *find_eroded(const struct maze *maze, int32_t size)
{
    for (int i = 0; i < maze->eroded_count; i++)
        if (maze->eroded[i].size == size)
            return &maze->eroded[i].fits;
    return size == 1 ? &maze->grid : NULL;
}

bool clearance_find(struct context *context, struct maze *maze, const struct schedule *schedule,
                    struct clearance *clearance)
{
    const struct grid *grid = &maze->grid;
    struct grid spare = {0};
    struct eroded smaller = {1, *grid};
    clearance->maze = maze;
    clearance->schedule = *schedule;
    for (int phase = schedule->count - 1; phase >= 0; phase--) {
        const int32_t size = schedule->phases[phase].size;
        const struct grid *known = find_eroded(maze, size);
        const bool is_kept = !known && maze->eroded_count < MAX_SIZES;
        struct grid *fits = &clearance->fits[phase];
        if (known)
            *fits = *known;
        else if ((!spare.bits && !grid_create(&context->scratch, grid->rows, grid->cols, &spare)) ||
                 !grid_create(is_kept ? maze->arena : &context->scratch, grid->rows, grid->cols,
                              fits) ||
                 !erode(context, &smaller.fits, smaller.size, size, &spare, fits))
            return false;
        smaller = (struct eroded){size, *fits};
        if (is_kept)
            maze->eroded[maze->eroded_count++] = smaller;
    }
    return true;
}

int64_t clearance_opens_at(const struct clearance *clearance, struct cell cell)
{
    for (int phase = 0; phase < clearance->schedule.count; phase++)
        if (grid_is_floor(&clearance->fits[phase], cell))
            return clearance->schedule.phases[phase].since;
    return NEVER;
}
