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
#include "read/source.h"
#include "read/text/layout_report.h"
#include "read/text/literal_readings.h"

#include <stdio.h>

static struct warning describe_misfit(const struct drawing *drawing)
{
    const struct place place = text_place(drawing->input, drawing->misfit);
    struct warning told;
    if (drawing->misfit_length)
        snprintf(told.detail, sizeof told.detail, "Line %lld is %s than the lines round it",
                 (long long)place.line, drawing->misfit_length);
    else
        snprintf(told.detail, sizeof told.detail,
                 "The stroke at line %lld, column %lld is out of line with the others",
                 (long long)place.line, (long long)place.column);
    return told;
}

static const char is_stray[] = "stands a symbol that is neither a stroke nor a marker. Remove it.";

/* Whatever else is wrong may follow from a misfit, or from a stray symbol in the outer wall. */
static bool refuse(const struct drawing *drawing, enum error_code code, const char *at,
                   const char *fault)
{
    struct report *report = &drawing->input->context->report;
    if (drawing->misfit_length ||
        (drawing->misfit && at != drawing->foreign && at != drawing->text_below))
        return FAIL(report, CAUSE(BAD_SHAPE, .place = text_place(drawing->input, drawing->misfit)),
                    "%s, so the drawing has no rooms of one size. Put its strokes back in line.",
                    describe_misfit(drawing).detail);
    const struct slice *lines = drawing->lines.items;
    if (drawing->foreign && (drawing->foreign < lines[1].data ||
                             drawing->foreign >= lines[drawing->lines.count - 1].data)) {
        code = ERROR_BAD_SYMBOL;
        at = drawing->foreign;
        fault = is_stray;
    }
    const struct place place = text_place(drawing->input, at);
    return FAIL(report, ((struct cause){.code = code, .place = place}),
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
    if (hidden == end - 1 && !*is_there && context_spend(drawing->input->context, 1000))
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
            const size_t y = (size_t)at.row / 2 * drawing->row_pitch;
            const size_t x = drawing->left + (size_t)at.col / 2 * drawing->col_pitch;
            const uint8_t arms = drawing->arms[drawing_code(drawing, y, x)];
            maze->has_inferred_rooms |= !arms || arms == ARMS_LEVEL || arms == ARMS_UPRIGHT;
            bool is_wall = at.row % 2 == 0;
            if ((at.row + at.col) % 2 && !read_wall(drawing, y, x, at.col % 2, &is_wall))
                return false;
            grid_set(walls, at, !is_wall);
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
        markers->second = text_symbol(drawing->input, (struct slice){at, 1});
    return marked_add(parsed->maze->arena, &markers->cells, room);
}

static bool is_one_room(const struct drawing *drawing)
{
    return drawing->right - drawing->left == drawing->col_pitch &&
           drawing->lines.count - 1 == drawing->row_pitch;
}

/* A symbol that never stands inside a room may be meant as a wall, and those in a mere frame as
 * cells. */
static bool check_foreign(const struct drawing *drawing, const char *const first[CODE_COUNT],
                          const bool is_in_room[CODE_COUNT])
{
    const char *on_wall = NULL;
    for (int code = 0; code < CODE_COUNT; code++)
        if (first[code] && (!is_in_room[code] || is_one_room(drawing)) &&
            (!on_wall || first[code] < on_wall))
            on_wall = first[code];
    if (on_wall)
        return refuse(drawing, ERROR_BAD_SYMBOL, on_wall, is_stray);
    if (drawing->foreign)
        report_warning(&drawing->input->context->report, WARNING_ASSUMED,
                       "Symbols in the rooms, such as \"%s\", were read as floor. If one marks an "
                       "end, name it with `%s=` or `goal_marker=`.",
                       text_symbol(drawing->input, (struct slice){drawing->foreign, 1}).text.text,
                       list_option(drawing->input->table->options,
                                   drawing->input->table->options->start_list));
    return true;
}

static bool read_symbols(const struct drawing *drawing, struct parsed_input *parsed)
{
    struct context *context = drawing->input->context;
    uint8_t roles[CODE_COUNT] = {0};
    const char *first[CODE_COUNT] = {0};
    bool is_in_room[CODE_COUNT] = {0};
    for (size_t y = 0; y < drawing->lines.count && context_spend(context, 10); y++) {
        for (size_t x = 0; context_scans(context, x, drawing->lines.items[y].size); x++) {
            const uint8_t code = drawing_code(drawing, y, x);
            roles[code] = drawing->input->table->roles[code];
            if (drawing_is_marker(drawing, code) && !add_marker(drawing, y, x, parsed))
                return false;
            if (!drawing_is_foreign(drawing, code))
                continue;
            first[code] = first[code] ? first[code] : &drawing->lines.items[y].data[x];
            is_in_room[code] |= x > drawing->left && x < drawing->right &&
                                (x - drawing->left) % drawing->col_pitch &&
                                (drawing->is_underscored || y % drawing->row_pitch);
        }
    }
    return doubts_check_markers(context, drawing->input->table, roles) &&
           check_foreign(drawing, first, is_in_room);
}

bool is_line_drawing(const struct source *source)
{
    /* A box with text below it may be the frame of a title. */
    const struct drawing *drawing = &source->drawing;
    return drawing->col_pitch && drawing->row_pitch &&
           !(drawing->text_below && (drawing->foreign || is_one_room(drawing)));
}

static bool read_rooms(struct source *source, struct parsed_input *parsed)
{
    struct context *context = source->context;
    const struct drawing *drawing = &source->drawing;
    const struct slice first = drawing->lines.items[0];
    const struct slice last = drawing->lines.items[drawing->lines.count - 1];
    const size_t rows = (drawing->lines.count - 1) / drawing->row_pitch;
    const size_t cols = (drawing->right - drawing->left) / drawing->col_pitch;
    if (drawing->text_below)
        return refuse(drawing, ERROR_BAD_SHAPE, drawing->text_below,
                      "there is text below it. Send the drawing alone.");
    if (!check_one_maze(drawing->input,
                        (struct slice){first.data, (size_t)(last.data - first.data) + last.size},
                        false) ||
        !check_maze_size(context, 2 * rows + 1, 2 * cols + 1) ||
        !text_check_padding(drawing->input, (2 * rows + 1) * (2 * cols + 1)))
        return false;
    if (drawing->misfit)
        report_warning(&context->report, WARNING_ASSUMED,
                       "%s, so the drawing was read with smaller rooms. If that is wrong, look "
                       "there and above "
                       "for a stray stroke, or a line that is shifted, missing or extra.",
                       describe_misfit(drawing).detail);
    if (drawing->first_title)
        text_warn_skipped(drawing->input, drawing->first_title);
    parsed->maze = maze_create_rooms(&context->arena, (int32_t)rows, (int32_t)cols);
    return parsed->maze && read_walls(drawing, parsed->maze) && read_symbols(drawing, parsed);
}

/* Its characters may be the cells of a grid. But a drawing with one slip is no such grid, so that
 * is suggested only where the strokes make just a part of the text. */
bool read_line_drawing(struct source *source, struct parsed_input *parsed)
{
    const bool is_read = read_rooms(source, parsed);
    if (is_read && parsed->maze->has_inferred_rooms)
        report_reading(&source->context->report, GUESS(UNSAFE), "`floor= `");
    if (!is_read && source->context->report.error.code)
        literal_readings_note(&source->normalized,
                              source->drawing.text_below ? STANDING_OFFER : STANDING_UNSAFE);
    return is_read;
}
