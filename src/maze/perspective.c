#include "maze/perspective.h"

/* The depths of the top right and the bottom left corner follow from where the fourth lies. */
struct perspective perspective_of(const struct vector corners[CORNER_COUNT], struct vector size)
{
    const struct vector origin = corners[TOP_LEFT];
    const struct vector right = corners[TOP_RIGHT];
    const struct vector below = corners[BOTTOM_LEFT];
    const struct vector to_origin = vector_minus(origin, corners[BOTTOM_RIGHT]);
    const struct vector to_right = vector_minus(right, corners[BOTTOM_RIGHT]);
    const struct vector to_below = vector_minus(below, corners[BOTTOM_RIGHT]);
    const double area = vector_cross(to_right, to_below);
    const double right_depth = vector_cross(to_origin, to_below) / area;
    const double below_depth = vector_cross(to_right, to_origin) / area;
    return (struct perspective){
        .row = {origin.row, (below_depth * below.row - origin.row) / size.row,
                (right_depth * right.row - origin.row) / size.col},
        .col = {origin.col, (below_depth * below.col - origin.col) / size.row,
                (right_depth * right.col - origin.col) / size.col},
        .depth = {1, (below_depth - 1) / size.row, (right_depth - 1) / size.col}};
}
