/* What a picture shows, in whichever format it is drawn. */
#ifndef MAZED_RENDER_PICTURE_H
#define MAZED_RENDER_PICTURE_H

#include "base/buffer.h"
#include "solve/problem.h"

enum { MAX_DRAWN_SOURCES = 10000 };

struct drawn_route {
    const char *caption; /* may be NULL */
    struct route route;
    const struct illegal_move *fault; /* the move that follows, if that is illegal */
};

struct picture {
    const struct problem *problem; /* solved, with its route, and with the ink's arrivals */
    struct summary summary;
    char headline[96];
    const char *remark;           /* may be NULL */
    struct drawn_route routes[2]; /* each on its own copy of the maze */
    int route_count;
};

/* The problem's answer and its route. */
struct picture picture_of(const struct problem *problem);

void picture_set_headline(struct picture *picture, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* How many arrival times share a band, so that `bands` bands cover them all. */
int64_t band_width(const struct ink_result *inked, int bands);

/* The smallest box round all black cells of the plane. The ends are included. */
struct extent {
    int64_t left;
    int64_t right;
    int64_t bottom;
    int64_t top;
};

struct extent extent_of(const struct points *points, int64_t time);

/* The margin of a page is wall to the searches, but is shown as it was. */
static inline bool shows_wall(const struct maze *maze, struct cell cell)
{
    return !grid_is_floor(&maze->grid, cell) && maze_encloses(maze, cell);
}

/* From 0 for a weight of 1 to `shades` - 1 for the heaviest. */
static inline int weight_shade(const struct maze *maze, struct cell cell, int shades)
{
    const uint32_t above = maze_weight(maze, cell) - 1;
    return above ? 1 + (int)((uint64_t)(above - 1) * (uint64_t)(shades - 1) / (maze->heaviest - 1))
                 : 0;
}

/* How far ink has spread to the left and the right of a source, `apart` rows away from it. It is
 * negative where the ink has not got to that row. */
static inline int64_t plane_reach(const struct ink_query *ink, int64_t apart)
{
    return ink->diagonal && apart <= ink->time ? ink->time : ink->time - apart;
}

/* In rows; that of the maze if it has just one layer. */
static inline int32_t picture_layer_height(const struct picture *picture)
{
    const struct summary *summary = &picture->summary;
    return summary->board ? summary->board->layer_height : summary->maze->grid.rows;
}

/* The goals that get a mark. Very many would hide the maze, so then only the one reached does. */
struct cells picture_goals(const struct picture *picture);

#endif
