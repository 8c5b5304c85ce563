#include "render/overlays.h"

struct overlays overlays_of(const struct picture *picture)
{
    const struct board *board = picture->summary.board;
    struct overlays overlays = {0};
    for (int i = 0; board && i < board->rules.count; i++) {
        const struct rule_setting *setting = &board->rules.of[i];
        const struct rule *rule = setting->rule;
        for (int kind = 0; kind < MAX_FEATURE_KINDS && rule->features[kind].option; kind++)
            overlays.of[overlays.count++] =
                (struct overlay){OVERLAY_FEATURES, rule->features[kind].look, setting, kind};
        if (rule->effect.since)
            overlays.of[overlays.count++] =
                (struct overlay){rule->effect.follows_route ? OVERLAY_ON_ROUTE : OVERLAY_SPREADING,
                                 rule->effect.look, setting, 0};
    }
    return overlays;
}

struct overlay_iter overlay_begin(struct context *context, const struct picture *picture, int index,
                                  const struct overlay *overlay)
{
    const struct drawn_route *drawn = &picture->routes[index];
    return (struct overlay_iter){.board = picture->summary.board,
                                 .overlay = overlay,
                                 .until = drawn->route.ticks + (drawn->fault != NULL),
                                 .segments = segments_begin(context, picture, index)};
}

static int64_t effect_since(const struct overlay_iter *iter, size_t index)
{
    const struct rule_setting *setting = iter->overlay->setting;
    return setting->rule->effect.since(iter->board, setting, index);
}

static bool next_spreading(struct overlay_iter *iter, struct overlay_cell *shown)
{
    const struct grid *grid = &iter->board->floor;
    while (iter->index < (size_t)grid_area(grid) && context_spend(iter->segments.context, 5)) {
        const size_t index = iter->index++;
        const int64_t since = effect_since(iter, index);
        if (since <= iter->until) {
            *shown = (struct overlay_cell){grid_cell(grid, index), since};
            return true;
        }
    }
    return false;
}

static bool next_feature(struct overlay_iter *iter, struct overlay_cell *shown)
{
    while (board_next_feature(iter->segments.context, iter->board, &iter->index)) {
        const size_t index = iter->index++;
        const struct feature *feature = board_feature(iter->board, index);
        if (feature->rule == iter->overlay->setting->rule &&
            feature->kind == iter->overlay->feature_kind) {
            *shown = (struct overlay_cell){grid_cell(&iter->board->floor, index), 0};
            return true;
        }
    }
    return false;
}

static bool next_on_route(struct overlay_iter *iter, struct overlay_cell *shown)
{
    struct route_segment *segment = &iter->segment;
    while (context_spend(iter->segments.context, 10)) {
        if (!segment->leg.count || segment->leg.kind == LEG_WAIT) {
            if (!segments_next(&iter->segments, segment))
                return false;
            continue;
        }
        segment->leg.count--;
        segment->from = cell_plus(segment->from, leg_offset(segment->leg));
        const size_t index = grid_index(&iter->board->floor, segment->from);
        segment->time += board_weight(iter->board, index);
        if (effect_since(iter, index) <= segment->time) {
            *shown = (struct overlay_cell){segment->from, segment->time};
            return true;
        }
    }
    return false;
}

bool overlay_next(struct overlay_iter *iter, struct overlay_cell *shown)
{
    switch (iter->overlay->kind) {
    case OVERLAY_SPREADING:
        return next_spreading(iter, shown);
    case OVERLAY_FEATURES:
        return next_feature(iter, shown);
    default:
        return next_on_route(iter, shown);
    }
}
