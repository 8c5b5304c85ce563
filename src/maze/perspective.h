/* How a flat sheet appears in a photo: a projective map from places on it to pixels. */
#ifndef MAZED_MAZE_PERSPECTIVE_H
#define MAZED_MAZE_PERSPECTIVE_H

#include <math.h>

#include "maze/cell.h"

/* A place between pixels, whose centres are the whole numbers. */
struct vector {
    double row;
    double col;
};

/* Each is a + b * row + c * col, and the pixel is the first two divided by the third. */
struct perspective {
    double row[3];
    double col[3];
    double depth[3];
};

enum corner { TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT, CORNER_COUNT };

/* It takes the sheet from 0 to `size` to these corners, which must be convex. */
struct perspective perspective_of(const struct vector corners[CORNER_COUNT], struct vector size);

static inline struct vector vector_minus(struct vector end, struct vector origin)
{
    return (struct vector){end.row - origin.row, end.col - origin.col};
}

/* It is positive if `b` is turned clockwise from `a`. */
static inline double vector_cross(struct vector a, struct vector b)
{
    return a.col * b.row - a.row * b.col;
}

static inline double vector_length(struct vector offset)
{
    return sqrt(offset.row * offset.row + offset.col * offset.col);
}

/* For a place on the sheet, or near it. What lies above or left of the picture gives -1. */
static inline struct cell perspective_pixel(const struct perspective *view, struct vector at)
{
    const double scale = 1 / (view->depth[0] + view->depth[1] * at.row + view->depth[2] * at.col);
    const double row = scale * (view->row[0] + view->row[1] * at.row + view->row[2] * at.col);
    const double col = scale * (view->col[0] + view->col[1] * at.row + view->col[2] * at.col);
    const bool is_in_range = row > -1 && row < INT32_MAX / 2.0 && col > -1 && col < INT32_MAX / 2.0;
    return is_in_range ? (struct cell){(int32_t)(row + 0.5), (int32_t)(col + 0.5)}
                       : (struct cell){-1, -1};
}

/* The floor from one line of a lattice to the next, without its end. */
struct room_span {
    int32_t first;
    int32_t end;
};

/* Where the rooms of a maze lie in the picture that it was read from. */
struct room_places {
    struct cell picture_size;
    struct perspective view;
    const struct room_span *rows; /* on the sheet */
    const struct room_span *cols;
};

static inline struct cell room_pixel(const struct room_places *places, struct cell room)
{
    const struct room_span row = places->rows[room.row];
    const struct room_span col = places->cols[room.col];
    return perspective_pixel(&places->view, (struct vector){(row.first + row.end - 1) / 2.0,
                                                            (col.first + col.end - 1) / 2.0});
}

#endif
