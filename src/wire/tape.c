#include "wire/tape.h"

#include "base/number.h"
#include "wire/token.h"

#include <math.h>
#include <stdlib.h>

bool tape_room_create(struct arena *arena, size_t size, struct tape_room *room)
{
    /* An integer is always written as four bytes, and the last row may lack its line end. */
    const size_t spare = 2 * sizeof(int32_t);
    room->front = arena_take(arena, size + spare, 1);
    room->back = room->front ? room->front + size + spare : NULL;
    return room->front;
}

static bool is_whole_up_to(struct slice text, double limit, int64_t *integer)
{
    double number = 0;
    if (!token_is_number(text, &number) || !(fabs(number) <= limit))
        return false;
    *integer = (int64_t)number;
    return (double)*integer == number;
}

static bool as_integer(struct slice text, struct tape_value *value)
{
    int64_t integer = 0;
    if (!is_whole_up_to(text, INT32_MAX, &integer))
        return false;
    const size_t size = (size_t)highest_bit(2 * (uint64_t)llabs(integer) + 1) / 8 + 1;
    value->cell = (uint8_t)(integer >= 0 && integer <= 9 ? '0' + (size_t)integer : size);
    value->integer = (int32_t)integer;
    return size <= text.size; /* 1e9 would outgrow its room */
}

static bool as_spelling(struct tape *tape, struct slice text, struct tape_value *value)
{
    text = slice_head(text, 2 * sizeof(struct excerpt)); /* longer than any symbol or number */
    size_t index = 0;
    const size_t marked = MIN(tape->spellings.count, MARKED_SPELLINGS);
    while (index < marked && !slice_equal(tape->spellings.items[index], text))
        index++;
    value->cell =
        (uint8_t)(index < MARKED_SPELLINGS ? MARK_FIRST_SPELLING + index : MARK_RARE_SPELLING);
    if (index < marked)
        return true;
    char *const copy = arena_take(tape->arena, text.size, 1);
    return copy && VEC_PUSH(tape->arena, &tape->spellings,
                            (struct slice){memcpy(copy, text.data, text.size), text.size});
}

bool tape_add(struct tape *tape, struct slice text, struct tape_value *value)
{
    *value = (struct tape_value){0};
    if (text.size == 1 && (int8_t)text.data[0] >= ' ')
        value->cell = (uint8_t)text.data[0];
    else if (!as_integer(text, value) && !as_spelling(tape, text, value))
        return false;
    tape_put(&tape->room, *value);
    return true;
}

struct slice tape_take_spelling(struct tape_reader *reader, const char *cell)
{
    const uint8_t mark = (uint8_t)*cell;
    if (mark == MARK_RARE_SPELLING)
        return reader->tape->spellings.items[MARKED_SPELLINGS + reader->rare_count++];
    return marks_spelling(mark) ? reader->tape->spellings.items[mark - MARK_FIRST_SPELLING]
                                : (struct slice){cell, 1};
}

bool tape_take_whole(struct tape_reader *reader, const char *cell, int64_t *number)
{
    *number = is_digit(*cell) ? *cell - '0' : tape_take_integer(reader, (uint8_t)*cell);
    if (is_digit(*cell) || marks_integer((uint8_t)*cell))
        return true;
    const struct slice text = tape_take_spelling(reader, cell);
    return is_whole_up_to(text, 1e15, number) || slice_to_integer(text, number);
}
