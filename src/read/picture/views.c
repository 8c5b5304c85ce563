#include "read/picture/views.h"

#include <math.h>

#include "read/picture/cuts.h"
#include "read/picture/frame.h"
#include "read/picture/sheet.h"
#include "read/picture/widths.h"

enum likelihood { RULED_OUT, UNLIKELY, POSSIBLE, LIKELY, CERTAIN };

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
        return share < 0.001 ? CERTAIN : POSSIBLE;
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

/* The first is what a picture is taken for if no view shows a maze. */
enum way { PLAIN, ON_SHEET, INVERTED };

struct chooser {
    struct image_reader *reader;
    struct segmentation plain; /* just cut */
    enum likelihood of_light_walls;
    enum way way;
    struct candidate best;
    bool has_light_contrast;
};

static bool is_worth_a_look(const struct chooser *chooser, enum way way)
{
    const struct candidate *best = &chooser->best;
    if (way == ON_SHEET) /* what lies round it may have closed the openings */
        return !segmentation_is_exact(&chooser->plain) &&
               chooser->plain.view.polarity == DARK_WALLS &&
               (best->has_doubt || best->seen.outline.gaps.main.count != 2);
    if (way == INVERTED && chooser->of_light_walls <= UNLIKELY)
        return chooser->of_light_walls && best->seen.spots.count == 2 && !shows_maze(best);
    return best->has_doubt;
}

static bool may_be_taken(const struct chooser *chooser, enum way way, const struct candidate *other)
{
    if (way == ON_SHEET && !chooser->best.has_doubt)
        return shows_maze(other) && (outline_is_settled(&other->seen.outline) ||
                                     other->seen.spots.count > chooser->best.seen.spots.count);
    if (way != INVERTED || chooser->of_light_walls == LIKELY)
        return way == PLAIN || shows_maze(other);
    return !other->has_doubt &&
           (chooser->of_light_walls == POSSIBLE || other->seen.spots.count == 2);
}

/* Clutter makes a long maze of the whole picture, so any other view that shows one comes first. */
static double rank_of(const struct candidate *candidate, enum way way)
{
    return candidate->merit + (way == PLAIN ? 0 : 0.3) + (candidate->has_doubt ? 0 : 0.5);
}

static bool look(struct chooser *chooser, enum way way)
{
    struct image_reader *reader = chooser->reader;
    struct context *context = reader->context;
    struct candidate other = {chooser->plain, .merit = 0};
    struct view view = chooser->plain.view;
    if (way == INVERTED)
        view.polarity = LIGHT_WALLS;
    if (way == ON_SHEET) {
        reader = arena_take(&context->scratch, 1, sizeof *reader);
        if (!reader || !sheet_find(&chooser->plain.field, reader))
            return false;
        if (!reader->sheet.bits)
            return true;
    }
    if ((way != PLAIN && !segmentation_begin(reader, view, &other.seen)) ||
        !cuts_choose(context, way == INVERTED && chooser->of_light_walls < LIKELY, &other))
        return false;
    chooser->has_light_contrast |= way == INVERTED && contrast_is_visible(&other.seen.contrast);
    if (may_be_taken(chooser, way, &other) &&
        rank_of(&other, way) >= rank_of(&chooser->best, chooser->way)) {
        chooser->best = other;
        chooser->way = way;
    }
    return true;
}

bool views_choose(struct image_reader *reader, const struct view *settled, bool knows_polarity,
                  struct segmentation *chosen, bool *is_doubtful)
{
    static const enum way orders[][3] = {{PLAIN, ON_SHEET, INVERTED}, {INVERTED, PLAIN, ON_SHEET}};
    struct chooser chooser = {reader, .best = {.merit = -INFINITY, .has_doubt = true}};
    if (!segmentation_begin(reader, *settled, &chooser.plain))
        return false;
    if (!knows_polarity)
        chooser.of_light_walls = likelihood_of_light_walls(reader->context, &chooser.plain);
    if (chooser.of_light_walls == CERTAIN) {
        chooser.of_light_walls = RULED_OUT; /* as another view than the plain one */
        if (!segmentation_begin(reader, (struct view){LIGHT_WALLS, .ends = settled->ends},
                                &chooser.plain))
            return false;
    }
    const enum way *const order = orders[chooser.of_light_walls == LIKELY];
    for (const enum way *way = order; way < order + COUNT_OF(*orders); way++)
        if (is_worth_a_look(&chooser, *way) && !look(&chooser, *way))
            return false;
    *chosen = chooser.best.seen;
    *is_doubtful =
        chooser.of_light_walls == LIKELY && chooser.way == PLAIN && chooser.has_light_contrast;
    return true;
}
