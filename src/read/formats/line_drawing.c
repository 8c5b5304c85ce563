/*
 * Rooms with thin walls between them:
 *
 *     +--+--+     ┌──┬──┐      ___
 *     |S |  |     │S │  │     | | |
 *     +  +  +     │  ╵  │     |___|
 *     |    E|     │    E│
 *     +--+--+     └─────┘
 *
 * Corners, junctions and upright strokes stand on a lattice, whose pitch is the largest that fits
 * them all. In the third kind a level wall lies at the foot of the line of the room above it.
 */
#include "read/sheet.h"
#include "read/strokes.h"
#include "read/symbol_doubts.h"

struct drawing {
    const struct source *source;
    const struct normalized_text *input;
    uint8_t arms[CODE_COUNT];
    struct {
        VEC_OF(struct slice);
    } lines;
    const char *first_title;
    struct slice below; /* the first line of text that follows it */
    bool is_underscored;
    size_t left;
    size_t right;
    size_t col_pitch;
    size_t row_pitch;
};

static size_t common_divisor(size_t a, size_t b)
{
    while (b) {
        const size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static bool is_blank(const struct drawing *drawing, uint8_t code)
{
    return code == ' ' || (code == '.' && drawing->is_underscored);
}

static bool is_marker(const struct drawing *drawing, uint8_t code)
{
    return drawing->input->table->roles[code] > ROLE_FLOOR;
}

/* Whether a line could be the top or the bottom: level strokes, and little else. */
static bool is_wall_line(const struct drawing *drawing, struct slice line)
{
    size_t level = 0;
    size_t markers = 0;
    for (size_t i = 0; context_scans(drawing->input->context, i, line.size); i++) {
        const uint8_t code = (uint8_t)line.data[i];
        level += drawing->arms[code] & ARMS_LEVEL && code != '+' && code != 'o';
        markers += is_marker(drawing, code);
        if (!drawing->arms[code] && code != ' ' && code != '.' && !is_marker(drawing, code))
            return false;
    }
    return level > 0 && level >= markers;
}

/* Collects the lines from the first wall line to the last, without a rule under a title. */
static bool find_lines(struct drawing *drawing)
{
    const struct normalized_text *input = drawing->input;
    size_t kept = 0;
    for (struct slice rest = input->text; rest.size;) {
        const struct slice line = text_take_line(input, &rest);
        const bool is_wall = is_wall_line(drawing, line);
        if (!kept && (!is_wall || !slice_skip_any(line, "- ").size)) {
            drawing->first_title =
                drawing->first_title || !slice_trim(line).size ? drawing->first_title : line.data;
            continue;
        }
        if (!VEC_PUSH(&input->context->scratch, &drawing->lines, line))
            return false;
        kept = is_wall ? drawing->lines.count : kept;
    }
    for (size_t i = drawing->lines.count; i-- > kept;)
        drawing->below =
            slice_trim(drawing->lines.items[i]).size ? drawing->lines.items[i] : drawing->below;
    drawing->lines.count = kept;
    drawing->is_underscored = kept && slice_has(drawing->lines.items[0], '_');
    return true;
}

static uint8_t code_at(const struct drawing *drawing, size_t y, size_t x)
{
    const struct slice line = drawing->lines.items[y];
    return x < line.size ? (uint8_t)line.data[x] : ' ';
}

static bool is_dash(const struct drawing *drawing, uint8_t code)
{
    return drawing->arms[code] == ARMS_LEVEL && code != '_';
}

/* A symbol that no wall meets is no post, but stands in a room. As a post it would halve the pitch.
 */
static void confirm_post(struct drawing *drawing, uint8_t post)
{
    for (size_t y = 0; y < drawing->lines.count; y++)
        for (size_t x = 0; context_scans(drawing->input->context, x, drawing->lines.items[y].size);
             x++)
            if (code_at(drawing, y, x) == post &&
                (y == 0 || is_dash(drawing, code_at(drawing, y, x + 1)) ||
                 (x > 0 && is_dash(drawing, code_at(drawing, y, x - 1)))))
                return;
    drawing->arms[post] = 0;
}

/* Narrows the pitches until the stroke at (y, x) lies on the lattice. */
static void fit_lattice(struct drawing *drawing, uint8_t arms, size_t y, size_t x)
{
    if (arms != ARMS_UPRIGHT)
        drawing->row_pitch = common_divisor(drawing->row_pitch, y);
    if (arms == ARMS_LEVEL)
        return;
    const size_t known = drawing->left == NOWHERE ? x : drawing->left;
    drawing->col_pitch = common_divisor(drawing->col_pitch, MAX(x, known) - MIN(x, known));
    drawing->left = MIN(known, x);
    drawing->right = MAX(drawing->right, x);
}

static bool is_lone_post(const struct drawing *drawing, size_t y, size_t x)
{
    const uint8_t *arms = drawing->arms;
    const uint8_t code = code_at(drawing, y, x);
    return (code == '+' || code == 'o') &&
           !(x > 0 && arms[code_at(drawing, y, x - 1)] & ARM_RIGHT) &&
           !(arms[code_at(drawing, y, x + 1)] & ARM_LEFT) &&
           !(y > 0 && arms[code_at(drawing, y - 1, x)] & ARM_DOWN) &&
           !(y + 1 < drawing->lines.count && arms[code_at(drawing, y + 1, x)] & ARM_UP);
}

/* Returns the first character that has no place in a drawing, or NULL. */
static const char *find_lattice(struct drawing *drawing)
{
    const char *stranger = NULL;
    drawing->left = NOWHERE;
    for (size_t y = 0; y < drawing->lines.count; y++) {
        const struct slice line = drawing->lines.items[y];
        for (size_t x = 0; x < line.size && context_spend(drawing->input->context, 5); x++) {
            const uint8_t code = (uint8_t)line.data[x];
            if (drawing->arms[code] && !is_lone_post(drawing, y, x))
                fit_lattice(drawing, drawing->arms[code], y, x);
            else if (!stranger && !drawing->arms[code] && !is_blank(drawing, code) &&
                     !is_marker(drawing, code))
                stranger = &line.data[x];
        }
    }
    return stranger;
}

/* Returns the first lone post that makes the rooms smaller than the walls show, or NULL. */
static const char *fit_lone_posts(struct drawing *drawing)
{
    const char *doubtful = NULL;
    for (size_t y = 0; y < drawing->lines.count; y++) {
        const struct slice line = drawing->lines.items[y];
        for (size_t x = 0; x < line.size && context_spend(drawing->input->context, 5); x++) {
            const uint8_t arms = drawing->arms[(uint8_t)line.data[x]];
            if (!arms || !is_lone_post(drawing, y, x))
                continue;
            const size_t room_area = drawing->row_pitch * drawing->col_pitch;
            fit_lattice(drawing, arms, y, x);
            if (!doubtful && drawing->row_pitch * drawing->col_pitch < room_area)
                doubtful = &line.data[x];
        }
    }
    return doubtful;
}

static void warn_of_lone_post(const struct normalized_text *input, const char *post)
{
    const struct place place = text_place(input, post);
    report_warning(
        &input->context->report, WARNING_ASSUMED,
        "The \"%c\" at line %lld, column %lld was read as a post, which makes the rooms smaller "
        "than the walls show. If it is no post, remove it, or put S or E in its place.",
        *post, (long long)place.line, (long long)place.column);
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
        *is_there = drawing->arms[code_at(drawing, y, x)] & (is_level ? ARM_RIGHT : ARM_DOWN) &&
                    drawing->arms[code_at(drawing, y + !is_level, x + is_level)] &
                        (is_level ? ARM_LEFT : ARM_UP);
        return true;
    }

    size_t strokes = 0;
    size_t hidden = 0; /* by a marker that stands where an underscore could */
    for (size_t i = 1; i < end; i++) {
        const uint8_t code = is_level ? code_at(drawing, y, x + i) : code_at(drawing, y + i, x);
        strokes += (drawing->arms[code] & (is_level ? ARMS_LEVEL : ARMS_UPRIGHT)) != 0;
        hidden += is_level && drawing->is_underscored && y > 0 && is_marker(drawing, code);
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
    for (size_t y = 0; y < drawing->lines.count; y++) {
        for (size_t x = 0; context_scans(drawing->input->context, x, drawing->lines.items[y].size);
             x++) {
            const uint8_t code = code_at(drawing, y, x);
            roles[code] = drawing->input->table->roles[code];
            if (is_marker(drawing, code) && !add_marker(drawing, y, x, parsed))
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
    if (!check_maze_size(context, 2 * rows + 1, 2 * cols + 1))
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

    struct drawing drawing = {.source = source, .input = &source->normalized};
    strokes_find(&source->symbols, drawing.arms);
    for (int code = 0; code < CODE_COUNT; code++)
        drawing.arms[code] = source->symbols.listed[code] ? 0 : drawing.arms[code];
    if (!find_lines(&drawing))
        return READ_FAILED;
    confirm_post(&drawing, '+');
    confirm_post(&drawing, 'o');
    const char *const stranger = find_lattice(&drawing);
    const char *const doubtful_post = fit_lone_posts(&drawing);
    if (source->context->is_late || !drawing.col_pitch || !drawing.row_pitch)
        return READ_DECLINED;

    /* A box with text below it may be the frame of a title. */
    const bool is_one_room = drawing.right - drawing.left == drawing.col_pitch &&
                             drawing.lines.count - 1 == drawing.row_pitch;
    if (drawing.below.data && (stranger || is_one_room))
        return READ_DECLINED;
    if (drawing.below.data)
        return read_done_if(refuse(&drawing, ERROR_BAD_SHAPE, drawing.below.data,
                                   "there is text below it. Send the drawing alone."));
    if (stranger)
        return read_done_if(refuse(
            &drawing, ERROR_BAD_SYMBOL, stranger,
            "stands a symbol that is neither a stroke nor a marker. Remove it, or name it "
            "with " CURE("start_marker=") " or " CURE("goal_marker=") " if it marks an end."));
    if (doubtful_post)
        warn_of_lone_post(drawing.input, doubtful_post);
    return read_done_if(read_rooms(&drawing, parsed));
}
