#include "read/picture/picture.h"

#include "read/picture/frame.h"
#include "read/picture/landmarks.h"
#include "read/picture/marks.h"
#include "read/picture/robot_map.h"
#include "read/picture/rooms/rooms.h"
#include "read/picture/views.h"

static bool see(struct image_reader *reader, const struct read_options *options, bool is_map,
                const struct given_ends *ends, struct segmentation *segmentation)
{
    struct context *context = reader->context;
    struct view view = {options->invert.value ? LIGHT_WALLS : DARK_WALLS, options->threshold, USUAL,
                        ends};
    if (is_map && !view.threshold.is_set)
        view.threshold = (struct optional_int){true, MAP_UNKNOWN + 1};
    if (is_map && options->outside != OUTSIDE_WALL)
        return segmentation_begin(reader, view, segmentation);

    bool is_doubtful = false;
    if (!views_choose(reader, &view, view.threshold.is_set || options->invert.is_set, segmentation,
                      &is_doubtful))
        return false;
    if (!is_doubtful)
        return true;
    report_warning(&context->report, WARNING_ASSUMED,
                   "Most of the picture is dark, and that was read as wall. `invert=false` "
                   "confirms this, and `invert=true` makes the light pixels the walls.");
    report_reading(&context->report, GUESS(UNSAFE), "`invert=true`");
    return true;
}

static void warn_of_guesses(struct report *report, const struct segmentation *segmentation,
                            bool wants_rooms)
{
    static const char *const doubts[] = {
        [USUAL] = "Many pixels are neither clearly wall nor clearly floor",
        [PALE_TOO] = "Many pixels are pale, and were read as wall",
        [NO_COLOURS] = "Coloured marks that block the corridors were read as floor",
        [BOLD_ONLY] = "Faint marks that block the corridors were read as floor",
        [LEAST_MENDED] = "Very narrow gaps were read as passages"};
    if (!segmentation->view.threshold.is_set &&
        (segmentation->view.cut >= NO_COLOURS || segmentation->contrast.is_murky))
        report_warning(report, WARNING_ASSUMED,
                       "%s. `format=png` shows the route. `threshold=` says below which "
                       "brightness, from 1 to 255, a pixel is dark.",
                       doubts[segmentation->view.cut]);
    if (segmentation->has_erased_mark)
        report_warning(report, WARNING_ASSUMED,
                       "An end lies on a mark that looks like wall, and that was read as "
                       "floor. `format=png` shows the route.");
    if (segmentation->outline.is_found && segmentation->outline.group.maze_count > 1 &&
        !segmentation->view.ends->count)
        report_warning(
            report, WARNING_ASSUMED,
            "The picture has %d mazes, and the first was taken. For another, %s.",
            segmentation->outline.group.maze_count,
            wants_rooms ? "crop the picture to it"
                        : "give its ends as " CURE("start=ROW,COL") " and " CURE("goal=ROW,COL"));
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

static bool wall_up_outside(struct context *context, const struct segmentation *segmentation,
                            struct maze *maze)
{
    if (!grid_create(&context->arena, maze->grid.rows, maze->grid.cols, &maze->inside))
        return false;
    if (segmentation->outline.is_found) {
        mask_assign(context, &maze->inside, &segmentation->outline.inside);
    } else {
        const struct box box = mask_box(context, &segmentation->walls);
        mask_add_box(context, &maze->inside, box_area(box) ? box : grid_box(&maze->grid));
    }
    mask_intersect(context, &maze->grid, &maze->inside);
    return true;
}

/* A lattice shows its gaps more surely than pixels do. Other ends move to their rooms. */
static bool turn_into_rooms(struct context *context, int32_t crack, struct landmarks *landmarks,
                            struct parsed_input *parsed)
{
    if (!(parsed->maze = rooms_of_picture(context, parsed->maze, crack)))
        return false;
    struct openings gaps;
    openings_find(context, parsed->maze, &gaps);
    if (!landmarks->evidence || (gaps.count == 2 && !landmarks->has_marked_end))
        parsed->landmarks = NULL;
    for (size_t i = 0; parsed->landmarks && i < COUNT_OF(landmarks->ends); i++) {
        const struct cell room = room_at_pixel(context, parsed->maze, landmarks->ends[i].cell);
        landmarks->ends[i] = (struct opening){room, {room, room}};
    }
    return true;
}

bool picture_read(struct context *context, const struct read_options *options,
                  const struct image *image, struct parsed_input *parsed)
{
    struct image_reader reader;
    struct segmentation segmentation;
    if (!image_reader_init(context, image, &reader))
        return false;
    const bool is_map = is_robot_map(&reader);
    const struct box all = {{0, 0}, {reader.rows - 1, reader.cols - 1}};
    struct given_ends ends = {0};
    for (size_t i = 0; !options->wants_rooms && i < options->ends.count; i++)
        if (box_contains(all, options->ends.items[i]))
            ends.items[ends.count++] = options->ends.items[i];
    if (!see(&reader, options, is_map, &ends, &segmentation))
        return false;
    warn_of_guesses(&context->report, &segmentation, options->wants_rooms);
    if (options->wants_rooms && !segmentation_unmend(&segmentation))
        return false;

    struct maze *maze = maze_create(&context->arena, reader.rows, reader.cols);
    struct landmarks *landmarks = arena_take(&context->arena, 1, sizeof *landmarks);
    if (!maze || !landmarks)
        return false;
    maze->unit = UNIT_PIXEL;
    maze->image = options->keeps_image ? image : NULL;
    maze->corridor_width = segmentation.corridor;
    maze->has_guessed_walls = !segmentation_is_exact(&segmentation);
    if (maze->has_guessed_walls)
        report_reading(&context->report, GUESS(UNSAFE), "`threshold=128`");
    mask_assign(context, &maze->grid, &segmentation.walls);
    mask_invert(context, &maze->grid);

    const bool is_guess = options->outside == OUTSIDE_AS_SEEN;
    if ((is_guess ? segmentation.outline.is_found : options->outside == OUTSIDE_WALL) &&
        !wall_up_outside(context, &segmentation, maze))
        return false;
    if (is_guess && !segmentation.outline.is_found && !is_map)
        warn_of_blank_rim(context, &segmentation.walls);
    landmarks_find(context, &segmentation, &maze->grid, landmarks);
    *parsed = (struct parsed_input){.maze = maze, .landmarks = landmarks, .cannot_be_marked = true};
    return (!options->wants_rooms ||
            turn_into_rooms(context, segmentation_crack(&segmentation, segmentation.corridor),
                            landmarks, parsed)) &&
           !context->is_late;
}

bool read_suits_ends(struct context *context, const struct parsed_input *parsed,
                     const struct given_ends *ends)
{
    const struct maze *maze = parsed->maze;
    for (size_t i = 0; maze->unit == UNIT_PIXEL && maze->corridor_width && i < ends->count; i++)
        if (!has_elbow_room(context, &maze->grid, true, ends->items[i], maze->corridor_width))
            return false;
    return true;
}
