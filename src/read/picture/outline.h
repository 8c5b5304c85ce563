/* The maze among all that is drawn: a group of walls round corridors, whose edge is mostly wall. */
#ifndef MAZED_READ_PICTURE_OUTLINE_H
#define MAZED_READ_PICTURE_OUTLINE_H

#include "read/picture/gaps.h"
#include "read/picture/wall_group.h"

struct outline {
    bool is_found;
    struct wall_group group;
    struct grid inside;
    struct box box; /* round that */
    struct gaps gaps;
};

/* Makes its masks, in scratch memory. */
bool outline_create(struct context *context, const struct grid *walls, struct outline *outline);

bool outline_find(struct context *context, const struct pieces *pieces, struct outline *outline);

#endif
