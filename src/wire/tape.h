/* The cells of a table or a matrix, before any option has given them a meaning.
 *
 * A tape has one byte for each cell, and a line feed after each row. A digit or another single
 * symbol is its own byte, so most tapes already are a grid. Any other cell has a mark there, which
 * says that its value is the next in a list beside the tape, and how many bytes that takes.
 */
#ifndef MAZED_WIRE_TAPE_H
#define MAZED_WIRE_TAPE_H

#include "base/context.h"
#include "base/number.h"
#include "base/vec.h"

enum { MARK_SHORT = sizeof(int16_t), MARK_LONG = sizeof(int32_t) };

/* Twice a whole number. Or it is odd, and stands for a symbol's byte or for a spelling. */
typedef int32_t tape_value;

enum { TAPE_LARGEST = INT32_MAX / 2 /* in size; others are spellings */ };

static inline tape_value tape_symbol(uint8_t byte)
{
    return 2 * byte + 1;
}

static inline bool tape_is_symbol(tape_value value)
{
    return value & 1 && value <= tape_symbol(UINT8_MAX);
}

struct tape {
    struct arena *arena;
    char *start; /* of room for one byte more than the text has */
    char *end;
    struct {
        VEC_OF(char);
    } values;
    struct {
        VEC_OF(struct slice);
    } spellings;
};

static inline struct tape tape_in(struct arena *arena, char *room)
{
    return (struct tape){.arena = arena, .start = room, .end = room};
}

static inline struct slice tape_cells(const struct tape *tape)
{
    return (struct slice){tape->start, (size_t)(tape->end - tape->start)};
}

/* Makes room for `size` more bytes of values. */
static inline bool tape_reserve(struct tape *tape, size_t size)
{
    /* A short list leaves its old copy behind, so it grows in few steps. */
    const size_t count = tape->values.count;
    return tape->values.capacity - count >= size ||
           VEC_RESERVE(tape->arena, &tape->values, size + (count < MIB ? 7 * count : 0));
}

/* These add a cell, and tell its value. */
bool tape_add_integer(struct tape *tape, int64_t integer, tape_value *value);
bool tape_add(struct tape *tape, struct slice text, tape_value *value);

/* It must be shown each cell that is a mark, in order. */
struct tape_reader {
    const struct tape *tape;
    const char *values;
};

static inline struct tape_reader tape_read(const struct tape *tape)
{
    return (struct tape_reader){tape, tape->values.items};
}

static inline bool tape_is_mark(char cell)
{
    return cell == MARK_SHORT || cell == MARK_LONG;
}

static inline tape_value tape_take(struct tape_reader *reader, char cell)
{
    int16_t narrow = 0;
    tape_value wide = 0;
    if (cell == MARK_SHORT)
        memcpy(&narrow, reader->values, sizeof narrow);
    else if (cell == MARK_LONG)
        memcpy(&wide, reader->values, sizeof wide);
    else
        return tape_symbol((uint8_t)cell);
    reader->values += cell;
    return narrow | wide;
}

/* How many of `cells` have the mark of the first, or like it have none. */
size_t tape_count_alike(struct slice cells);

/* For a value that is odd, and no symbol. */
struct slice tape_spelling(const struct tape *tape, tape_value value);

/* The value as it would be written. */
struct excerpt tape_text(const struct tape *tape, tape_value value);

/* False unless the cell is a whole number. */
bool tape_take_whole(struct tape_reader *reader, char cell, int64_t *number);

#endif
