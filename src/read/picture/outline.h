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

    /* How much it looks like a whole maze, and like nothing more. It is infinite for a drawing that
     * is nothing but a maze, whose floor is not looked into. */
    double merit;
};

/* Makes its masks, in scratch memory. */
bool outline_create(struct context *context, const struct grid *walls, struct outline *outline);

bool outline_find(struct context *context, const struct pieces *pieces, struct outline *outline);

static inline bool outline_is_settled(const struct outline *outline)
{
    return outline->is_found && outline->gaps.main.count == 2 && outline->gaps.all.count == 2;
}

/* The opening just outside which `cell` lies, or NULL. */
const struct opening *outline_opening_beside(const struct outline *outline, int32_t corridor,
                                             struct cell cell);

#endif
