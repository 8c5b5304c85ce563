/* Which cut of a view shows its maze best. */
#ifndef MAZED_READ_PICTURE_CUTS_H
#define MAZED_READ_PICTURE_CUTS_H

#include "read/picture/segmentation.h"

/* A finished segmentation, and what speaks for it. */
struct candidate {
    struct segmentation seen;
    enum seating seating;
    bool has_doubt;
    double merit;
};

/* Finishes a segmentation that has been begun, and replaces it if another cut has more merit. A
 * long shot gets no other cuts, unless the usual one has an outline. */
bool cuts_choose(struct context *context, bool is_long_shot, struct candidate *best);

/* Whether there is an outline that holds the ends, and more than a bare room. It needs no route. */
bool shows_maze(const struct candidate *candidate);

#endif
