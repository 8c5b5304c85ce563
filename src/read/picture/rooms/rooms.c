#include "read/picture/rooms/rooms.h"

#include "maze/transpose.h"
#include "raster/region.h"
#include "read/picture/rooms/corners.h"
#include "read/picture/rooms/lines.h"

/* The walls as if seen from straight above, with a margin. All that has two is for the walls as
 * they stand and for their transpose, so that one piece of code reads both directions. */
struct sheet {
    struct context *context;
    int32_t margin;
    struct room_places *places;
    struct grid walls[2];
    struct room_spans columns[2];
};

static bool refuse(const struct sheet *sheet, const char *fault, const struct vector *at)
{
    struct context *context = sheet->context;
    if (context->is_late || context->arena.account->refusal)
        return false;
    char storage[DETAIL_SIZE];
    struct buffer place = buffer_over(storage, sizeof storage);
    if (at) {
        const struct cell pixel = perspective_pixel(&sheet->places->view, *at);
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

static bool straighten(struct sheet *sheet, const struct maze *pixels)
{
    struct context *context = sheet->context;
    struct vector corners[CORNER_COUNT];
    if (!pixels->inside.bits || !pixels->corridor_width)
        return refuse(sheet, "no wall runs round it", NULL);
    const bool has_corners =
        corners_find(context, &pixels->inside, pixels->corridor_width, corners);
    const struct vector size = {longer_side(corners, TOP_RIGHT), longer_side(corners, TOP_LEFT)};
    const int32_t rows = (int32_t)size.row + 1 + 2 * sheet->margin;
    const int32_t cols = (int32_t)size.col + 1 + 2 * sheet->margin;
    if (!has_corners || MIN(size.row, size.col) < 1 || (int64_t)rows * cols > MAX_CELLS)
        return refuse(sheet, "its outline has no four straight sides", NULL);

    struct perspective *view = &sheet->places->view;
    *view = perspective_of(corners, size);
    shift(view->row, sheet->margin);
    shift(view->col, sheet->margin);
    shift(view->depth, sheet->margin);
    struct grid walls;
    if (!grid_copy(&context->scratch, &pixels->inside, &walls) ||
        !grid_create(&context->scratch, rows, cols, sheet->walls))
        return false;
    mask_subtract(context, &walls, &pixels->grid);
    for (struct cell at = {0}; at.row < rows && context_spend(context, 6 * (size_t)cols);
         at.row++) {
        for (at.col = 0; at.col < cols; at.col++) {
            const struct cell pixel = perspective_pixel(view, (struct vector){at.row, at.col});
            if (grid_contains(&walls, pixel) && mask_has(&walls, pixel))
                grid_set(sheet->walls, at, true);
        }
    }
    return !context->is_late;
}

static bool transpose(struct sheet *sheet)
{
    return grid_transpose(&sheet->context->scratch, &sheet->walls[0], &sheet->walls[1]);
}

/* Whether the stretch outside the first or last line holds less than half a room of floor. */
static bool is_outer_wall(const struct sheet *sheet, const struct grid *walls, struct span stretch,
                          struct room_span room)
{
    int64_t floor = 0;
    for (; stretch.first < stretch.end && stretch.row < walls->rows - sheet->margin &&
           context_spend(sheet->context, (size_t)walls->stride / 4 + 10);
         stretch.row++)
        floor += stretch.end - stretch.first - mask_count_span(walls, stretch);
    return 2 * floor <= (int64_t)walls->rows * (room.end - room.first) ||
           2 * floor <= (int64_t)walls->rows * (stretch.end - stretch.first);
}

static bool fit_lines(struct sheet *sheet, int way, int32_t corridor)
{
    const struct grid *walls = &sheet->walls[way];
    struct room_spans *rooms = &sheet->columns[way];
    if (!lines_find(sheet->context, walls, corridor, rooms))
        return false;
    bool is_regular = rooms->count > 1;
    for (size_t i = 0; i < rooms->count; i++)
        is_regular &= rooms->items[i].first < MIN(rooms->items[i].end, walls->cols) &&
                      rooms->items[i].end <= walls->cols;
    if (!is_regular)
        return refuse(sheet, "its walls do not lie at even distances", NULL);
    const struct room_span first = rooms->items[0];
    const struct room_span last = rooms->items[rooms->count - 1];
    const int32_t margin = sheet->margin;
    return (is_outer_wall(sheet, walls, (struct span){margin, margin, first.first}, first) &&
            is_outer_wall(sheet, walls, (struct span){margin, last.end, walls->cols - margin},
                          last)) ||
           refuse(sheet, "a side of it has no straight wall", NULL);
}

/* A wall may stray from its line by a quarter of a room. */
static struct room_span middle_of(struct room_span room)
{
    const int32_t stray = (room.end - room.first) / 4;
    return (struct room_span){room.first + stray, room.end - stray};
}

static bool spans(struct room_span room, int32_t first, int32_t last)
{
    return first >= room.first && last < room.end;
}

/* A dot, a letter or an arrow touches no corner of a room, and is erased. Walls may only bulge. */
static bool clear_room(const struct sheet *sheet, struct cell room, struct flood floods[2])
{
    const struct room_span rows = sheet->places->rows[room.row];
    const struct room_span cols = sheet->places->cols[room.col];
    const struct room_span high = middle_of(rows);
    const struct room_span wide = middle_of(cols);
    struct box bulge = EMPTY_BOX;
    for (int32_t row = high.first; row < high.end && context_spend(sheet->context, 10); row++) {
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
    return is_clear || refuse(sheet, "a wall runs through a room",
                              &(struct vector){bulge.first.row, bulge.first.col});
}

static bool clear_rooms(struct sheet *sheet, const struct grid *rooms)
{
    struct flood floods[2]; /* one finds the pieces, and the other erases some */
    if (!flood_begin(sheet->context, sheet->walls, BY_CORNERS_TOO, &floods[0]) ||
        !flood_begin(sheet->context, sheet->walls, BY_CORNERS_TOO, &floods[1]))
        return false;
    for (struct cell room = {0}; room.row < rooms->rows; room.row++)
        for (room.col = 0; room.col < rooms->cols; room.col++)
            if (!clear_room(sheet, room, floods) || floods[0].failed || floods[1].failed ||
                sheet->context->is_late)
                return false;
    sheet->walls[0] = floods[1].dry;
    return true;
}

/* Reads the side on the left of `room`, which may lie one past the last. */
static bool read_side(const struct sheet *sheet, int way, struct cell room, struct grid *thin_walls)
{
    const struct room_spans *columns = &sheet->columns[way];
    const struct grid *walls = &sheet->walls[way];
    const struct room_span along = middle_of(sheet->columns[!way].items[room.row]);
    const bool is_last = (size_t)room.col == columns->count;
    struct span across = {along.first, room.col ? middle_of(columns->items[room.col - 1]).end : 0,
                          is_last ? walls->cols : middle_of(columns->items[room.col]).first};
    int32_t open = 0;
    for (; across.row < along.end; across.row++)
        open += mask_find(walls, across, true) == across.end;

    /* An opening in the outer wall may be narrower than its room. */
    const int32_t length = along.end - along.first;
    const bool is_open = 4 * open >= (room.col && !is_last ? 3 : 2) * length;
    const struct cell side = cell_step(room_centre(room), LEFT, 1);
    grid_set(thin_walls, way ? (struct cell){side.col, side.row} : side, is_open);
    const double middle[] = {(along.first + along.end) / 2.0, (across.first + across.end) / 2.0};
    return context_spend(sheet->context, 10 * (size_t)length + 20) &&
           (is_open || 8 * open <= length ||
            refuse(sheet, "there is only a part of a wall",
                   &(struct vector){middle[way], middle[!way]}));
}

static bool read_sides(const struct sheet *sheet, int way, struct grid *thin_walls)
{
    for (struct cell room = {0}; (size_t)room.row < sheet->columns[!way].count; room.row++)
        for (room.col = 0; (size_t)room.col <= sheet->columns[way].count; room.col++)
            if (!read_side(sheet, way, room, thin_walls))
                return false;
    return true;
}

struct maze *rooms_of_picture(struct context *context, const struct maze *pixels)
{
    const int32_t corridor = pixels->corridor_width;
    struct sheet sheet = {context, corridor / 4 + 1,
                          .places = arena_take(&context->arena, 1, sizeof *sheet.places)};
    if (!sheet.places || !straighten(&sheet, pixels) || !transpose(&sheet) ||
        !fit_lines(&sheet, 0, corridor) || !fit_lines(&sheet, 1, corridor))
        return NULL;
    sheet.places->picture_size = (struct cell){pixels->grid.rows, pixels->grid.cols};
    sheet.places->rows = sheet.columns[1].items;
    sheet.places->cols = sheet.columns[0].items;

    struct maze *maze = maze_create_rooms(&context->arena, (int32_t)sheet.columns[1].count,
                                          (int32_t)sheet.columns[0].count);
    if (!maze || !clear_rooms(&sheet, &maze->grid) || !transpose(&sheet) ||
        !read_sides(&sheet, 0, &maze->thin_walls) || !read_sides(&sheet, 1, &maze->thin_walls))
        return NULL;
    maze->places = sheet.places;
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
