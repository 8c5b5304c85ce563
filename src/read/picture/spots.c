#include "read/picture/spots.h"

#include "raster/closing.h"

/* The kinds of spot, in the order in which they are looked for. A dark or pale one is faint. A thin
 * one is a letter, a stroke or a single pixel. */
enum hue { VIVID, FAINT, THIN, HUE_COUNT };

/* Distances between shades, whose channels go up to 255. No noise is glaring. */
static const int least_distances[HUE_COUNT] = {[VIVID] = 64, [FAINT] = 16, [THIN] = 48};
enum { GLARING = 128, LEAST_CHROMA = 20, TINTED = 12 };

struct shade {
    int32_t of[COLOUR_CHANNELS];
};

static inline struct shade shade_of(struct colour shade)
{
    return (struct shade){{shade.of[RED], shade.of[GREEN], shade.of[BLUE]}};
}

static inline int64_t dot(struct shade a, struct shade b)
{
    return a.of[RED] * b.of[RED] + a.of[GREEN] * b.of[GREEN] + a.of[BLUE] * b.of[BLUE];
}

/* Whether the shade is further than `distance` from every blend of paper and wall. */
static inline bool is_off_colour(struct shade shade, struct shade wall, int64_t distance)
{
    const int64_t along = dot(shade, wall);
    return (dot(shade, shade) - distance * distance) * dot(wall, wall) > along * along;
}

struct hues {
    struct shade wall;
    struct grid masks[HUE_COUNT];
};

/* On a map with coloured walls, black is no mark. */
static bool cut_hues(const struct spot_search *search, struct box box, struct hues *hues)
{
    for (struct cell cell = box.first; cell.row <= box.last.row; cell.row++) {
        const struct colour *const shades = flat_field_row(search->field, cell.row);
        if (!shades)
            return false;
        for (cell.col = box.first.col; cell.col <= box.last.col; cell.col++) {
            const struct colour shade = shades[cell.col];
            if (largest_channel(shade) - smallest_channel(shade) < LEAST_CHROMA)
                continue;
            for (enum hue hue = VIVID; hue < HUE_COUNT; hue++)
                if (is_off_colour(shade_of(shade), hues->wall, least_distances[hue]))
                    grid_set(&hues->masks[hue], cell, true);
        }
    }
    return true;
}

/* The median of each channel, over the pixels of `mask` in some rows of the box. */
static bool find_shade(struct flat_field *field, const struct grid *mask, struct box box,
                       struct shade *shade)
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
    *shade = (struct shade){0};
    for (int channel = 0; channel < COLOUR_CHANNELS; channel++)
        for (int32_t below = counts[channel][0]; 2 * below < total;)
            below += counts[channel][++shade->of[channel]];
    return true;
}

static bool is_small(const struct spot_search *search, const struct region *region)
{
    const int32_t extent = box_extent(region->box);
    return extent <= MAX(4 * search->corridor, box_extent(search->maze) / 20) &&
           4 * extent <= box_extent(search->maze);
}

static bool looks_like_spot(const struct spot_search *search, const struct hues *hues, enum hue hue,
                            const struct region *region)
{
    const int32_t extent = box_extent(region->box);
    const int64_t corridor = search->corridor;
    const bool is_speck = extent < corridor / 6 || 12 * region->area < corridor * MIN(corridor, 8);
    struct shade shade;
    if (hue != THIN)
        return is_small(search, region) && !is_speck &&
               8 * region->area >= (int64_t)extent * extent;
    return is_small(search, region) && extent <= 3 * corridor &&
           (!is_speck || (find_shade(search->field, &hues->masks[hue], region->box, &shade) &&
                          is_off_colour(shade, hues->wall, GLARING)));
}

/* The two largest, if there is little colour beside them. */
static bool choose(struct context *context, const struct spot_search *search,
                   const struct hues *hues, enum hue hue, struct spots *spots, bool *is_colourful)
{
    struct flood flood;
    if (!flood_begin(context, &hues->masks[hue], BY_CORNERS_TOO, &flood))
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
    count += largest[1].area > 0 && (16 * largest[1].area >= largest[0].area || hue == THIN);
    for (size_t i = 0; i < count; i++)
        if (!looks_like_spot(search, hues, hue, &largest[i]))
            count = 0;
    const bool stand_out = count && 3 * largest[count].area <= largest[count - 1].area &&
                           total <= 2 * (largest[0].area + largest[1].area);
    *is_colourful |=
        hue == VIVID && !stand_out && total > (int64_t)search->corridor * search->corridor / 4;
    const int32_t apart = hue == VIVID ? search->corridor / 8 : search->corridor;
    const bool is_one_broken =
        count == 2 && box_meets(box_grown(largest[0].box, apart), largest[1].box);
    if (stand_out && !is_one_broken && (hue == VIVID || count == 2)) {
        const bool is_reversed =
            count == 2 && !reads_before(box_centre(largest[0].box), box_centre(largest[1].box));
        for (spots->count = 0; spots->count < count; spots->count++)
            spots->items[spots->count].box = largest[spots->count ^ is_reversed].box;
    }
    return !flood.failed;
}

static bool is_green(struct shade shade, enum polarity polarity)
{
    const int32_t sign = polarity == DARK_WALLS ? -1 : 1;
    return sign * (shade.of[GREEN] - shade.of[RED]) > LEAST_CHROMA &&
           sign * (shade.of[GREEN] - shade.of[BLUE]) > LEAST_CHROMA / 2;
}

/* A JPEG smears a spot's colour over the walls beside it, but these stay darker than the spot. */
static bool cover(const struct spot_search *search, const struct hues *hues, enum hue hue,
                  struct spot *spot, struct grid *area)
{
    static const struct shade luma = {{3, 6, 1}};
    const struct shade wall = hues->wall;
    struct shade shade;
    if (!find_shade(search->field, &hues->masks[hue], spot->box, &shade))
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
            const struct shade here = shade_of(shades[cell.col]);
            const int64_t faded = 3 * tint * dot(here, luma) / fading;
            if (is_off_colour(here, wall, MAX(MIN(tint, faded), TINTED / 2)) &&
                dot(here, luma) <= darkest)
                grid_set(area, cell, true);
        }
    }
    return true;
}

static bool cover_given_end(struct context *context, const struct spot_search *search,
                            const struct hues *hues, struct cell end, struct grid *area)
{
    enum hue hue = VIVID;
    while (hue < HUE_COUNT && !mask_has(&hues->masks[hue], end))
        hue++;
    struct flood flood;
    if (hue == HUE_COUNT || !flood_begin(context, &hues->masks[hue], BY_CORNERS_TOO, &flood))
        return hue == HUE_COUNT;
    const struct region region = flood_take(&flood, end, NULL);
    return !flood.failed && (!is_small(search, &region) ||
                             cover(search, hues, hue, &(struct spot){region.box, false}, area));
}

static bool find_hues(struct context *context, const struct spot_search *search, struct hues *hues)
{
    const struct box box =
        box_overlap(box_grown(search->maze, 2 * search->corridor), grid_box(search->walls));
    for (enum hue hue = VIVID; hue < HUE_COUNT; hue++)
        if (!mask_create_like(context, search->walls, &hues->masks[hue]))
            return false;
    return find_shade(search->field, search->walls, search->maze, &hues->wall) &&
           cut_hues(search, box, hues) &&
           mask_open(context, &hues->masks[VIVID], search->corridor / 12) &&
           mask_open(context, &hues->masks[FAINT], search->corridor / 6);
}

bool spots_find(struct context *context, const struct spot_search *search, struct spots *spots)
{
    struct hues hues;
    *spots = (struct spots){0};
    if (!find_hues(context, search, &hues))
        return false;
    enum hue found = VIVID;
    bool is_colourful = false;
    for (enum hue hue = VIVID; hue < HUE_COUNT && spots->count < 2; hue++) {
        if (!(hue == FAINT && is_colourful) &&
            !choose(context, search, &hues, hue, spots, &is_colourful))
            return false;
        found = spots->count == 2 ? hue : found;
    }
    struct grid area;
    if (!spots->count && !search->ends->count)
        return true;
    if (!mask_create_like(context, search->walls, &area))
        return false;
    for (size_t i = 0; i < spots->count; i++)
        if (!cover(search, &hues, found, &spots->items[i], &area))
            return false;
    for (size_t i = 0; i < search->ends->count; i++)
        if (!cover_given_end(context, search, &hues, search->ends->items[i], &area))
            return false;
    if (mask_next(context, &area, &(struct cell){0}))
        spots->area = area;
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
            if (piece.area && box_covers(bounds, piece.box))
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

bool spots_touch(struct context *context, const struct spots *spots, struct cell cell,
                 int32_t reach)
{
    return spots->area.bits &&
           mask_find_nearest(context, &spots->area, box_grown((struct box){cell, cell}, reach),
                             cell, &cell);
}
