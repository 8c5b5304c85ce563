/* The connected parts of a mask, found by a flood fill that takes a run of cells at a time. */
#ifndef MAZED_RASTER_REGION_H
#define MAZED_RASTER_REGION_H

#include "raster/mask.h"

struct region {
    struct cell seed;
    struct box box;
    int64_t area;
    int64_t rooms; /* if the mask is of thin walls: its cells in odd rows and columns */
    int64_t edge;  /* its sides that face up or left, and so half its perimeter; if asked for */
};

enum adjacency { BY_SIDES, BY_CORNERS_TOO };

struct flood {
    struct context *context;
    const struct grid *mask;
    enum adjacency adjacency;
    struct grid dry; /* what is left of the mask */
    struct cell next;
    struct cells pending;
    bool measures_edges; /* the caller may set this */
    bool failed;         /* for lack of memory or time */
};

/* It takes scratch memory, and the mask must stay as it is. */
bool flood_begin(struct context *context, const struct grid *mask, enum adjacency adjacency,
                 struct flood *flood);

/* Takes the region of `seed`, which is empty unless that cell is dry, and adds it to `into` if that
 * is not NULL. */
struct region flood_take(struct flood *flood, struct cell seed, struct grid *into);

/* Takes the next region in reading order. False at the end, or if the flood has failed. */
bool flood_next(struct flood *flood, struct grid *into, struct region *region);

/* The area of the largest of the regions that hang together by sides. */
bool mask_find_largest(struct context *context, const struct grid *mask, int64_t *area);

/* Drops such regions of less than `area`, or whose box is less long than `extent`. */
bool mask_drop_smaller(struct context *context, struct grid *mask, int64_t area, int32_t extent);

/* Leaves only the largest region in the mask. */
bool mask_keep_largest(struct context *context, struct grid *mask, enum adjacency adjacency,
                       struct region *largest);

#endif
