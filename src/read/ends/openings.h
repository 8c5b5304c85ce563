/* The gaps in the outer wall of a maze. */
#ifndef MAZED_READ_ENDS_OPENINGS_H
#define MAZED_READ_ENDS_OPENINGS_H

#include "read/read.h"

#define TWO_GAPS "The outer wall has two gaps"

enum { LISTED_OPENINGS = 32 };

struct openings {
    size_t count;
    bool has_open_corner;
    struct opening {
        struct cell cell; /* the middle of the gap; in a line drawing, the room behind it */
        struct box span;
    } first[LISTED_OPENINGS]; /* in reading order */
};

void openings_add(struct openings *openings, struct opening opening);

/* NULL if there is none, or if not all are listed. */
const struct opening *openings_nearest(const struct openings *openings, struct cell cell);

/* Adds the gaps on the sides of `box`, in a mask of walls. */
void openings_scan(struct context *context, const struct grid *walls, struct box box,
                   struct openings *openings);

/* For a maze of cells or of rooms. */
void openings_find(struct context *context, const struct maze *maze, struct openings *openings);

/* The floor on the edge of each layer, or the rooms that have a gap, all but `excepted`. */
bool exits_find(struct context *context, const struct maze *maze, int32_t layers,
                struct cell excepted, struct cells *exits);

#endif
