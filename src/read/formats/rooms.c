/* Rooms that list their own walls: the CSV of pyamaze, and a JSON matrix of objects. */
#include "read/cells/room_list.h"
#include "read/source.h"
#include "read/text/record.h"

enum { SIDES = DIRECTION_COUNT, IS_LISTED = 1 << SIDES, ROOM_EFFORT = 100 };

/* The sides that a room's object, or the one under "walls" in it, says are open; -1 unless it names
 * all. */
static int open_sides(const struct json *room)
{
    static const char *const names[SIDES][2] = {[UP] = {"top", "north"},
                                                [DOWN] = {"bottom", "south"},
                                                [LEFT] = {"left", "west"},
                                                [RIGHT] = {"right", "east"}};
    int named = 0;
    int open = 0;
    for (const struct json *member = room && json_kind(room) == JSON_OBJECT ? json_first(room)
                                                                            : NULL;
         member;) {
        const struct slice name = json_name(member);
        int64_t is_wall = json_is_true(member);
        const bool is_flag = json_kind(member) == JSON_BOOLEAN ||
                             (json_integer(member, &is_wall) && (uint64_t)is_wall <= 1);
        for (int side = 0; side < SIDES && is_flag; side++) {
            const bool is_named =
                slice_is_nocase(name, names[side][0]) || slice_is_nocase(name, names[side][1]);
            named |= is_named << side;
            open |= (is_named && !is_wall) << side;
        }
        member = slice_is_nocase(name, "walls") && json_kind(member) == JSON_OBJECT
                     ? json_first(member)
                     : json_next(member);
    }
    return named == IS_LISTED - 1 ? open : -1;
}

bool is_room_matrix(const struct source *source)
{
    return source->tree && source->array.is_matrix && !source->array.flaw &&
           json_first(source->tree) && open_sides(json_first(json_first(source->tree))) >= 0;
}

bool read_room_matrix(struct source *source, struct parsed_input *parsed)
{
    struct room_list list = {.context = source->context};
    const size_t cols = json_count(json_first(source->tree));
    if (!room_list_create(&list, (size_t)source->array.count, cols))
        return false;
    size_t count = 0;
    JSON_EACH(row, source->tree) {
        const struct json *room = json_first(row);
        for (size_t col = 0; col < cols && context_spend(list.context, ROOM_EFFORT);
             col++, room = json_next(room)) {
            const int open = open_sides(room);
            if (open < 0 || (col + 1 == cols && json_next(room)))
                return FAIL(
                    &list.context->report,
                    CAUSE(BAD_SHAPE, .place = {(int64_t)(count / cols) + 1, (int64_t)col + 1}),
                    "Row %zu is not %zu rooms, each with true or false for all four sides.",
                    count / cols + 1, cols);
            list.open[count++] = (uint8_t)open;
        }
    }
    return room_list_build(&list, &source->symbols, parsed);
}

bool is_room_list(const struct source *source)
{
    static const char *const titles[] = {"cell", "E", "W", "N", "S"};
    struct slice text = slice_trim(slice_head(source->normalized.text, KIB));
    struct field_reader reader =
        fields_of(&source->normalized, text_take_line(&source->normalized, &text));
    struct slice field;
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        if (!take_field(&reader, &field) || !slice_is_nocase(field, titles[i]))
            return false;
    return !source->options->numbers.count;
}

/* Goes through lines such as "(1, 2),1,0,0,1". Without a list to fill, it finds the size. */
static bool scan_rooms(const struct normalized_text *input, struct slice text,
                       struct room_list *list)
{
    while (text.size) {
        const struct slice line = text_trim(input, text_take_line(input, &text));
        int64_t of[2 + SIDES] = {0};
        if (!line.size)
            continue;
        bool is_room = numbers_of_line(line, of, COUNT_OF(of)) == COUNT_OF(of) &&
                       MIN(of[0], of[1]) > 0 && MAX(of[0], of[1]) <= MAX_CELLS &&
                       (uint64_t)(of[2] | of[3] | of[4] | of[5]) <= 1;
        if (is_room && list->open) {
            uint8_t *open = &list->open[(of[0] - 1) * list->size.cols + of[1] - 1];
            is_room = !*open;
            *open =
                (uint8_t)(IS_LISTED | of[2] << RIGHT | of[3] << LEFT | of[4] << UP | of[5] << DOWN);
        }
        if (!is_room)
            return FAIL(&list->context->report,
                        CAUSE(BAD_SHAPE, .place = text_place(input, line.data)),
                        "\"%s\" is not a further room: (row, col) from 1, then 1 or 0 for each of "
                        "E, W, N and S.",
                        text_rest_of_line(input, line.data).text);
        list->size.rows = MAX(list->size.rows, (int32_t)of[0]);
        list->size.cols = MAX(list->size.cols, (int32_t)of[1]);
    }
    return !list->context->is_late;
}

bool read_room_list(struct source *source, struct parsed_input *parsed)
{
    const struct normalized_text *input = &source->normalized;
    struct room_list list = {.context = source->context};
    struct slice text = slice_trim(input->text);
    slice_cut(&text, '\n');
    if (!scan_rooms(input, text, &list))
        return false;
    const int64_t count = text_count_filled_lines(input, text);
    if (!count || count < grid_area(&list.size))
        return FAIL(
            &list.context->report, CAUSE(BAD_SHAPE),
            "The file lists %lld rooms, but they span %d rows of %d. Look for missing lines.",
            (long long)count, list.size.rows, list.size.cols);
    return room_list_create(&list, (size_t)list.size.rows, (size_t)list.size.cols) &&
           scan_rooms(input, text, &list) && room_list_build(&list, &source->symbols, parsed);
}
