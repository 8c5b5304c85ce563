/* The connected pieces of wall in a picture. */
#ifndef MAZED_READ_PICTURE_PIECES_H
#define MAZED_READ_PICTURE_PIECES_H

#include "raster/region.h"
#include "read/read.h"

struct pieces {
    VEC_OF(struct region); /* the largest few thousand */
    const struct grid *walls;
    const struct given_ends *ends;
    struct box box; /* round those that are large */
    int64_t longest_edge;
    int64_t second_edge;
    int64_t long_edges; /* of all that are longer than a corridor is wide */
    struct region most_winding;
    int32_t corridor; /* the width of the corridors between the large ones, or 0 */
};

/* It takes scratch memory. */
bool pieces_find(struct context *context, const struct grid *walls, struct pieces *pieces);

bool piece_is_on_rim(const struct pieces *pieces, const struct region *piece);

/* Whether it is large, and has more edge than a ragged ring of its size. */
bool piece_winds(const struct pieces *pieces, const struct region *piece);

#endif
