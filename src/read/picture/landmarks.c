#include "read/picture/landmarks.h"

#include "read/picture/segmentation.h"

struct scene {
    struct context *context;
    const struct segmentation *segmentation;
    const struct grid *floor;
};

/* The pixel of `mask` in the box that is floor, and nearest to the box's centre. */
static bool find_floor(const struct scene *scene, const struct grid *mask, struct box box,
                       struct opening *end)
{
    const struct cell centre = box_centre(box);
    int64_t nearest = INT64_MAX;
    *end = (struct opening){.span = box};
    box = box_overlap(box, grid_box(mask));
    for (struct cell cell = box.first; cell.row <= box.last.row; cell.row++) {
        for (cell.col = box.first.col; cell.col <= box.last.col && context_spend(scene->context, 3);
             cell.col++) {
            if (mask_has(mask, cell) && grid_is_floor(scene->floor, cell) &&
                squared_distance(cell, centre) < nearest) {
                nearest = squared_distance(cell, centre);
                end->cell = cell;
            }
        }
    }
    return nearest < INT64_MAX;
}

static bool is_near(const struct scene *scene, struct box box, struct cell cell)
{
    return box_contains(box_grown(box, 2 * scene->segmentation->corridor), cell);
}

/* In tenths of a pixel, by eight rays. */
static int32_t clearance_at(const struct scene *scene, struct cell cell)
{
    const struct grid *walls = &scene->segmentation->outline.group.walls;
    int32_t least = 30 * scene->segmentation->corridor;
    for (enum direction direction = UP; direction <= DOWN_RIGHT; direction++) {
        const int32_t step = is_diagonal(direction) ? 14 : 10;
        int32_t reach = 0;
        for (struct cell at = cell; reach < least && grid_contains(walls, at) &&
                                    !mask_has(walls, at) && context_spend(scene->context, 3);
             at = cell_move(at, direction, 1))
            reach += step;
        least = MIN(least, reach);
    }
    return least;
}

/* A triangle's is not the centre of its box. */
static struct cell centre_of_mass(const struct scene *scene, const struct outline *outline)
{
    int64_t area = 0;
    int64_t rows = 0;
    int64_t cols = 0;
    for (struct span all = {outline->box.first.row, 0, outline->inside.cols};
         all.row <= outline->box.last.row && context_spend(scene->context, (size_t)all.end / 8 + 9);
         all.row++) {
        const int64_t width = mask_count_span(&outline->inside, all);
        area += width;
        rows += width * all.row;
        cols += width * (mask_find(&outline->inside, all, true) + width / 2);
    }
    return (struct cell){(int32_t)(rows / MAX(area, 1)), (int32_t)(cols / MAX(area, 1))};
}

/* Room at the centre that is wider than a crossing of corridors. */
static bool find_chamber(const struct scene *scene, struct opening *chamber)
{
    enum { PROBES = 16 };
    const struct segmentation *segmentation = scene->segmentation;
    const struct cell centre = centre_of_mass(scene, &segmentation->outline);
    const int32_t range = MAX(segmentation->corridor, box_extent(segmentation->outline.box) / 25);
    struct cell best = centre;
    int32_t widest = clearance_at(scene, centre);
    for (int32_t down = -PROBES; down <= PROBES; down++) {
        for (int32_t across = -PROBES; across <= PROBES; across++) {
            const struct cell cell = {centre.row + down * range / PROBES,
                                      centre.col + across * range / PROBES};
            const int32_t clearance = clearance_at(scene, cell);
            best = clearance > widest ? cell : best;
            widest = MAX(widest, clearance);
        }
    }

    /* The rays may have passed by the tips of walls. */
    const int32_t radius = segmentation->corridor * 4 / 5;
    struct cell wall;
    const bool is_narrow =
        mask_find_nearest(scene->context, &segmentation->outline.group.walls,
                          box_grown((struct box){best, best}, radius), best, &wall) &&
        squared_distance(wall, best) <= (int64_t)radius * radius;
    return !is_narrow && box_extent(segmentation->outline.box) >= 8 * segmentation->corridor &&
           segmentation->outline.gaps.cohesion >= 0.9 &&
           segmentation->outline.gaps.main.count == 1 &&
           2 * (widest - 5) >= 15 * segmentation->corridor &&
           find_floor(scene, &segmentation->outline.inside,
                      box_grown((struct box){best, best}, widest / 10), chamber);
}

static const char *find_ends(const struct scene *scene, struct landmarks *landmarks)
{
    const struct openings *openings = &landmarks->openings;
    struct opening *const ends = landmarks->ends;
    const struct spots *spots = &scene->segmentation->spots;
    struct opening marked[2];
    size_t placed = 0;
    while (placed < spots->count &&
           find_floor(scene, &spots->area, spots->items[placed].box, &marked[placed]))
        placed++;
    if (placed == 2 && !cell_equal(marked[0].cell, marked[1].cell)) {
        const bool is_reversed = spots->items[1].is_green && !spots->items[0].is_green;
        ends[0] = marked[is_reversed];
        ends[1] = marked[!is_reversed];
        landmarks->has_marked_end = true;
        return "The picture has two coloured spots";
    }
    memcpy(ends, openings->first, 2 * sizeof *ends);
    if (openings->has_open_corner || openings->count != 1)
        return openings->count == 2 && !openings->has_open_corner ? TWO_GAPS : NULL;

    if (spots->count == 1 && placed && !is_near(scene, marked[0].span, ends[0].cell)) {
        ends[spots->items[0].is_green] = openings->first[0];
        ends[!spots->items[0].is_green] = marked[0];
        landmarks->has_marked_end = true;
        return "The picture has one opening and one coloured spot";
    }
    return find_chamber(scene, &ends[1]) ? "The maze has one opening and a chamber at its centre"
                                         : NULL;
}

void landmarks_find(struct context *context, const struct segmentation *segmentation,
                    const struct grid *floor, struct landmarks *landmarks)
{
    *landmarks = (struct landmarks){.has_outline = segmentation->outline.is_found,
                                    .spot_count = segmentation->spots.count,
                                    .spot = box_centre(segmentation->spots.items[0].box)};
    if (segmentation->outline.is_found)
        landmarks->openings = *gaps_openings(&segmentation->outline.gaps);
    landmarks->evidence = find_ends(&(struct scene){context, segmentation, floor}, landmarks);
    for (size_t i = 0; landmarks->evidence && i < COUNT_OF(landmarks->ends); i++)
        landmarks->ends[i].span = box_grown(landmarks->ends[i].span, segmentation->corridor / 2);
}
