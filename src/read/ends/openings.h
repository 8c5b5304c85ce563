/* The gaps in the outer wall of a maze. */
#ifndef MAZED_READ_ENDS_OPENINGS_H
#define MAZED_READ_ENDS_OPENINGS_H

#include "read/read.h"

enum { NAMED_OPENINGS = 4 };

struct openings {
    size_t count;
    bool has_open_corner;
    struct opening {
        struct cell cell; /* the middle of the gap; in a line drawing, the room behind it */
        struct box span;
    } first[NAMED_OPENINGS]; /* in reading order */
};

struct openings openings_find(struct context *context, const struct maze *maze);

/* The floor on the edge of the maze, or the rooms that have a gap, all but `start`. */
bool exits_find(struct context *context, const struct maze *maze, struct cell start,
                struct cells *exits);

#endif
