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

static bool is_light_better(struct context *context, enum likelihood likelihood,
                            const struct segmentation *light, const struct segmentation *dark)
{
    if (likelihood == LIKELY)
        return segmentation_shows_maze(light) || dark->field.is_see_through;
    /* Or else a large obstacle would become a room, and the floor round it a wall. */
    const struct gaps *gaps = &light->outline.gaps;
    const bool is_room = !gaps->all.count && !light->spots.count &&
                         gaps->floor < (int64_t)16 * light->corridor * light->corridor;
    return leaves_no_doubt(context, light) && !is_room &&
           (likelihood == POSSIBLE || light->spots.count == 2);
}

bool segmentation_of_better_polarity(struct image_reader *reader, struct segmentation *segmentation,
                                     bool *is_doubtful)
{
    struct context *context = reader->context;
    if (!segmentation_begin(reader, DARK_WALLS, (struct optional_int){0}, segmentation))
        return false;
    const enum likelihood likelihood = likelihood_of_light_walls(context, segmentation);
    if (likelihood != LIKELY && !segmentation_finish(context, segmentation))
        return false;
    if ((likelihood == UNLIKELY &&
         (segmentation->spots.count < 2 || segmentation_shows_maze(segmentation))) ||
        (likelihood == POSSIBLE && leaves_no_doubt(context, segmentation)))
        return true;

    struct segmentation light;
    if (!segmentation_begin(reader, LIGHT_WALLS, (struct optional_int){0}, &light) ||
        !segmentation_finish(context, &light))
        return false;
    if (is_light_better(context, likelihood, &light, segmentation)) {
        *segmentation = light;
        return true;
    }
    *is_doubtful = likelihood == LIKELY && contrast_is_visible(&light.contrast);
    return likelihood != LIKELY || segmentation_finish(context, segmentation);
}
