#include "render/overlays.h"

#include <stdio.h>

/* Each rule has these places for overlays: one for each kind and position, and then its effect. */
enum { EFFECT_SLOT = MAX_FEATURE_KINDS * FEATURE_CODES, SLOTS_OF_RULE };

/* Twins count from the other end, so that few of them and few keys share none. */
const char *feature_colour(const struct feature *feature)
{
    if (kind_of_feature(feature)->look.colour)
        return kind_of_feature(feature)->look.colour;
    static const char *const colours[] = {
        "#f2b701", "#2fbf8f", "#ef7a9b", "#7fb2f0", "#c9a27e", "#a8d03c", "#f49d5b", "#5fd0d6",
        "#d9c8f5", "#b5b56a", "#f5c9c0", "#8fc2a4", "#e08ce0", "#9aa8d6", "#4cc3f0", "#b486f0"};
    const size_t turn = (size_t)feature->position % COUNT_OF(colours);
    return colours[kind_of_feature(feature)->order.has_twins ? COUNT_OF(colours) - 1 - turn : turn];
}

/* A symbol stands for itself, unless a picture in text has another use for it. */
static char glyph_of(const struct feature *feature)
{
    const char *const glyphs = kind_of_feature(feature)->look.glyphs;
    static const char taken[] = "SGv"; /* the start, a goal, and a step down */
    const char own = feature->symbol[0];
    const bool will_do =
        (is_letter(own) || is_digit(own)) && !feature->symbol[1] && !is_one_of(own, taken);
    return (char)(will_do ? own : glyphs[(size_t)feature->position % strlen(glyphs)]);
}

static const struct feature *find_feature(const struct board *board,
                                          const struct feature_kind *kind, int position)
{
    const struct feature *const features = board->rules.features->of_code;
    for (const struct feature *feature = features; feature < features + FEATURE_CODES; feature++)
        if (feature->cell_count && kind_of_feature(feature) == kind &&
            feature->position == position)
            return feature;
    return NULL;
}

static void take_look(const struct look *look, struct overlay *overlay)
{
    snprintf(overlay->legend, sizeof overlay->legend, "%s", look->legend);
    overlay->glyph = look->glyphs[0];
    overlay->colour = look->colour;
    overlay->figure = look->figure;
}

static bool show_features(const struct board *board, int position, struct overlay *overlay)
{
    const struct feature_kind *kind = overlay->features;
    if (!kind->option || position >= MAX(kind->order.most, 1))
        return false;
    take_look(&kind->look, overlay);
    if (!kind->order.most)
        return true;
    const struct feature *feature = overlay->feature = find_feature(board, kind, position);
    if (!feature)
        return false;
    overlay->glyph = glyph_of(feature);
    overlay->colour = feature_colour(feature);

    struct buffer legend = buffer_over(overlay->legend, sizeof overlay->legend);
    const struct feature *other =
        kind->order.relation ? find_feature(board, kind + 1, position) : NULL;
    buffer_format(&legend, "%s %s", kind->look.legend, feature->symbol);
    if (other)
        buffer_format(&legend, " %s %s %s", kind->order.relation, kind[1].look.legend,
                      other->symbol);
    return *buffer_string(&legend);
}

static bool show_effect(const struct effect *effect, struct overlay *overlay)
{
    overlay->kind = effect->follows_route ? OVERLAY_ON_ROUTE : OVERLAY_SPREADING;
    if (effect->since)
        take_look(&effect->look, overlay);
    return effect->since;
}

bool overlays_next(const struct picture *picture, struct overlay *overlay)
{
    const struct board *board = picture->summary.board;
    while (board && overlay->next < board->rules.count * SLOTS_OF_RULE) {
        const int slot = overlay->next % SLOTS_OF_RULE;
        const struct rule_setting *setting = &board->rules.of[overlay->next++ / SLOTS_OF_RULE];
        const struct rule *rule = setting->rule;
        overlay->kind = OVERLAY_FEATURES;
        overlay->setting = setting;
        overlay->features = slot < EFFECT_SLOT ? &rule->features[slot / FEATURE_CODES] : NULL;
        overlay->feature = NULL;
        if (slot < EFFECT_SLOT ? show_features(board, slot % FEATURE_CODES, overlay)
                               : show_effect(&rule->effect, overlay))
            return true;
    }
    return false;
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
        if (iter->overlay->feature ? feature == iter->overlay->feature
                                   : kind_of_feature(feature) == iter->overlay->features) {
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
        segment->time += leg_ticks(segment->leg, board_weight(iter->board, index));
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
