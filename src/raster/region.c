#include "raster/region.h"

bool flood_begin(struct context *context, const struct grid *mask, enum adjacency adjacency,
                 struct flood *flood)
{
    *flood = (struct flood){.context = context, .mask = mask, .adjacency = adjacency};
    return grid_copy(&context->scratch, mask, &flood->dry);
}

/* Every row has a spare 0 before it and after it, at which these searches end. */
static struct span run_through(const struct grid *mask, struct cell cell)
{
    const uint8_t *const bits = grid_row(mask, cell.row);
    int32_t first = cell.col;
    for (;; first = (first & ~7) - 57) {
        const uint64_t gaps = ~load_word(bits + (first >> 3) - 7) << (7 - (first & 7));
        if (gaps) {
            first -= 62 - highest_bit(gaps);
            break;
        }
    }
    return (struct span){cell.row, first,
                         mask_find(mask, (struct span){cell.row, cell.col, mask->cols}, false)};
}

static bool add_runs_in(struct flood *flood, struct span span)
{
    while ((span.first = mask_find(&flood->dry, span, true)) < span.end) {
        if (!context_spend(flood->context, 10) ||
            !VEC_PUSH(&flood->context->scratch, &flood->pending,
                      (struct cell){span.row, span.first}))
            return false;
        span.first = mask_find(&flood->dry, span, false);
    }
    return true;
}

static bool take_run(struct flood *flood, struct span run, struct grid *into, struct region *region)
{
    const int32_t length = run.end - run.first;
    mask_set_span(&flood->dry, run, false);
    if (into)
        mask_set_span(into, run, true);
    box_include(&region->box, (struct cell){run.row, run.first});
    box_include(&region->box, (struct cell){run.row, run.end - 1});
    region->area += length;
    region->rooms += run.row % 2 ? run.end / 2 - run.first / 2 : 0;
    if (flood->measures_edges)
        region->edge +=
            1 + length -
            mask_count_span(flood->mask, (struct span){run.row - 1, run.first, run.end});

    const int32_t reach = flood->adjacency == BY_CORNERS_TOO;
    const int32_t first = MAX(run.first - reach, 0);
    return context_spend(flood->context, (size_t)length / 8 + 30) &&
           add_runs_in(flood, (struct span){run.row - 1, first, run.end + reach}) &&
           add_runs_in(flood, (struct span){run.row + 1, first, run.end + reach});
}

struct region flood_take(struct flood *flood, struct cell seed, struct grid *into)
{
    struct region region = {.seed = seed, .box = EMPTY_BOX};
    for (struct cell cell = seed; !flood->failed;
         cell = flood->pending.items[--flood->pending.count]) {
        flood->failed = mask_has(&flood->dry, cell)
                            ? !take_run(flood, run_through(&flood->dry, cell), into, &region)
                            : !context_spend(flood->context, 3);
        if (!flood->pending.count)
            break;
    }
    return region;
}

bool flood_next(struct flood *flood, struct grid *into, struct region *region)
{
    const bool has_more = mask_next(flood->context, &flood->dry, &flood->next);
    if (has_more)
        *region = flood_take(flood, flood->next, into);
    flood->failed |= flood->context->is_late;
    return has_more && !flood->failed;
}

static bool keep_largest(struct context *context, struct grid *mask, enum adjacency adjacency,
                         struct region *largest)
{
    struct flood flood;
    if (!flood_begin(context, mask, adjacency, &flood))
        return false;
    *largest = (struct region){.box = EMPTY_BOX};
    size_t count = 0;
    for (struct region region; flood_next(&flood, NULL, &region); count++)
        *largest = region.area > largest->area ? region : *largest;
    if (count > 1) {
        mask_assign(context, &flood.dry, mask);
        flood_take(&flood, largest->seed, NULL);
        mask_subtract(context, mask, &flood.dry);
    }
    return !flood.failed && !context->is_late;
}

bool mask_keep_largest(struct context *context, struct grid *mask, enum adjacency adjacency,
                       struct region *largest)
{
    const struct arena outer = scratch_begin(context);
    const bool kept = keep_largest(context, mask, adjacency, largest);
    scratch_end(context, outer);
    return kept;
}

bool mask_find_largest(struct context *context, const struct grid *mask, int64_t *area)
{
    const struct arena outer = scratch_begin(context);
    struct flood flood;
    flood.failed = !flood_begin(context, mask, BY_SIDES, &flood);
    *area = 0;
    for (struct region region; !flood.failed && flood_next(&flood, NULL, &region);)
        *area = MAX(*area, region.area);
    scratch_end(context, outer);
    return !flood.failed;
}

bool mask_drop_smaller(struct context *context, struct grid *mask, int64_t area, int32_t extent)
{
    const struct arena outer = scratch_begin(context);
    struct flood survey;
    struct flood eraser;
    bool is_done = flood_begin(context, mask, BY_SIDES, &survey) &&
                   flood_begin(context, mask, BY_SIDES, &eraser);
    for (struct region region; is_done && flood_next(&survey, NULL, &region);)
        if (region.area < area || box_extent(region.box) < extent)
            flood_take(&eraser, region.seed, NULL);
    is_done = is_done && !survey.failed && !eraser.failed;
    if (is_done)
        mask_assign(context, mask, &eraser.dry);
    scratch_end(context, outer);
    return is_done;
}
