#include "read/picture/spots.h"

#include "raster/closing.h"

/* Distances between shades, whose channels go up to 255. */
enum { VIVID = 64, TINTED = 12 };

struct vector {
    int32_t of[COLOUR_CHANNELS];
};

static inline struct vector vector_of(struct colour shade)
{
    return (struct vector){{shade.of[RED], shade.of[GREEN], shade.of[BLUE]}};
}

static inline int64_t dot(struct vector a, struct vector b)
{
    return a.of[RED] * b.of[RED] + a.of[GREEN] * b.of[GREEN] + a.of[BLUE] * b.of[BLUE];
}

/* Whether the shade is further than `distance` from every blend of paper and wall. */
static inline bool is_off_colour(struct vector shade, struct vector wall, int64_t distance)
{
    const int64_t along = dot(shade, wall);
    return (dot(shade, shade) - distance * distance) * dot(wall, wall) > along * along;
}

/* On a map with coloured walls, black is no mark. */
static inline bool is_vivid(struct colour shade, struct vector wall)
{
    return largest_channel(shade) - smallest_channel(shade) >= VIVID / 2 &&
           is_off_colour(vector_of(shade), wall, VIVID);
}

static bool cut_vivid(const struct spot_search *search, struct vector wall, struct box box,
                      struct grid *vivid)
{
    for (struct cell cell = box.first; cell.row <= box.last.row; cell.row++) {
        const struct colour *const shades = flat_field_row(search->field, cell.row);
        if (!shades)
            return false;
        for (cell.col = box.first.col; cell.col <= box.last.col; cell.col++)
            if (is_vivid(shades[cell.col], wall))
                grid_set(vivid, cell, true);
    }
    return true;
}

static bool looks_like_spot(const struct spot_search *search, const struct region *region)
{
    const int32_t extent = box_extent(region->box);
    const int64_t corridor = search->corridor;
    const bool is_speck = extent < corridor / 6 || 12 * region->area < corridor * MIN(corridor, 8);
    return !is_speck && 8 * region->area >= (int64_t)extent * extent &&
           extent <= MAX(4 * search->corridor, box_extent(search->maze) / 20) &&
           4 * extent <= box_extent(search->maze);
}

/* The two largest, if there is little colour beside them. */
static bool choose(struct context *context, const struct spot_search *search,
                   const struct grid *vivid, struct spots *spots)
{
    struct flood flood;
    if (!flood_begin(context, vivid, BY_CORNERS_TOO, &flood))
        return false;
    struct region largest[3] = {0};
    int64_t total = 0;
    for (struct region region; flood_next(&flood, NULL, &region);) {
        total += region.area;
        for (size_t i = 0; i < COUNT_OF(largest); i++) {
            const struct region other = largest[i];
            largest[i] = region.area > other.area ? region : other;
            region = region.area > other.area ? other : region;
        }
    }
    size_t count = largest[0].area > 0;
    count += largest[1].area > 0 && 16 * largest[1].area >= largest[0].area;
    for (size_t i = 0; i < count; i++)
        if (!looks_like_spot(search, &largest[i]))
            count = 0;
    if (count && 3 * largest[count].area <= largest[count - 1].area &&
        total <= 2 * (largest[0].area + largest[1].area)) {
        const bool is_reversed =
            count == 2 && !reads_before(box_centre(largest[0].box), box_centre(largest[1].box));
        for (; spots->count < count; spots->count++)
            spots->items[spots->count].box = largest[spots->count ^ is_reversed].box;
    }
    return !flood.failed;
}

/* The median of each channel, over the pixels of `mask` in some rows of the box. */
static bool find_shade(struct flat_field *field, const struct grid *mask, struct box box,
                       struct vector *shade)
{
    enum { SAMPLED_ROWS = 61 };
    int32_t counts[COLOUR_CHANNELS][UINT8_MAX + 1] = {0};
    int32_t total = 0;
    const int32_t rows = MIN(box_height(box), SAMPLED_ROWS);
    for (int32_t i = 0; i < rows; i++) {
        struct cell cell = {box.first.row + i * box_height(box) / rows, box.first.col};
        const struct colour *const shades = flat_field_row(field, cell.row);
        if (!shades)
            return false;
        for (; cell.col <= box.last.col; cell.col++) {
            total += mask_has(mask, cell);
            for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
                counts[channel][shades[cell.col].of[channel]] += mask_has(mask, cell);
        }
    }
    *shade = (struct vector){0};
    for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
        for (int32_t below = counts[channel][0]; 2 * below < total;)
            below += counts[channel][++shade->of[channel]];
    return true;
}

static bool is_green(struct vector shade, enum polarity polarity)
{
    const int32_t sign = polarity == DARK_WALLS ? -1 : 1;
    return sign * (shade.of[GREEN] - shade.of[RED]) > VIVID / 2 &&
           sign * (shade.of[GREEN] - shade.of[BLUE]) > VIVID / 4;
}

/* A JPEG smears a spot's colour over the walls beside it, but these stay darker than the spot. */
static bool cover(const struct spot_search *search, struct vector wall, const struct grid *vivid,
                  struct spot *spot, struct grid *area)
{
    static const struct vector luma = {{3, 6, 1}};
    struct vector shade;
    if (!find_shade(search->field, vivid, spot->box, &shade))
        return false;
    spot->is_green = is_green(shade, search->field->polarity);

    int64_t tint = TINTED;
    while (is_off_colour(shade, wall, 3 * tint))
        tint++;
    const int64_t spot_darkness = dot(shade, luma);
    const int64_t darkest = MAX((spot_darkness + dot(wall, luma)) / 2, spot_darkness * 21 / 20);
    const int64_t fading = MAX(2 * spot_darkness, 1);
    const struct box box =
        box_overlap(box_grown(spot->box, box_extent(spot->box) / 8 + 2), grid_box(area));
    for (struct cell cell = box.first; cell.row <= box.last.row; cell.row++) {
        const struct colour *const shades = flat_field_row(search->field, cell.row);
        if (!shades)
            return false;
        for (cell.col = box.first.col; cell.col <= box.last.col; cell.col++) {
            const struct vector here = vector_of(shades[cell.col]);
            const int64_t faded = 3 * tint * dot(here, luma) / fading;
            if (is_off_colour(here, wall, MAX(MIN(tint, faded), TINTED / 2)) &&
                dot(here, luma) <= darkest)
                grid_set(area, cell, true);
        }
    }
    return true;
}

bool spots_find(struct context *context, const struct spot_search *search, struct spots *spots)
{
    const struct box box =
        box_overlap(box_grown(search->maze, 2 * search->corridor), grid_box(search->walls));
    struct vector wall;
    struct grid vivid;
    *spots = (struct spots){0};
    if (!find_shade(search->field, search->walls, search->maze, &wall) ||
        !mask_create_like(context, search->walls, &vivid) ||
        !cut_vivid(search, wall, box, &vivid) ||
        !mask_open(context, &vivid, search->corridor / 12) ||
        !choose(context, search, &vivid, spots) ||
        (spots->count && !mask_create_like(context, &vivid, &spots->area)))
        return false;
    for (size_t i = 0; i < spots->count; i++)
        if (!cover(search, wall, &vivid, &spots->items[i], &spots->area))
            return false;
    return true;
}

static bool erase_lines(struct context *context, struct box spot, struct grid *walls)
{
    const struct box near = box_overlap(box_grown(spot, 1), grid_box(walls));
    const struct box bounds = box_grown(spot, box_extent(spot) / 2);
    struct flood survey;
    struct flood eraser;
    if (!flood_begin(context, walls, BY_CORNERS_TOO, &survey) ||
        !flood_begin(context, walls, BY_CORNERS_TOO, &eraser))
        return false;
    for (struct cell cell = near.first; cell.row <= near.last.row; cell.row++) {
        for (cell.col = near.first.col; cell.col <= near.last.col && !survey.failed; cell.col++) {
            const struct region piece = flood_take(&survey, cell, NULL);
            if (piece.area && box_contains(bounds, piece.box.first) &&
                box_contains(bounds, piece.box.last))
                flood_take(&eraser, cell, NULL);
        }
    }
    mask_assign(context, walls, &eraser.dry);
    return !survey.failed && !eraser.failed;
}

bool spots_erase(struct context *context, const struct spots *spots, struct grid *walls)
{
    bool is_erased = true;
    mask_subtract(context, walls, &spots->area);
    for (size_t i = 0; is_erased && i < spots->count; i++) {
        const struct arena outer = scratch_begin(context);
        is_erased = erase_lines(context, spots->items[i].box, walls);
        scratch_end(context, outer);
    }
    return is_erased;
}

bool spots_are_walled_in(const struct spots *spots, const struct grid *walls)
{
    for (size_t i = 0; i < spots->count; i++) {
        const struct box box = spots->items[i].box;
        const struct box ring = box_grown(box, box_extent(box) / 8 + 1);
        const struct cell centre = box_centre(box);
        const struct cell beside[] = {{ring.first.row, centre.col},
                                      {ring.last.row, centre.col},
                                      {centre.row, ring.first.col},
                                      {centre.row, ring.last.col}};
        bool has_way = false;
        for (size_t side = 0; side < COUNT_OF(beside); side++)
            has_way |= grid_contains(walls, beside[side]) && !mask_has(walls, beside[side]);
        if (!has_way)
            return true;
    }
    return false;
}
