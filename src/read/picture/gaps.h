/* Where the edge of an outline is open, and how the floor within it hangs together. */
#ifndef MAZED_READ_PICTURE_GAPS_H
#define MAZED_READ_PICTURE_GAPS_H

#include "raster/mask.h"
#include "read/ends/openings.h"

/* The largest region's share of a floor that squared paper or grain has parted. */
#define IN_SHREDS 0.25

struct gaps {
    struct openings all;  /* that lead to more floor than a nook has */
    struct openings main; /* those of them that lead into the largest region */
    double wall_share;    /* of the edge */
    double cohesion;      /* the largest region's share of the floor */
    int64_t floor;
    int64_t corridor_length; /* of all together */
};

struct outlined_walls {
    const struct grid *inside;
    const struct grid *walls;
    const struct grid *group; /* those of them that the outline was drawn round */
    int32_t corridor;
    int32_t door; /* a gap is a crack if it is much narrower than this */
};

bool gaps_find(struct context *context, const struct outlined_walls *maze, struct gaps *gaps);

/* An unsolvable maze has its two gaps in different regions. */
static inline const struct openings *gaps_openings(const struct gaps *gaps)
{
    return gaps->main.count == 2 ? &gaps->main : &gaps->all;
}

#endif
