/* The cells of a table or a matrix, before any option has given them a meaning.
 *
 * A tape has one byte for each cell, and a line feed after each row. A digit or another single
 * symbol is its own byte, so most tapes already are a grid. Any other value has a control character
 * for its mark. That says either how many bytes a whole number takes, which are stacked from the
 * far end of the same memory, or which of the tape's spellings the value has.
 */
#ifndef MAZED_WIRE_TAPE_H
#define MAZED_WIRE_TAPE_H

#include "base/context.h"
#include "base/vec.h"

enum {
    MARK_LONGEST_INTEGER = 4, /* from 1 */
    MARK_RARE_SPELLING,       /* the next of those that have no mark of their own */
    MARK_FIRST_SPELLING = '\n' + 1,
    MARKED_SPELLINGS = ' ' - MARK_FIRST_SPELLING,
};

/* Memory that is still free. A value never takes more than its text and the separator after it, and
 * the end of a row takes one byte. */
struct tape_room {
    char *front;
    char *back;
};

bool tape_room_create(struct arena *arena, size_t size, struct tape_room *room);

struct tape {
    struct arena *arena; /* for the spellings */
    struct tape_room start;
    struct tape_room room;
    struct {
        VEC_OF(struct slice);
    } spellings;
};

static inline struct tape tape_in(struct arena *arena, struct tape_room room)
{
    return (struct tape){.arena = arena, .start = room, .room = room};
}

static inline struct slice tape_cells(const struct tape *tape)
{
    return (struct slice){tape->start.front, (size_t)(tape->room.front - tape->start.front)};
}

static inline bool tape_has_marks(const struct tape *tape)
{
    return tape->room.back != tape->start.back || tape->spellings.count;
}

static inline bool marks_integer(uint8_t cell)
{
    return cell <= MARK_LONGEST_INTEGER;
}

static inline bool marks_spelling(uint8_t cell)
{
    return cell == MARK_RARE_SPELLING || (cell >= MARK_FIRST_SPELLING && cell < ' ');
}

struct tape_value {
    uint8_t cell;
    int32_t integer; /* if the cell marks one */
};

/* Neither this nor tape_take_integer has a branch, as a table mixes numbers of all sizes. */
static inline void tape_put(struct tape_room *room, struct tape_value value)
{
    const unsigned size = value.cell & -(unsigned)marks_integer(value.cell);
    const uint32_t bytes = (uint32_t)value.integer << (32 - 8 * size) % 32;
    memcpy(room->back - sizeof bytes, &bytes, sizeof bytes);
    room->back -= size;
    *room->front++ = (char)value.cell;
}

/* Adds the value that `text` spells, and tells what it became. False if memory is refused. */
bool tape_add(struct tape *tape, struct slice text, struct tape_value *value);

/* It must be shown each cell that is a mark, in order. */
struct tape_reader {
    const struct tape *tape;
    const char *integer;
    size_t rare_count;
};

static inline struct tape_reader tape_read(const struct tape *tape)
{
    return (struct tape_reader){tape, tape->start.back, 0};
}

/* The result means nothing unless the cell marks an integer. */
static inline int32_t tape_take_integer(struct tape_reader *reader, uint8_t cell)
{
    const unsigned size = cell & -(unsigned)marks_integer(cell);
    int32_t bytes;
    memcpy(&bytes, reader->integer - sizeof bytes, sizeof bytes);
    reader->integer -= size;
    return bytes >> (32 - 8 * size) % 32;
}

/* For a cell that marks no integer. */
struct slice tape_take_spelling(struct tape_reader *reader, const char *cell);

/* For any cell. False unless it is a whole number of at most 15 digits. */
bool tape_take_whole(struct tape_reader *reader, const char *cell, int64_t *number);

#endif
