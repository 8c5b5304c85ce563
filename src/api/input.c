#include "api/input.h"

#include "api/values.h"
#include "maze/walker.h"
#include "read/formats/grid_text.h"
#include "read/formats/json_array.h"
#include "read/formats/points.h"
#include "wire/charset.h"
#include "wire/envelope.h"

/* A file may be JSON whose text option is a file that is JSON. Deeper nesting is no accident. */
enum { MOST_NESTED_FILES = 3 };

static bool is_option(struct slice name)
{
    return option_named(name);
}

static bool add_members(struct work *work, const struct json *object, struct input *input)
{
    struct value *maze = &input->options.of[OPTION_MAZE];
    struct value *text = &input->options.of[OPTION_TEXT];
    if (!options_add_object(work, object, &input->options))
        return false;
    if (maze->given && text->given)
        return FAIL(&work->report, CAUSE(BAD_OPTION, .option = "text"),
                    "Both maze and text are given. Give one of them.");
    if (maze->text.data) {
        *text = *maze;
        *maze = (struct value){0};
    }
    return true;
}

/* Replaces the text option by what it holds, until that is no JSON. */
static bool unwrap_text(struct work *work, struct input *input)
{
    struct value *of = input->options.of;
    for (int depth = 0; of[OPTION_TEXT].given; depth++) {
        const struct slice bytes = of[OPTION_TEXT].text;
        const size_t offset = document_json_offset(bytes);
        if (of[OPTION_STRICT].integer &&
            (depth > 0 || offset == NOWHERE || bytes.data[offset] != '{'))
            return true; /* to be judged byte for byte */

        struct document document;
        if (!document_open(work, bytes, &document))
            return false;
        of[OPTION_TEXT].text = document.text;
        if (!document.json)
            return true;
        if (depth == MOST_NESTED_FILES)
            return FAIL(&work->report, CAUSE(BAD_OPTION, .option = "text"),
                        "text holds JSON within JSON. Give the maze itself.");

        of[OPTION_TEXT] = (struct value){0};
        input->may_have_lost_breaks = false;
        input->is_bare_array = json_kind(document.json) == JSON_ARRAY;
        if (input->is_bare_array)
            of[input->options.scope & FOR_BATCH ? OPTION_ITEMS : OPTION_MAZE] =
                (struct value){.given = true, .array = document.json};
        else if (!add_members(work, document.json, input))
            return false;
    }
    return true;
}

bool input_add_object(struct work *work, const struct json *object, struct input *input)
{
    return add_members(work, object, input) && unwrap_text(work, input);
}

bool input_add_body(struct work *work, struct slice content_type, struct slice body,
                    struct input *input)
{
    struct envelope envelope;
    if (!envelope_open(work, content_type, body, is_option, &envelope) ||
        !options_add_fields(work, &envelope.fields, &input->options))
        return false;
    if (!slice_trim(utf8_skip_bom(envelope.document)).size)
        return envelope.fields.count || input->options.of[OPTION_SOURCES].given ||
               FAIL(&work->report, CAUSE(EMPTY_BODY),
                    "There is no input. With curl, send a file with --data-binary @FILE.");
    input->options.of[OPTION_TEXT] = (struct value){.given = true, .text = envelope.document};
    input->may_have_lost_breaks = envelope.may_have_lost_breaks;
    return unwrap_text(work, input);
}

bool input_has_document(const struct input *input)
{
    return input->options.of[OPTION_MAZE].given || input->options.of[OPTION_TEXT].given;
}

static struct hints hints_of(const struct input *input, bool for_solve)
{
    const struct value *of = input->options.of;
    const bool needs_maze = of[OPTION_WALL].given || of[OPTION_FLOOR].given ||
                            of[OPTION_MARKER].given || of[OPTION_GOAL].given ||
                            of[OPTION_N].given || of[OPTION_DISTANCES].integer;
    return (struct hints){
        .wall = of[OPTION_WALL].text,
        .floor = of[OPTION_FLOOR].text,
        .marker = of[OPTION_MARKER].text,
        .for_solve = for_solve,
        .has_body = of[OPTION_K].given || of[OPTION_SIZES].given || of[OPTION_DURATIONS].given,
        .has_start = of[OPTION_START].given || of[OPTION_SOURCES].given,
        .has_goal = of[OPTION_GOAL].given,
        .has_time = of[OPTION_TIME].given,
        .may_be_plane = !for_solve && !of[OPTION_SOURCES].given && !needs_maze,
        .may_have_lost_breaks = input->may_have_lost_breaks,
    };
}

static bool read_array(struct work *work, const struct input *input, const struct hints *hints,
                       struct reading *reading)
{
    const struct json *array = input->options.of[OPTION_MAZE].array;
    if (!input->is_bare_array || !hints->may_be_plane || !array_holds_pairs(array))
        return array_read_maze(work, hints, array, reading);
    struct value sources = {0};
    if (!value_from_json(work, &option_table[OPTION_SOURCES], array, &sources))
        return false;
    *reading = (struct reading){.is_plane = true, .points = sources.pairs};
    points_warn_if_binary(&work->report, &reading->points);
    return true;
}

static bool wants_detail(const struct value *of)
{
    const int64_t format = of[OPTION_FORMAT].integer;
    return of[OPTION_DISTANCES].integer || of[OPTION_ECHO].integer || format == FORMAT_ASCII ||
           format == FORMAT_SVG;
}

bool input_read(struct work *work, const struct input *input, bool for_solve,
                struct reading *reading)
{
    const struct value *of = input->options.of;
    if (!input_has_document(input))
        return FAIL(&work->report, CAUSE(MISSING_OPTION, .option = "maze"),
                    "There is no maze. Give its rows as maze, or a whole file as text.");
    if (of[OPTION_WALL].given && !of[OPTION_WALL].text.size)
        return FAIL(&work->report, CAUSE(BAD_OPTION, .option = "wall"),
                    "wall lists no symbol. In a URL, write # as %%23 and a space as %%20.");

    const struct hints hints = hints_of(input, for_solve);
    if (of[OPTION_MAZE].given ? !read_array(work, input, &hints, reading)
                              : !text_read(work, &hints, of[OPTION_TEXT].text, reading))
        return false;

    const struct grid *grid = &reading->grid;
    const int64_t n = of[OPTION_N].integer;
    if (of[OPTION_N].given && (grid->rows != n || grid->cols != n))
        return FAIL(&work->report, CAUSE(BAD_SHAPE, .option = "n"),
                    "n is %lld, but the maze has %d rows of %d cells. Correct n, or leave it out.",
                    (long long)n, grid->rows, grid->cols);
    if (wants_detail(of) && grid_area(grid) > MAX_DETAILED_CELLS)
        return FAIL(&work->report, CAUSE(TOO_LARGE, .limit = MAX_DETAILED_CELLS),
                    "The maze has %lld cells. Pictures, distances and echo take at most %d.",
                    (long long)grid_area(grid), MAX_DETAILED_CELLS);
    return true;
}

bool input_ticks(struct work *work, const struct input *input, enum option_id id,
                 struct stated stated, struct stated *ticks)
{
    const struct value *value = &input->options.of[id];
    *ticks = value->given ? (struct stated){true, value->integer} : stated;
    if (!ticks->is_stated || (ticks->value >= 0 && ticks->value <= MAX_TICKS))
        return true;
    const char *const name = option_table[id].name;
    return FAIL(&work->report, CAUSE(BAD_OPTION, .option = name, .limit = MAX_TICKS),
                "The %s in the file must be a whole number from 0 to %d.", name, MAX_TICKS);
}

bool input_cell(struct work *work, const struct input *input, enum option_id id,
                const struct reading *reading, struct cell otherwise, struct cell *cell)
{
    const struct value *value = &input->options.of[id];
    const struct cells *markers = id == OPTION_GOAL ? &reading->goals : &reading->starts;
    if (value->given)
        *cell = (struct cell){(int32_t)value->integers.items[0], (int32_t)value->integers.items[1]};
    else
        *cell = markers->count ? markers->items[0] : otherwise;
    if (grid_contains(&reading->grid, *cell))
        return true;
    const char *const name = option_table[id].name;
    return FAIL(&work->report, CAUSE(BAD_OPTION, .option = name),
                "The %s%s [%d, %d] is outside the maze of %d rows and %d columns. Cells are "
                "[row, col], counted from 0 at the top left; give %s=row,col.",
                value->given ? "" : "default ", name, cell->row, cell->col, reading->grid.rows,
                reading->grid.cols, name);
}

bool input_check_digits(struct work *work, const struct reading *reading, struct cell start)
{
    if (!reading->assumes_one_is_wall || grid_is_floor(&reading->grid, start))
        return true;
    return FAIL(&work->report, CAUSE(AMBIGUOUS, .option = "wall"),
                "If 1 is the wall, then the start [%d, %d] is on a wall. Give wall=0 if 1 is "
                "floor, or wall=1 and a start on floor.",
                start.row, start.col);
}
