#include "read/picture/picture.h"

#include "read/picture/frame.h"
#include "read/picture/landmarks.h"
#include "read/picture/robot_map.h"
#include "read/picture/tone.h"

static bool see(struct image_reader *reader, const struct read_options *options, bool is_map,
                struct sight *sight)
{
    struct context *context = reader->context;
    const enum tone tone = options->invert.value ? LIGHT_WALLS : DARK_WALLS;
    struct optional_int threshold = options->threshold;
    if (is_map && !threshold.is_set)
        threshold = (struct optional_int){true, MAP_UNKNOWN + 1};
    if (threshold.is_set || options->invert.is_set)
        return sight_begin(reader, tone, threshold, sight) &&
               ((is_map && options->outside != OUTSIDE_WALL) || sight_finish(context, sight));

    bool is_doubtful = false;
    if (!sight_of_better_tone(reader, sight, &is_doubtful))
        return false;
    if (!is_doubtful)
        return true;
    report_warning(&context->report, WARNING_ASSUMED,
                   "Most of the picture is dark, and that was read as wall. `invert=false` "
                   "confirms this, and `invert=true` makes the light pixels the walls.");
    report_reading(&context->report, GUESS(UNSAFE), "`invert=true`");
    return true;
}

static void warn_of_cut(struct report *report, const struct sight *sight)
{
    static const char *const doubts[] = {
        [USUAL] = "Many pixels are neither clearly wall nor clearly floor",
        [PALE_TOO] = "Many pixels are pale, and were read as wall",
        [NO_COLOURS] = "Coloured marks that block the corridors were read as floor",
        [BOLD_ONLY] = "Faint marks that block the corridors were read as floor"};
    if (!sight->threshold.is_set && (sight->cut >= NO_COLOURS || sight->contrast.is_murky))
        report_warning(report, WARNING_ASSUMED,
                       "%s. `format=png` shows the route. `threshold=` says below which "
                       "brightness, from 1 to 255, a pixel is dark.",
                       doubts[sight->cut]);
}

/* Many walls within a blank rim may be a maze that has no outer wall. */
static void warn_of_blank_rim(struct context *context, const struct grid *walls)
{
    enum { LEAST_PAGE_SIDE = 32 };
    if (MIN(walls->rows, walls->cols) < LEAST_PAGE_SIDE)
        return;
    const double rim_share = wall_share_of_edge(context, walls, grid_box(walls));
    const double share =
        rim_share < 0.1 ? (double)grid_count_floor(context, walls) / (double)grid_area(walls) : 0;
    if (share > 0.04 && rim_share < share / 4)
        report_warning(&context->report, WARNING_ASSUMED,
                       "No wall runs round what is drawn, so a route may go round the outside. "
                       "`outside=floor` confirms this, and `outside=wall` keeps the route within.");
}

static bool wall_up_outside(struct context *context, const struct sight *sight, struct maze *maze)
{
    if (!grid_create(&context->arena, maze->grid.rows, maze->grid.cols, &maze->inside))
        return false;
    if (sight->outline.is_found) {
        mask_assign(context, &maze->inside, &sight->outline.inside);
    } else {
        const struct box box = mask_box(context, &sight->walls);
        mask_add_box(context, &maze->inside, box_area(box) ? box : grid_box(&maze->grid));
    }
    mask_intersect(context, &maze->grid, &maze->inside);
    return true;
}

bool picture_read(struct context *context, const struct read_options *options,
                  const struct image *image, struct parsed_input *parsed)
{
    struct image_reader reader;
    struct sight sight;
    if (!image_reader_init(context, image, &reader))
        return false;
    const bool is_map = is_robot_map(&reader);
    if (!see(&reader, options, is_map, &sight))
        return false;
    warn_of_cut(&context->report, &sight);

    struct maze *maze = maze_create(&context->arena, reader.rows, reader.cols);
    struct landmarks *landmarks = arena_take(&context->arena, 1, sizeof *landmarks);
    if (!maze || !landmarks)
        return false;
    maze->unit = UNIT_PIXEL;
    maze->image = options->keeps_image ? image : NULL;
    maze->corridor_width = sight.corridor;
    maze->has_guessed_walls = !sight_is_exact(&sight);
    if (maze->has_guessed_walls)
        report_reading(&context->report, GUESS(UNSAFE), "`threshold=128`");
    mask_assign(context, &maze->grid, &sight.walls);
    mask_invert(context, &maze->grid);

    const bool is_guess = options->outside == OUTSIDE_AS_SEEN;
    if ((is_guess ? sight.outline.is_found : options->outside == OUTSIDE_WALL) &&
        !wall_up_outside(context, &sight, maze))
        return false;
    if (is_guess && !sight.outline.is_found && !is_map)
        warn_of_blank_rim(context, &sight.walls);
    landmarks_find(context, &sight, &maze->grid, landmarks);
    *parsed = (struct parsed_input){.maze = maze, .landmarks = landmarks, .cannot_be_marked = true};
    return !context->is_late;
}
