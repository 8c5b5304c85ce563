#include "read/picture/polarity.h"

#include "read/picture/frame.h"
#include "read/picture/widths.h"

enum likelihood { UNLIKELY, POSSIBLE, LIKELY };

/* Whether the dark all round is wider than a wall would be. */
static bool has_dark_margin(struct context *context, const struct grid *dark, int32_t width)
{
    const int32_t depth = width + width / 2 + 1;
    const struct box within = box_grown(grid_box(dark), -depth);
    if (2 * depth >= MIN(dark->rows, dark->cols))
        return false;
    const int64_t in_margin = grid_count_floor(context, dark) - count_walls(context, dark, within);
    return 20 * in_margin > 19 * (grid_area(dark) - box_area(within));
}

/* Paper is most of a picture, its rim included, and wider than the walls on it. */
static enum likelihood likelihood_of_light_walls(struct context *context,
                                                 const struct segmentation *segmentation)
{
    const struct grid *dark = &segmentation->walls;
    const double share = (double)grid_count_floor(context, dark) / (double)grid_area(dark);
    if (segmentation->field.is_see_through)
        return share < 0.001 ? LIKELY : POSSIBLE;
    if (share < 0.4)
        return segmentation->field.has_shadow ? POSSIBLE : UNLIKELY;
    const int32_t dark_width = wall_width(context, dark, grid_box(dark));
    const int32_t light_width = corridor_width(context, dark, grid_box(dark));
    const bool is_wider = share > 0.95 || 3 * dark_width > 4 * light_width;
    if (wall_share_of_edge(context, dark, grid_box(dark)) > 0.75 &&
        (is_wider || has_dark_margin(context, dark, dark_width)))
        return LIKELY;
    return is_wider || light_width > 2 ? POSSIBLE : UNLIKELY;
}

static bool leaves_no_doubt(struct context *context, const struct segmentation *segmentation)
{
    const struct gaps *gaps = &segmentation->outline.gaps;
    return segmentation_shows_maze(segmentation) && gaps->cohesion >= 0.9 &&
           gaps->wall_share >= 0.8 && gaps->all.count <= 2 && gaps->main.count == gaps->all.count &&
           2 * wall_width(context, &segmentation->walls, segmentation->outline.box) <=
               3 * segmentation->corridor;
}

static bool segment_light_walls(struct image_reader *reader, struct segmentation *light)
{
    return segmentation_begin(reader, LIGHT_WALLS, (struct optional_int){0}, light) &&
           segmentation_finish(reader->context, light);
}

/* If light walls are taken, a large obstacle becomes a room, and the floor round it a wall. */
static bool is_bare_room(const struct segmentation *light)
{
    enum { MOST_FLOOR = 16 /* squares of a corridor's width */ };
    const struct gaps *gaps = &light->outline.gaps;
    return !gaps->all.count && !light->spots.count &&
           gaps->floor < (int64_t)MOST_FLOOR * light->corridor * light->corridor;
}

/* In each of the next two, *chosen begins as the dark walls, just cut. */

static bool try_light_first(struct image_reader *reader, struct segmentation *chosen,
                            bool *is_doubtful)
{
    struct segmentation light;
    if (!segment_light_walls(reader, &light))
        return false;
    if (segmentation_shows_maze(&light) || chosen->field.is_see_through) {
        *chosen = light;
        return true;
    }
    *is_doubtful = contrast_is_visible(&light.contrast);
    return segmentation_finish(reader->context, chosen);
}

/* Where light walls are unlikely, only two spots that the dark ones do not explain speak for them.
 */
static bool try_dark_first(struct image_reader *reader, enum likelihood likelihood,
                           struct segmentation *chosen)
{
    struct context *context = reader->context;
    if (!segmentation_finish(context, chosen))
        return false;
    if (likelihood == POSSIBLE && leaves_no_doubt(context, chosen))
        return true;
    if (likelihood == UNLIKELY && (chosen->spots.count < 2 || segmentation_shows_maze(chosen)))
        return true;

    struct segmentation light;
    if (!segment_light_walls(reader, &light))
        return false;
    const bool has_evidence = likelihood == POSSIBLE || light.spots.count == 2;
    if (has_evidence && leaves_no_doubt(context, &light) && !is_bare_room(&light))
        *chosen = light;
    return true;
}

bool segmentation_of_better_polarity(struct image_reader *reader, struct segmentation *segmentation,
                                     bool *is_doubtful)
{
    if (!segmentation_begin(reader, DARK_WALLS, (struct optional_int){0}, segmentation))
        return false;
    const enum likelihood likelihood = likelihood_of_light_walls(reader->context, segmentation);
    return likelihood == LIKELY ? try_light_first(reader, segmentation, is_doubtful)
                                : try_dark_first(reader, likelihood, segmentation);
}
