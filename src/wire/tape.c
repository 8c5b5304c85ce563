#include "wire/tape.h"

#include "base/chunk.h"
#include "base/numeral.h"
#include "wire/token.h"

#include <math.h>

enum { FIRST_SPELLING = UINT8_MAX + 1, SHARED_SPELLINGS = 32 /* are kept only once */ };

static bool is_whole_up_to(struct slice text, double limit, int64_t *integer)
{
    double number = 0;
    if (!token_is_number(text, &number) || !(fabs(number) <= limit))
        return false;
    *integer = (int64_t)number;
    return (double)*integer == number;
}

static bool keep_spelling(struct tape *tape, struct slice text, tape_value *value)
{
    text = slice_head(text, 2 * sizeof(struct excerpt)); /* longer than any symbol or number */
    if (slice_has(text, '\n') || (text.size == 1 && (uint8_t)text.data[0] < ' '))
        text.size = 0; /* a message would take it for a wrong encoding */
    size_t index = 0;
    while (index < tape->spellings.count && !slice_equal(tape->spellings.items[index], text))
        index = index < SHARED_SPELLINGS ? index + 1 : tape->spellings.count;
    *value = (tape_value)(2 * (FIRST_SPELLING + index) + 1);
    if (index < tape->spellings.count)
        return true;
    char *const copy = arena_take(tape->arena, text.size, 1);
    return copy && context_spend(tape->arena->context, 100) &&
           VEC_PUSH(tape->arena, &tape->spellings,
                    (struct slice){memcpy(copy, text.data, text.size), text.size});
}

static bool add_value(struct tape *tape, tape_value value)
{
    if (tape_is_symbol(value)) {
        *tape->end++ = (char)(value / 2);
        return true;
    }
    const uint8_t mark = value == (int16_t)value ? MARK_SHORT : MARK_LONG;
    if (!tape_reserve(tape, sizeof value))
        return false;
    memcpy(tape->values.items + tape->values.count, &value, sizeof value);
    tape->values.count += mark;
    *tape->end++ = (char)mark;
    return true;
}

bool tape_add_integer(struct tape *tape, int64_t integer, tape_value *value)
{
    *value = integer >= 0 && integer <= 9 ? tape_symbol((uint8_t)('0' + integer))
                                          : (tape_value)(2 * integer);
    return add_value(tape, *value);
}

bool tape_add(struct tape *tape, struct slice text, tape_value *value)
{
    int64_t integer = 0;
    if (text.size == 1 && (int8_t)text.data[0] >= ' ')
        return add_value(tape, *value = tape_symbol((uint8_t)text.data[0]));
    if (is_whole_up_to(text, TAPE_LARGEST, &integer))
        return tape_add_integer(tape, integer, value);
    return keep_spelling(tape, text, value) && add_value(tape, *value);
}

size_t tape_count_alike(struct slice cells)
{
    size_t count = 0;
    for (size_t step = CHUNK_SIZE; step == CHUNK_SIZE && count < cells.size; count += step) {
        const struct chunk chunk = chunk_of(slice_skip(cells, count));
        step = chunk_first(tape_is_mark(cells.data[0])
                               ? ~chunk_is(chunk, cells.data[0])
                               : chunk_is(chunk, MARK_SHORT) | chunk_is(chunk, MARK_LONG));
    }
    return MIN(count, cells.size);
}

struct slice tape_spelling(const struct tape *tape, tape_value value)
{
    return tape->spellings.items[value / 2 - FIRST_SPELLING];
}

struct excerpt tape_text(const struct tape *tape, tape_value value)
{
    if (tape_is_symbol(value))
        return excerpt((struct slice){&(char){(char)(value / 2)}, 1});
    return excerpt(value & 1 ? tape_spelling(tape, value)
                             : slice_of(numeral_of_integer(value / 2).text));
}

bool tape_take_whole(struct tape_reader *reader, char cell, int64_t *number)
{
    const tape_value value = tape_take(reader, cell);
    *number = value / 2 - (value & 1 ? '0' : 0);
    if (!(value & 1) || tape_is_symbol(value))
        return !(value & 1) || (uint64_t)*number <= 9;
    const struct slice text = tape_spelling(reader->tape, value);
    return is_whole_up_to(text, 1e15, number) || slice_to_integer(text, number);
}
