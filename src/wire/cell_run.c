#include "wire/cell_run.h"

#include "base/chunk.h"

enum { WORD_SIZE = sizeof(uint64_t), CHUNK_EFFORT = 50 /* nanoseconds */ };

void cell_run_init(struct cell_run *run, struct context *context, struct tape *tape,
                   struct slice text)
{
    *run = (struct cell_run){.context = context, .tape = tape, .end = text.data + text.size};
    context_spend(context, sizeof *run / 32);
}

/* How much of the memory from `text` on has a whole chunk, and a word more, after each byte. */
static size_t loadable(const struct cell_run *run, struct slice text)
{
    const size_t size = (size_t)(run->end - text.data);
    return size > CHUNK_SIZE + WORD_SIZE ? MIN(size - CHUNK_SIZE - WORD_SIZE, text.size) : 0;
}

/* False if the cell is none of the bytes of its text, as with "true". */
static bool learn_pattern(struct cell_run *run, struct slice text, uint8_t cell)
{
    const char *const symbol = memchr(text.data, cell, text.size);
    if (!symbol || cell < ' ')
        return false;
    const size_t at = (size_t)(symbol - text.data);
    if (!slice_equal(slice_head(text, at), slice_head(run->pattern, run->symbol_at)) ||
        !slice_equal(slice_skip(text, at + 1), slice_skip(run->pattern, run->symbol_at + 1)))
        memset(run->cells, 0, sizeof run->cells);
    run->pattern = text;
    run->symbol_at = at;
    run->cells[cell] = cell;
    return true;
}

/* Consumes what repeats the `stride` bytes before it, but for the symbols. True if only a symbol
 * that is new has stopped it. */
static bool take_strides(struct cell_run *run, size_t stride, struct slice *rest)
{
    const size_t first = stride - run->pattern.size + run->symbol_at;
    const size_t most =
        (CHUNK_SIZE - 1) / stride; /* a further byte shows that the cell has ended */
    uint64_t symbols = 0;
    for (size_t i = 0; i < most; i++)
        symbols |= UINT64_C(1) << (first + i * stride);

    const uint8_t *const cells = run->cells;
    const size_t limit = loadable(run, *rest);
    char *to = run->tape->room.front;
    size_t at = 0;
    size_t count = most;
    size_t done = most;
    for (; done == most && at < limit && context_spend(run->context, CHUNK_EFFORT);
         at += done * stride, to += done) {
        const char *const from = rest->data + at;
        const uint64_t same = chunk_is_as(chunk_at(from), chunk_at(from - stride)) | symbols;
        const size_t size = MIN(chunk_first(~same), rest->size - at);
        if (size <= most * stride)
            count = size ? (size - 1) / stride : 0;
        const uint8_t *symbol = (const uint8_t *)from + first;
#pragma GCC unroll 4
        for (done = 0; done < count; done++, symbol += stride) {
            if (!cells[*symbol])
                break;
            to[done] = (char)*symbol;
        }
    }
    run->tape->room.front = to;
    *rest = slice_skip(*rest, at);
    return done < count;
}

/* A word can be loaded at `text`, however short it is. */
static inline uint64_t head_of(struct slice text)
{
    return load_word(text.data) << 8 * (WORD_SIZE - MIN(text.size, WORD_SIZE));
}

static inline struct shown_cell *slot_of(struct cell_run *run, struct slice text)
{
    const uint64_t tail = load_word(text.data + MAX(text.size, WORD_SIZE) - WORD_SIZE);
    const uint64_t key = head_of(text) ^ (text.size > WORD_SIZE ? tail >> 1 : 0);
    return &run->shown[(key ^ key >> 29) * 0x9e3779b97f4a7c15 >> 56];
}

static inline bool recall(struct cell_run *run, struct slice text, struct tape_value *value)
{
    const struct shown_cell *shown = slot_of(run, text);
    *value = shown->value;
    return shown->text.size == text.size &&
           (text.size <= WORD_SIZE ? head_of(shown->text) == head_of(text)
                                   : slice_equal(shown->text, text));
}

/* Up to eight digits without a leading zero, all at once. */
static inline bool read_digits(struct slice text, struct tape_value *value)
{
    static const uint8_t marks[WORD_SIZE + 1] = {0, 0, 1, 2, 2, 3, 3, 4, 4};
    static const uint32_t least[WORD_SIZE + 1] = {0,     0,      10,      100,     1000,
                                                  10000, 100000, 1000000, 10000000};
    const uint64_t ones = 0x0101010101010101;
    if (text.size > WORD_SIZE)
        return false;
    uint64_t digits = (load_word(text.data) ^ ones * '0') << 8 * (WORD_SIZE - text.size);
    if (((digits + ones * (0x80 - 10)) | digits) & ones * 0x80)
        return false;
    digits = (digits * (10 << 8 | 1)) >> 8 & 0x00ff00ff00ff00ff;
    digits = (digits * (100 << 16 | 1)) >> 16 & 0x0000ffff0000ffff;
    const uint32_t number = (uint32_t)(digits * (UINT64_C(10000) << 32 | 1) >> 32);
    value->integer = (int32_t)number;
    value->cell = (uint8_t)(marks[text.size] | (('0' + number) & -(uint32_t)(text.size == 1)));
    return number >= least[text.size];
}

/* Consumes cells that each have `delimiter` and any blanks before them. */
static void take_fields(struct cell_run *run, char delimiter, struct slice *rest)
{
    struct tape_room room = run->tape->room;
    const size_t limit = loadable(run, *rest);
    size_t at = 0;
    for (bool goes_on = true; goes_on && at < limit && context_spend(run->context, CHUNK_EFFORT);) {
        const char *const from = rest->data + at;
        const struct chunk chunk = chunk_at(from);
        const uint64_t delimiters = chunk_is(chunk, delimiter);
        const uint64_t gaps = delimiters | chunk_is(chunk, ' ') | chunk_is(chunk, '\n');
        uint64_t starts = ~gaps & gaps << 1;
        uint64_t ends = gaps & ~(gaps << 1);
        const uint64_t strays = (ends & ~delimiters) | (delimiter == ' ' ? 0 : delimiters & ~ends);
        ends &= chunk_head(MIN(chunk_first(strays | (~ends & 1)), rest->size - at)) & ~UINT64_C(1);

        size_t taken = 0;
        for (goes_on = ends; ends; starts &= starts - 1, ends &= ends - 1) {
            const size_t start = (size_t)lowest_bit(starts);
            const struct slice text = {from + start, (size_t)lowest_bit(ends) - start};
            struct tape_value value;
            if (!read_digits(text, &value) && !recall(run, text, &value)) {
                goes_on = false;
                break;
            }
            tape_put(&room, value);
            taken = start + text.size;
        }
        at += taken;
    }
    run->tape->room = room;
    *rest = slice_skip(*rest, at);
}

void cell_run_follow(struct cell_run *run, struct slice text, struct tape_value value,
                     struct slice *rest)
{
    const struct slice gap = {run->last_end,
                              run->last_end ? (size_t)(text.data - run->last_end) : 0};
    run->last_end = text.size ? rest->data : NULL;
    if (!gap.size || !text.size || !loadable(run, *rest) || rest->data[0] != gap.data[0] ||
        value.cell == MARK_RARE_SPELLING || !cpu_takes_shortcuts())
        return;
    *slot_of(run, text) = (struct shown_cell){text, value};

    const size_t stride = gap.size + text.size;
    const bool meets_new_symbol = stride < CHUNK_SIZE && learn_pattern(run, text, value.cell) &&
                                  take_strides(run, stride, rest);
    if (!meets_new_symbol && strchr(",;\t \n", gap.data[0]) &&
        !slice_skip_any(slice_skip(gap, 1), " \n").size)
        take_fields(run, gap.data[0], rest);
    run->last_end = rest->data;
}
