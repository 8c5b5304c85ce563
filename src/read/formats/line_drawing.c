/*
 * Rooms with thin walls between them:
 *
 *     +--+--+     ┌──┬──┐      ___
 *     |S |  |     │S │  │     | | |
 *     +  +  +     │  ╵  │     |___|
 *     |    E|     │    E│
 *     +--+--+     └─────┘
 */
#include "read/cells/doubts.h"
#include "read/cells/symbol_grid.h"
#include "read/drawing/lattice.h"

static void warn_of_misfit(const struct drawing *drawing)
{
    const struct place place = text_place(drawing->input, drawing->misfit);
    report_warning(&drawing->input->context->report, WARNING_ASSUMED,
                   "The stroke at line %lld, column %lld is out of line with the others, so the "
                   "drawing was read with smaller rooms. If that is wrong, look there and above "
                   "for a stray stroke, or a line that is shifted, missing or extra.",
                   (long long)place.line, (long long)place.column);
}

static bool refuse(const struct drawing *drawing, enum error_code code, const char *at,
                   const char *fault)
{
    const struct place place = text_place(drawing->input, at);
    return FAIL(&drawing->input->context->report, ((struct cause){.code = code, .place = place}),
                "The text is a line drawing, but at line %lld, column %lld %s If each character is "
                "a cell, list the symbols of walls with `wall=` instead.",
                (long long)place.line, (long long)place.column, fault);
}

/* The wall from the lattice point (y, x) to the next one, to the right or downwards. */
static bool read_wall(const struct drawing *drawing, size_t y, size_t x, bool is_level,
                      bool *is_there)
{
    const size_t pitch = is_level ? drawing->col_pitch : drawing->row_pitch;
    const size_t end = pitch + (!is_level && drawing->is_underscored);
    if (end == 1) {
        *is_there =
            drawing->arms[drawing_code(drawing, y, x)] & (is_level ? ARM_RIGHT : ARM_DOWN) &&
            drawing->arms[drawing_code(drawing, y + !is_level, x + is_level)] &
                (is_level ? ARM_LEFT : ARM_UP);
        return true;
    }

    size_t strokes = 0;
    size_t hidden = 0; /* by a marker that stands where an underscore could */
    for (size_t i = 1; i < end; i++) {
        const uint8_t code =
            is_level ? drawing_code(drawing, y, x + i) : drawing_code(drawing, y + i, x);
        strokes += (drawing->arms[code] & (is_level ? ARMS_LEVEL : ARMS_UPRIGHT)) != 0;
        hidden += is_level && drawing->is_underscored && y > 0 && drawing_is_marker(drawing, code);
    }
    *is_there = strokes > 0 || (hidden && y + 1 == drawing->lines.count);
    if (hidden == end - 1 && !*is_there)
        report_warning(&drawing->input->context->report, WARNING_ASSUMED,
                       "A marker hides whether its room has a wall below, and none was assumed. "
                       "Remove the markers, and give `start=ROW,COL` and `goal=ROW,COL`.");
    return strokes == 0 || strokes + hidden == end - 1 ||
           refuse(drawing, ERROR_BAD_SHAPE, slice_skip(drawing->lines.items[y], x).data,
                  "begins a wall that covers only part of the side of a room. Complete it, or "
                  "remove it.");
}

static bool read_walls(const struct drawing *drawing, struct maze *maze)
{
    struct grid *walls = &maze->thin_walls;
    for (struct cell at = {0}; at.row < walls->rows; at.row++) {
        for (at.col = 0; at.col < walls->cols; at.col++) {
            bool is_wall = at.row % 2 == 0;
            if ((at.row + at.col) % 2 &&
                !read_wall(drawing, (size_t)at.row / 2 * drawing->row_pitch,
                           drawing->left + (size_t)at.col / 2 * drawing->col_pitch, at.col % 2,
                           &is_wall))
                return false;
            grid_set(walls, at, !is_wall);
            if (at.row % 2 && at.col % 2)
                grid_set(&maze->grid, (struct cell){at.row / 2, at.col / 2}, true);
            if (!context_spend(drawing->input->context, 5 + drawing->col_pitch))
                return false;
        }
    }
    return true;
}

/* The room along one axis. A marker in or beyond the outer wall belongs to the room beside it. */
static int32_t room_at(size_t offset, size_t pitch, int32_t rooms, bool *is_on_inner_wall)
{
    const size_t room = offset / pitch;
    *is_on_inner_wall |= offset % pitch == 0 && room > 0 && room < (size_t)rooms;
    return (int32_t)MIN(room, (size_t)rooms - 1);
}

static bool add_marker(const struct drawing *drawing, size_t y, size_t x,
                       struct parsed_input *parsed)
{
    const struct grid *rooms = &parsed->maze->grid;
    const char *const at = &drawing->lines.items[y].data[x];
    bool is_on_wall = false;
    const struct cell room = {
        drawing->is_underscored ? (int32_t)((MAX(y, 1) - 1) / drawing->row_pitch)
                                : room_at(y, drawing->row_pitch, rooms->rows, &is_on_wall),
        room_at(x - MIN(x, drawing->left), drawing->col_pitch, rooms->cols, &is_on_wall)};
    if (is_on_wall)
        return refuse(drawing, ERROR_BAD_SYMBOL, at,
                      "a marker stands between two rooms. Move it into one.");

    const bool is_goal = drawing->input->table->roles[(uint8_t)*at] == ROLE_GOAL;
    struct markers *markers = is_goal ? &parsed->goals : &parsed->starts;
    const struct cells *others = is_goal ? &parsed->starts.cells : &parsed->goals.cells;
    if (others->count && cell_equal(others->items[0], room))
        return refuse(
            drawing, ERROR_AMBIGUOUS, at,
            "a marker shares its room with the other end. Draw a post at each corner of a room.");
    if (markers->cells.count == 1)
        markers->second = text_symbol(drawing->input, at);
    return markers->cells.count > MAX_SOURCES ||
           VEC_PUSH(parsed->maze->arena, &markers->cells, room);
}

static bool read_markers(const struct drawing *drawing, struct parsed_input *parsed)
{
    uint8_t roles[CODE_COUNT] = {0};
    for (size_t y = 0; y < drawing->lines.count && context_spend(drawing->input->context, 10);
         y++) {
        for (size_t x = 0; context_scans(drawing->input->context, x, drawing->lines.items[y].size);
             x++) {
            const uint8_t code = drawing_code(drawing, y, x);
            roles[code] = drawing->input->table->roles[code];
            if (drawing_is_marker(drawing, code) && !add_marker(drawing, y, x, parsed))
                return false;
        }
    }
    return symbol_check_markers(drawing->source, roles);
}

static bool read_rooms(const struct drawing *drawing, struct parsed_input *parsed)
{
    struct context *context = drawing->input->context;
    const size_t rows = (drawing->lines.count - 1) / drawing->row_pitch;
    const size_t cols = (drawing->right - drawing->left) / drawing->col_pitch;
    if (!check_maze_size(context, 2 * rows + 1, 2 * cols + 1) ||
        !check_padding(drawing->source, (2 * rows + 1) * (2 * cols + 1)))
        return false;
    struct maze *maze = parsed->maze = maze_create(&context->arena, (int32_t)rows, (int32_t)cols);
    if (!maze ||
        !grid_create(maze->arena, 2 * (int32_t)rows + 1, 2 * (int32_t)cols + 1, &maze->thin_walls))
        return false;
    maze->unit = UNIT_ROOM;
    if (drawing->first_title)
        text_warn_skipped(drawing->input, drawing->first_title);
    return read_walls(drawing, maze) && read_markers(drawing, parsed);
}

enum read_status read_line_drawing(struct source *source, struct parsed_input *parsed)
{
    const struct slice text = source->normalized.text;
    const bool may_have_strokes = slice_has(text, '|') ||
                                  source->symbols.wide_count > source->symbols.listed_wide_count ||
                                  slice_has(text, '-');
    if (source->symbols.settled || source->options->numbers.count || !may_have_strokes)
        return READ_DECLINED;

    struct drawing drawing;
    if (!drawing_find(source, &drawing))
        return READ_FAILED;
    if (source->context->is_late || !drawing.col_pitch || !drawing.row_pitch)
        return READ_DECLINED;

    /* A box with text below it may be the frame of a title. */
    const bool is_one_room = drawing.right - drawing.left == drawing.col_pitch &&
                             drawing.lines.count - 1 == drawing.row_pitch;
    if (drawing.text_below && (drawing.stranger || is_one_room))
        return READ_DECLINED;
    if (drawing.text_below)
        return read_done_if(refuse(&drawing, ERROR_BAD_SHAPE, drawing.text_below,
                                   "there is text below it. Send the drawing alone."));
    if (drawing.stranger)
        return read_done_if(refuse(
            &drawing, ERROR_BAD_SYMBOL, drawing.stranger,
            "stands a symbol that is neither a stroke nor a marker. Remove it, or name it "
            "with " CURE("start_marker=") " or " CURE("goal_marker=") " if it marks an end."));
    if (drawing.misfit)
        warn_of_misfit(&drawing);
    return read_done_if(read_rooms(&drawing, parsed));
}
