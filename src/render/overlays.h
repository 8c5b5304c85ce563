/* What the rules in force add to a picture: the cells of their features, and of their effects. */
#ifndef MAZED_RENDER_OVERLAYS_H
#define MAZED_RENDER_OVERLAYS_H

#include "render/route_segments.h"

enum overlay_kind {
    OVERLAY_SPREADING, /* an effect that a picture shows as it is at the end, under all else */
    OVERLAY_FEATURES,
    OVERLAY_ON_ROUTE,
};

struct overlay {
    enum overlay_kind kind;
    const struct rule_setting *setting;
    const struct feature_kind *features; /* NULL for an effect */
    const struct feature *feature;       /* if it shows just one of their symbols; else NULL */
    char legend[160];
    char glyph;
    const char *colour;
    enum figure figure;
    int next; /* for overlays_next */
};

const char *feature_colour(const struct feature *feature);

/* Moves on to the next in the order of a legend, or from all zeros to the first. */
bool overlays_next(const struct picture *picture, struct overlay *overlay);

/* Whether its two cells lead to each other. */
static inline bool overlay_has_twins(const struct overlay *overlay)
{
    return overlay->feature && overlay->features->order.has_twins;
}

/* What follows its legend in a picture that does not move. */
static inline const char *overlay_when(const struct overlay *overlay)
{
    return overlay->kind == OVERLAY_SPREADING ? " at the end" : "";
}

struct overlay_cell {
    struct cell cell;
    int64_t since;
};

struct overlay_iter {
    const struct board *board;
    const struct overlay *overlay;
    int64_t until;
    size_t index;
    struct segment_iter segments;
    struct route_segment segment; /* what is left of it */
};

/* Goes through the cells that show an overlay by the end of one of the picture's routes. */
struct overlay_iter overlay_begin(struct context *context, const struct picture *picture, int index,
                                  const struct overlay *overlay);

/* False at the end, and past the deadline. */
bool overlay_next(struct overlay_iter *iter, struct overlay_cell *shown);

#endif
