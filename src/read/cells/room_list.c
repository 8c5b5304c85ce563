#include "read/cells/room_list.h"

#include "read/cells/doubts.h"
#include "read/cells/glyphs.h"

bool room_list_create(struct room_list *list, size_t rows, size_t cols)
{
    if (!check_maze_size(list->context, 2 * rows + 1, 2 * cols + 1))
        return false;
    list->size = (struct grid){.rows = (int32_t)rows, .cols = (int32_t)cols};
    return (list->open = arena_take_zeroed(&list->context->scratch, rows, cols));
}

static bool is_open(const struct room_list *list, struct cell room, enum direction side)
{
    return list->open[grid_index(&list->size, room)] >> side & 1;
}

/* A wall between two rooms is set once, by the first of them. */
static bool set_side(const struct room_list *list, struct cell room, enum direction side,
                     struct grid *walls)
{
    const struct cell next = cell_step(room, side, 1);
    const bool is_outer = !grid_contains(&list->size, next);
    if (is_outer || side & FORWARD)
        grid_set(walls, cell_step(room_centre(room), side, 1), is_open(list, room, side));
    return is_outer || is_open(list, room, side) == is_open(list, next, opposite(side)) ||
           FAIL(&list->context->report, CAUSE(AMBIGUOUS),
                "The rooms [%d, %d] and [%d, %d], counted from 0, disagree on the wall between "
                "them. Give both the same.",
                room.row, room.col, next.row, next.col);
}

bool room_list_build(const struct room_list *list, const struct symbol_table *table,
                     struct parsed_input *parsed)
{
    struct maze *maze = parsed->maze =
        maze_create_rooms(&list->context->arena, list->size.rows, list->size.cols);
    parsed->cannot_be_marked = true;
    for (struct cell room = {0}; maze && room.row < list->size.rows; room.row++) {
        for (room.col = 0; room.col < list->size.cols; room.col++) {
            struct grid *walls = &maze->thin_walls;
            if (!context_spend(list->context, 20) || !set_side(list, room, UP, walls) ||
                !set_side(list, room, DOWN, walls) || !set_side(list, room, LEFT, walls) ||
                !set_side(list, room, RIGHT, walls))
                return false;
        }
    }
    return maze && doubts_check_markers(list->context, table, (uint8_t[CODE_COUNT]){0});
}

/* The open sides of the room that a code stands for, or -1. */
static int sides_of_code(const struct symbol_table *table, uint8_t code)
{
    const char letter = to_lower((char)code);
    int64_t walls = letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
    if (is_number_code(table, code) &&
        !slice_to_integer(slice_of(symbol_text(table, code).text), &walls))
        return -1;
    int open = 0;
    for (int bit = 0; bit < DIRECTION_COUNT; bit++)
        open |= (walls >> bit & 1 ? 0 : 1) << table->options->sides[bit];
    return walls >= 0 && walls <= ALL_DIRECTIONS ? open : -1;
}

static bool refuse_room(struct context *context, const struct symbol_grid *grid, struct cell room)
{
    const struct located_symbol symbol = grid->locate(grid->origin, room);
    return FAIL(
        &context->report, CAUSE(BAD_SYMBOL, .place = symbol.place),
        "The cell \"%s\" at line %lld, column %lld is no room. With sides, each is a number "
        "from 0 to 15, or one hexadecimal digit.",
        symbol.text.text, (long long)symbol.place.line, (long long)symbol.place.column);
}

bool room_list_read_sides(struct context *context, const struct symbol_table *table,
                          const struct symbol_grid *grid, struct parsed_input *parsed)
{
    struct room_list list = {.context = context};
    struct packed_grid packed = {.grid = *grid};
    int open[CODE_COUNT];
    if (!room_list_create(&list, (size_t)grid->rows, (size_t)grid->cols))
        return false;
    uint8_t *to = list.open;
    for (struct stretch stretch = {0}; symbol_grid_next_stretch(context, grid, &stretch);) {
        for (size_t i = 0; i < stretch.cells.size; i++) {
            const uint8_t code = (uint8_t)stretch.cells.data[i];
            if (!packed.roles[code] && (open[code] = sides_of_code(table, code)) < 0)
                return refuse_room(context, grid,
                                   (struct cell){stretch.row, stretch.col + (int32_t)i});
            packed.roles[code] = ROLE_FLOOR;
            *to++ = (uint8_t)open[code];
        }
    }
    if (!room_list_build(&list, table, parsed)) {
        if (context->report.error.code == ERROR_AMBIGUOUS)
            report_extend(&context->report, NULL,
                          " Check the order in `sides=` and that `numbers=` names any header.");
        return false;
    }
    parsed->floors[0] = '0';
    packed.maze = parsed->maze;
    return !table->options->keeps_source_layout || glyphs_keep(context, table, &packed);
}
