#include "read/picture/rooms/rooms.h"

#include "maze/transpose.h"
#include "raster/closing.h"
#include "raster/region.h"
#include "read/picture/rooms/corners.h"
#include "read/picture/rooms/lines.h"

/* The walls as if seen from straight above, with a margin. All that has two is for the walls as
 * they stand and for their transpose, so that one piece of code reads both directions. */
struct plan {
    struct context *context;
    const struct grid *inside; /* in the picture */
    int32_t margin;
    struct room_places *places;
    struct grid walls[2];
    struct room_spans columns[2];
};

static bool refuse(const struct plan *plan, const char *fault, const struct vector *at)
{
    struct context *context = plan->context;
    if (context->is_late || context->arena.account->refusal)
        return false;
    char storage[DETAIL_SIZE];
    struct buffer place = buffer_over(storage, sizeof storage);
    if (at) {
        const struct cell pixel = perspective_pixel(&plan->places->view, *at);
        buffer_format(&place, " near the pixel [%d, %d]", pixel.row, pixel.col);
    }
    return FAIL(
        &context->report, CAUSE(BAD_SHAPE, .option = "unit"),
        "The picture is no square lattice of rooms: %s%s. `unit=pixel` solves a maze of any "
        "shape.",
        fault, buffer_string(&place));
}

/* The longer of two opposite sides, so that no thin wall is lost. */
static double longer_side(const struct vector corners[CORNER_COUNT], enum corner first)
{
    return round(
        MAX(vector_length(vector_minus(corners[first + 1], corners[first])),
            vector_length(vector_minus(corners[(first + 3) % CORNER_COUNT], corners[first + 2]))));
}

static void shift(double terms[3], int32_t margin)
{
    terms[0] -= margin * (terms[1] + terms[2]);
}

static bool straighten(struct plan *plan, const struct maze *pixels)
{
    struct context *context = plan->context;
    struct vector corners[CORNER_COUNT];
    if (!pixels->inside.bits || !pixels->corridor_width)
        return refuse(plan, "no wall runs round it", NULL);
    const bool has_corners =
        corners_find(context, &pixels->inside, pixels->corridor_width, corners);
    const struct vector size = {longer_side(corners, TOP_RIGHT), longer_side(corners, TOP_LEFT)};
    const int32_t rows = (int32_t)size.row + 1 + 2 * plan->margin;
    const int32_t cols = (int32_t)size.col + 1 + 2 * plan->margin;
    if (!has_corners || MIN(size.row, size.col) < 1 || (int64_t)rows * cols > MAX_CELLS)
        return refuse(plan, "its outline has no four straight sides", NULL);

    struct perspective *view = &plan->places->view;
    *view = perspective_of(corners, size);
    shift(view->row, plan->margin);
    shift(view->col, plan->margin);
    shift(view->depth, plan->margin);
    struct grid walls;
    if (!grid_copy(&context->scratch, &pixels->inside, &walls) ||
        !grid_create(&context->scratch, rows, cols, plan->walls))
        return false;
    mask_subtract(context, &walls, &pixels->grid);
    for (struct cell at = {0}; at.row < rows && context_spend(context, 6 * (size_t)cols);
         at.row++) {
        for (at.col = 0; at.col < cols; at.col++) {
            const struct cell pixel = perspective_pixel(view, (struct vector){at.row, at.col});
            if (grid_contains(&walls, pixel) && mask_has(&walls, pixel))
                grid_set(plan->walls, at, true);
        }
    }
    return !context->is_late;
}

static bool transpose(struct plan *plan)
{
    return grid_transpose(&plan->context->scratch, &plan->walls[0], &plan->walls[1]);
}

/* Whether the stretch outside the first or last line holds less than half a room of floor. */
static bool is_outer_wall(const struct plan *plan, const struct grid *walls, struct span stretch,
                          struct room_span room)
{
    int64_t floor = 0;
    for (; stretch.first < stretch.end && stretch.row < walls->rows - plan->margin &&
           context_spend(plan->context, (size_t)walls->stride / 4 + 10);
         stretch.row++)
        floor += stretch.end - stretch.first - mask_count_span(walls, stretch);
    return 2 * floor <= (int64_t)walls->rows * (room.end - room.first) ||
           2 * floor <= (int64_t)walls->rows * (stretch.end - stretch.first);
}

static bool fit_lines(struct plan *plan, int way, int32_t corridor)
{
    const struct grid *walls = &plan->walls[way];
    struct room_spans *rooms = &plan->columns[way];

    /* A number in each room has a period too. */
    struct grid lines;
    if (!grid_copy(&plan->context->scratch, walls, &lines) ||
        !mask_drop_smaller(plan->context, &lines, 0, corridor * 3 / 4) ||
        !lines_find(plan->context, &lines, corridor, rooms))
        return false;
    bool is_regular = rooms->count > 1;
    for (size_t i = 0; i < rooms->count; i++)
        is_regular &= rooms->items[i].first < MIN(rooms->items[i].end, walls->cols) &&
                      rooms->items[i].end <= walls->cols;
    if (!is_regular)
        return refuse(plan, "its walls do not lie at even distances", NULL);
    const struct room_span first = rooms->items[0];
    const struct room_span last = rooms->items[rooms->count - 1];
    const int32_t margin = plan->margin;
    return (is_outer_wall(plan, walls, (struct span){margin, margin, first.first}, first) &&
            is_outer_wall(plan, walls, (struct span){margin, last.end, walls->cols - margin},
                          last)) ||
           refuse(plan, "a side of it has no straight wall", NULL);
}

/* One stray wall halfway between two lines would else halve all the rooms. */
static bool check_square(const struct plan *plan)
{
    const double ratio = (double)plan->walls->cols * (double)plan->columns[1].count /
                         ((double)plan->walls->rows * (double)plan->columns[0].count);
    return MAX(ratio, 1 / ratio) < 1.7 || refuse(plan, "its rooms would be far from square", NULL);
}

static struct room_span trimmed(struct room_span room, int32_t part)
{
    const int32_t end = (room.end - room.first) / part;
    return (struct room_span){room.first + end, room.end - end};
}

/* A wall may stray from its line by a quarter of a room. */
static struct room_span middle_of(struct room_span room)
{
    return trimmed(room, 4);
}

static bool spans(struct room_span room, int32_t first, int32_t last)
{
    return first >= room.first && last < room.end;
}

/* A dot, a letter or an arrow touches no corner of a room, and is erased. Walls may only bulge. */
static bool clear_room(const struct plan *plan, struct cell room, struct flood floods[2])
{
    const struct room_span rows = plan->places->rows[room.row];
    const struct room_span cols = plan->places->cols[room.col];
    const struct room_span high = middle_of(rows);
    const struct room_span wide = middle_of(cols);
    struct box bulge = EMPTY_BOX;
    for (int32_t row = high.first; row < high.end && context_spend(plan->context, 10); row++) {
        struct span rest = {row, wide.first, wide.end};
        for (; (rest.first = mask_find(&floods[1].dry, rest, true)) < rest.end; rest.first++) {
            const struct cell at = {row, rest.first};
            const struct region piece = flood_take(&floods[0], at, NULL);
            if (piece.area && (spans(rows, piece.box.first.row, piece.box.last.row) ||
                               spans(cols, piece.box.first.col, piece.box.last.col)))
                flood_take(&floods[1], at, NULL);
            else
                box_include(&bulge, at);
        }
    }
    const bool is_clear = !box_area(bulge) || (2 * box_height(bulge) <= high.end - high.first &&
                                               2 * box_width(bulge) <= wide.end - wide.first);
    return is_clear || refuse(plan, "a wall runs through a room",
                              &(struct vector){bulge.first.row, bulge.first.col});
}

/* Only an opening in a corner leaves a room outside the outline. */
static bool check_inside(const struct plan *plan, const struct grid *rooms, struct cell room)
{
    const struct cell pixel = room_pixel(plan->places, room);
    const bool is_corner = room.row % (rooms->rows - 1) == 0 && room.col % (rooms->cols - 1) == 0;
    return (grid_contains(plan->inside, pixel) && (is_corner || mask_has(plan->inside, pixel))) ||
           refuse(plan, "its outline is no rectangle", NULL);
}

static bool clear_rooms(struct plan *plan, const struct grid *rooms)
{
    struct flood floods[2]; /* one finds the pieces, and the other erases some */
    if (!flood_begin(plan->context, plan->walls, BY_CORNERS_TOO, &floods[0]) ||
        !flood_begin(plan->context, plan->walls, BY_CORNERS_TOO, &floods[1]))
        return false;
    for (struct cell room = {0}; room.row < rooms->rows; room.row++)
        for (room.col = 0; room.col < rooms->cols; room.col++)
            if (!check_inside(plan, rooms, room) || !clear_room(plan, room, floods) ||
                floods[0].failed || floods[1].failed || plan->context->is_late)
                return false;
    plan->walls[0] = floods[1].dry;
    return true;
}

/* The share of the rows in which no wall crosses the span. */
static double open_share(const struct plan *plan, int way, struct span across,
                         struct room_span along)
{
    int32_t open = 0;
    for (across.row = along.first; across.row < along.end && context_spend(plan->context, 10);
         across.row++)
        open += mask_find(&plan->walls[way], across, true) == across.end;
    return (double)open / (along.end - along.first);
}

/* Reads the side on the left of `room`, which may lie one past the last. A wall runs nearly from
 * corner to corner. An opening is clear in the middle, but in the outer wall it may be narrower. */
static bool read_side(const struct plan *plan, int way, struct cell room, struct grid *thin_walls)
{
    const struct room_spans *columns = &plan->columns[way];
    const struct room_span along = plan->columns[!way].items[room.row];
    const bool is_last = (size_t)room.col == columns->count;
    const struct span across = {0, room.col ? middle_of(columns->items[room.col - 1]).end : 0,
                                is_last ? plan->walls[way].cols
                                        : middle_of(columns->items[room.col]).first};
    const bool is_open =
        open_share(plan, way, across, middle_of(along)) >= (room.col && !is_last ? 0.75 : 0.5);
    const struct cell side = cell_step(room_centre(room), LEFT, 1);
    grid_set(thin_walls, way ? (struct cell){side.col, side.row} : side, is_open);
    const double middle[] = {(along.first + along.end) / 2.0, (across.first + across.end) / 2.0};
    return is_open || open_share(plan, way, across, trimmed(along, 8)) < 0.1 ||
           refuse(plan, "there is only a part of a wall",
                  &(struct vector){middle[way], middle[!way]});
}

static bool read_sides(const struct plan *plan, int way, struct grid *thin_walls)
{
    for (struct cell room = {0}; (size_t)room.row < plan->columns[!way].count; room.row++)
        for (room.col = 0; (size_t)room.col <= plan->columns[way].count; room.col++)
            if (!read_side(plan, way, room, thin_walls) || plan->context->is_late)
                return false;
    return true;
}

struct maze *rooms_of_picture(struct context *context, const struct maze *pixels, int32_t crack)
{
    const int32_t corridor = pixels->corridor_width;
    struct plan plan = {context, &pixels->inside, corridor / 4 + 1,
                        .places = arena_take(&context->arena, 1, sizeof *plan.places)};
    if (!plan.places || !straighten(&plan, pixels) || !transpose(&plan) ||
        !fit_lines(&plan, 0, corridor) || !fit_lines(&plan, 1, corridor) || !check_square(&plan))
        return NULL;
    plan.places->picture_size = (struct cell){pixels->grid.rows, pixels->grid.cols};
    plan.places->rows = plan.columns[1].items;
    plan.places->cols = plan.columns[0].items;

    struct maze *maze = maze_create_rooms(&context->arena, (int32_t)plan.columns[1].count,
                                          (int32_t)plan.columns[0].count);
    if (!maze || !clear_rooms(&plan, &maze->grid) || !mask_close(context, plan.walls, crack) ||
        !transpose(&plan) || !read_sides(&plan, 0, &maze->thin_walls) ||
        !read_sides(&plan, 1, &maze->thin_walls))
        return NULL;
    maze->places = plan.places;
    maze->image = pixels->image;
    maze->corridor_width = corridor;
    maze->has_guessed_walls = pixels->has_guessed_walls;
    return maze;
}

struct cell room_at_pixel(struct context *context, const struct maze *rooms, struct cell pixel)
{
    struct cell nearest = {0};
    int64_t least = INT64_MAX;
    for (struct cell room = {0}; room.row < rooms->grid.rows; room.row++) {
        for (room.col = 0; room.col < rooms->grid.cols && context_spend(context, 10); room.col++) {
            const int64_t distance = squared_distance(room_pixel(rooms->places, room), pixel);
            nearest = distance < least ? room : nearest;
            least = MIN(least, distance);
        }
    }
    return nearest;
}
