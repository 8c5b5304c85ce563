/* Each side is the line on which most of the outline's edge lies, among those that face its way. So
 * an arrow, a rounded corner or an opening in a corner does not move it. */
#include "read/picture/rooms/corners.h"

#include "base/random.h"

enum { MOST_POINTS = 512, TRIED_LINES = 4096 };

struct edge {
    struct context *context;
    int32_t count;
    struct vector points[MOST_POINTS];
    struct vector centre;
    double tolerance; /* how far from its side a point may lie */
};

struct side {
    struct vector point;
    struct vector along; /* of length 1, and clockwise round the outline */
};

static bool sample_edge(const struct grid *inside, struct edge *edge)
{
    struct grid mask;
    if (!mask_edge(edge->context, inside, &mask))
        return false;
    const int64_t all = grid_count_floor(edge->context, &mask);
    struct random random = {0};
    struct cell cell = {0};
    for (int64_t left = all; left > 0 && mask_next(edge->context, &mask, &cell); cell.col++)
        if (random_between(&random, 1, (int32_t)left--) <= MOST_POINTS - edge->count)
            edge->points[edge->count++] = (struct vector){cell.row, cell.col};
    return edge->count > 0;
}

static double distance_from(struct side side, struct vector point)
{
    return vector_cross(side.along, vector_minus(point, side.point));
}

/* The line through the points near `side` by least squares, and how many they are. */
static int32_t refit(const struct edge *edge, struct side *side)
{
    const struct vector across = {side->along.col, -side->along.row};
    int32_t count = 0;
    double sum_x = 0;
    double sum_y = 0;
    double sum_xx = 0;
    double sum_xy = 0;
    for (int32_t i = 0; i < edge->count; i++) {
        const double y = distance_from(*side, edge->points[i]);
        if (fabs(y) > edge->tolerance)
            continue;
        const double x = vector_cross(vector_minus(edge->points[i], side->point), across);
        count++;
        sum_x += x;
        sum_y += y;
        sum_xx += x * x;
        sum_xy += x * y;
    }
    const double spread = count * sum_xx - sum_x * sum_x;
    if (spread < 1)
        return 0;
    const double slope = (count * sum_xy - sum_x * sum_y) / spread;
    const double offset = (sum_y - slope * sum_x) / count;
    const double length = sqrt(1 + slope * slope);
    *side = (struct side){
        {side->point.row + offset * across.row, side->point.col + offset * across.col},
        {(side->along.row + slope * across.row) / length,
         (side->along.col + slope * across.col) / length}};
    return count;
}

/* Of the sides that run within 45 degrees of `way`, or of all if that is 0. */
static struct side best_side(const struct edge *edge, struct vector way)
{
    struct side best = {0};
    int32_t most = 0;
    struct random random = {0};
    for (int i = 0; i < TRIED_LINES && context_spend(edge->context, (size_t)2 * MOST_POINTS); i++) {
        const struct vector one = edge->points[random_between(&random, 0, edge->count - 1)];
        const struct vector offset =
            vector_minus(edge->points[random_between(&random, 0, edge->count - 1)], one);
        const double length = vector_length(offset);
        if (length <= 2 * edge->tolerance)
            continue;
        struct side side = {one, {offset.row / length, offset.col / length}};
        if (distance_from(side, edge->centre) <= edge->tolerance ||
            side.along.row * way.row + side.along.col * way.col <
                fabs(vector_cross(side.along, way)))
            continue;
        const int32_t count = refit(edge, &side);
        best = count > most ? side : best;
        most = MAX(most, count);
    }
    refit(edge, &best);
    return best;
}

static struct vector turned_clockwise(struct vector way)
{
    return (struct vector){way.col, -way.row};
}

static bool meet_sides(const struct edge *edge, struct box near,
                       struct vector corners[CORNER_COUNT])
{
    struct vector way = best_side(edge, (struct vector){0}).along;
    while (way.col < fabs(way.row))
        way = turned_clockwise(way);
    struct side sides[CORNER_COUNT]; /* each begins at that corner */
    for (enum corner corner = TOP_LEFT; corner < CORNER_COUNT; corner++) {
        sides[corner] = best_side(edge, way);
        way = turned_clockwise(way);
    }
    for (enum corner corner = TOP_LEFT; corner < CORNER_COUNT; corner++) {
        const struct side before = sides[(corner + CORNER_COUNT - 1) % CORNER_COUNT];
        const struct side side = sides[corner];
        const double sine = vector_cross(before.along, side.along);
        if (sine < 0.5)
            return false;
        const double reach = -distance_from(before, side.point) / sine;
        corners[corner] = (struct vector){side.point.row + reach * side.along.row,
                                          side.point.col + reach * side.along.col};
        if (!box_contains(
                near, (struct cell){(int32_t)corners[corner].row, (int32_t)corners[corner].col}))
            return false;
        for (enum corner other = TOP_LEFT; other < CORNER_COUNT; other++)
            if (distance_from(sides[other], corners[corner]) < -0.5)
                return false;
    }
    return true;
}

bool corners_find(struct context *context, const struct grid *inside, int32_t corridor,
                  struct vector corners[CORNER_COUNT])
{
    const struct box box = mask_box(context, inside);
    corners[TOP_LEFT] = (struct vector){box.first.row, box.first.col};
    corners[TOP_RIGHT] = (struct vector){box.first.row, box.last.col};
    corners[BOTTOM_RIGHT] = (struct vector){box.last.row, box.last.col};
    corners[BOTTOM_LEFT] = (struct vector){box.last.row, box.first.col};
    if (grid_count_floor(context, inside) == box_area(box))
        return MIN(box_height(box), box_width(box)) > 1;

    const struct cell centre = box_centre(box);
    struct edge edge = {context, .centre = {centre.row, centre.col},
                        .tolerance = 0.9 + box_extent(box) / 400.0};
    return sample_edge(inside, &edge) && meet_sides(&edge, box_grown(box, 2 * corridor), corners);
}
