#include "solve/tile_astar/dead_ends.h"

#include "maze/simd.h"

/* A pass pays for itself while it changes one word in this many. */
enum { WORDS_PER_CHANGE = 6, MAX_PASSES = 32 };

/* Takes one cell off each dead end, and returns the number of words that changed. */
KERNEL size_t trim_kernel(const struct grid *from, struct grid *to)
{
    const struct grid grid = *from;
    uint8_t *const bits = to->bits;
    simd_bits changes = {0};
    for (size_t at = 0; at < grid_bytes(&grid); at += SIMD_BYTES) {
        struct neighbours near;
        neighbours_load(&near, grid.bits + at, grid.stride);
        memcpy(bits + at, &near.two_ways, sizeof near.two_ways);
        const simd_bits gone = near.floor ^ near.two_ways;
        changes += (gone | -gone) >> 63;
    }
    return changes[0] + changes[1] + changes[2] + changes[3];
}

FOR_AVX2 static size_t trim_avx2(const struct grid *from, struct grid *to)
{
    return trim_kernel(from, to);
}

bool prune_dead_ends(struct context *context, const struct grid *grid, struct cell start,
                     struct cell goal, struct grid *pruned)
{
    struct grid spare;
    if (!grid_copy(&context->scratch, grid, pruned) ||
        !grid_create(&context->scratch, grid->rows, grid->cols, &spare))
        return false;

    const size_t words = grid_bytes(grid) / sizeof(uint64_t);
    size_t changes = words;
    for (int pass = 0;; pass++) {
        grid_set(pruned, start, true);
        grid_set(pruned, goal, true);
        if (pass == MAX_PASSES || changes * WORDS_PER_CHANGE < words)
            return true;
        const struct grid before = *pruned;
        changes = cpu_uses_avx2() ? trim_avx2(&before, &spare) : trim_kernel(&before, &spare);
        *pruned = spare;
        spare = before;
        if (!context_spend(context, words))
            return false;
    }
}
