/* What the rules in force add to a picture: the cells of their features, and of their effects. */
#ifndef MAZED_RENDER_OVERLAYS_H
#define MAZED_RENDER_OVERLAYS_H

#include "render/route_segments.h"

enum { MAX_OVERLAYS = 2 * MAX_RULES };

enum overlay_kind {
    OVERLAY_SPREADING, /* an effect that a picture shows as it is at the end, under all else */
    OVERLAY_FEATURES,
    OVERLAY_ON_ROUTE,
};

struct overlay {
    enum overlay_kind kind;
    struct look look;
    const struct rule_setting *setting;
    int feature_kind;
};

/* In the order of a legend. */
struct overlays {
    int count;
    struct overlay of[MAX_OVERLAYS];
};

struct overlays overlays_of(const struct picture *picture);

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
