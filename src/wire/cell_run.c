#include "wire/cell_run.h"

#include "base/chunk.h"
#include "wire/numerals.h"

enum { WORD_SIZE = sizeof(uint64_t), CHUNK_EFFORT = 50 /* nanoseconds */ };

void cell_run_init(struct cell_run *run, struct context *context, struct tape *tape,
                   struct slice text)
{
    *run = (struct cell_run){.context = context, .tape = tape, .text = text};
    context_spend(context, sizeof *run / 32);
}

/* At how many of the first bytes of `rest` a chunk can be loaded, with a word on either side. */
static size_t loadable(const struct cell_run *run, struct slice rest)
{
    const size_t before = (size_t)(rest.data - run->text.data);
    const size_t size = slice_skip(run->text, before + CHUNK_SIZE + WORD_SIZE).size;
    return before < WORD_SIZE ? 0 : MIN(size, rest.size);
}

/* False unless the value is one of the bytes of the text, as it is not with "true". */
static bool learn_pattern(struct cell_run *run, struct slice text, tape_value value)
{
    const char *const symbol =
        tape_is_symbol(value) ? memchr(text.data, value / 2, text.size) : NULL;
    if (!symbol)
        return false;
    const size_t at = (size_t)(symbol - text.data);
    if (!slice_equal(slice_head(text, at), slice_head(run->pattern, run->symbol_at)) ||
        !slice_equal(slice_skip(text, at + 1), slice_skip(run->pattern, run->symbol_at + 1)))
        memset(run->is_symbol, false, sizeof run->is_symbol);
    run->pattern = text;
    run->symbol_at = at;
    return run->is_symbol[value / 2] = true;
}

/* At the shortest stride a cell has the least time. This copies whole vectors of them, as long as
 * they have only the first two symbols, and gives the count. */
static size_t gather_pairs(const bool *is_symbol, const uint8_t *from, size_t count, char *to)
{
    typedef uint16_t cells_and_gaps __attribute__((vector_size(2 * sizeof(lanes))));
    const uint8_t one = from[0];
    uint8_t other = one;
    size_t done = 0;
    while (done + sizeof(lanes) <= count && is_symbol[one] && is_symbol[other]) {
        cells_and_gaps both;
        memcpy(&both, from + 2 * done, sizeof both);
        const lanes cells = __builtin_convertvector(both, lanes);
        const uint64_t others = lanes_to_bits((cells != (int8_t)one) & (cells != (int8_t)other));
        if (others && other != one)
            break;
        memcpy(to + done, &cells, sizeof cells);
        if (others)
            other = from[2 * (done + (size_t)lowest_bit(others))];
        else
            done += sizeof cells;
    }
    return done;
}

/* Copies symbols up to the first that is new, and gives their count. */
static size_t gather(const bool *is_symbol, const uint8_t *from, size_t stride, size_t count,
                     char *to)
{
    size_t done = stride == 2 ? gather_pairs(is_symbol, from, count, to) : 0;
    for (from += done * stride; done + 4 <= count; done += 4, from += 4 * stride) {
        const uint8_t four[] = {from[0], from[stride], from[2 * stride], from[3 * stride]};
        if (!(is_symbol[four[0]] & is_symbol[four[1]] & is_symbol[four[2]] & is_symbol[four[3]]))
            break;
        memcpy(to + done, four, sizeof four);
    }
    for (; done < count && is_symbol[*from]; from += stride)
        to[done++] = (char)*from;
    return done;
}

/* Consumes what repeats the `stride` bytes before it, but for the symbols. False if the next
 * cell is of another form. */
static bool take_strides(struct cell_run *run, size_t stride, struct slice *rest)
{
    const size_t first = stride - run->pattern.size + run->symbol_at;
    const size_t step = CHUNK_SIZE / stride * stride;
    uint64_t symbols = 0;
    for (size_t at = first; at < CHUNK_SIZE; at += stride)
        symbols |= UINT64_C(1) << at;

    bool is_regular = false;
    /* A new symbol wastes the look ahead, which therefore starts short. */
    for (size_t most = CHUNK_SIZE; context_spend(run->context, most / 2);
         most = MIN(8 * most, 8 * KIB)) {
        const size_t limit = MIN(loadable(run, *rest), most);
        size_t size = 0;
        uint64_t same = UINT64_MAX;
        for (; size < limit; size += step) {
            const char *const from = rest->data + size;
            same = chunk_is_as(chunk_at(from), chunk_at(from - stride)) | symbols;
            if (~same)
                break;
        }
        size = MIN(size + (~same ? chunk_first(~same) : 0), rest->size);

        /* Only the byte after it shows that a cell has ended. */
        const size_t count = size ? (size - 1) / stride : 0;
        const size_t done = gather(run->is_symbol, (const uint8_t *)rest->data + first, stride,
                                   count, run->tape->end);
        run->tape->end += done;
        *rest = slice_skip(*rest, done * stride);
        is_regular |= count > 0 || !~same;
        if (done < count || ~same || limit < most)
            break;
    }
    return is_regular;
}

static inline uint64_t head_of(struct slice text)
{
    return load_word(text.data) << 8 * (WORD_SIZE - MIN(text.size, WORD_SIZE));
}

static inline struct shown_cell *slot_of(struct cell_run *run, struct slice text)
{
    const uint64_t tail = text.size > WORD_SIZE ? load_word(text.data + text.size - WORD_SIZE) : 0;
    const uint64_t key = head_of(text) ^ tail >> 1;
    return &run->shown[(key ^ key >> 29) * 0x9e3779b97f4a7c15 >> 56];
}

/* Gives values to the fields that end at `odd`, and the ends of all before the first that is new.
 */
KERNEL uint64_t recall(struct cell_run *run, const char *chunk,
                       const struct fields_in_chunk *fields, uint64_t odd)
{
    for (; odd; odd &= odd - 1) {
        const uint64_t before = (odd - 1) & ~odd;
        const size_t start = (size_t)highest_bit(fields->gaps & before) + 1;
        const struct slice text = {chunk + start, (size_t)lowest_bit(odd) - start};
        const struct shown_cell *shown = slot_of(run, text);
        if (shown->text.size != text.size || head_of(shown->text) != head_of(text) ||
            (text.size > WORD_SIZE && !slice_equal(shown->text, text)))
            return fields->ends & before;
        char *const to =
            fields->values + count_bits(fields->ends & before) * (ptrdiff_t)fields->mark;
        if (fields->mark == MARK_LONG)
            memcpy(to, &shown->value, MARK_LONG);
        else if (shown->value == (int16_t)shown->value)
            memcpy(to, &shown->value, MARK_SHORT);
        else
            return fields->ends & before;
    }
    return fields->ends;
}

KERNEL lanes are_blank(lanes bytes)
{
    return (bytes == ' ') | (bytes == '\n');
}

/* Consumes cells that each have `delimiter` and any blanks before them. */
KERNEL bool fields_kernel(struct cell_run *run, char delimiter, struct slice *rest)
{
    struct tape *const tape = run->tape;
    struct fields_in_chunk fields = {0};
    const size_t limit = loadable(run, *rest);
    size_t at = 0;
    for (uint64_t taken = 0;
         taken == fields.ends && at < limit && context_spend(run->context, CHUNK_EFFORT);) {
        const char *const from = rest->data + at;
        const struct chunk chunk = chunk_at(from);
        const uint64_t delimiters = chunk_is(chunk, delimiter);
        fields.gaps = delimiters | chunk_where(chunk, are_blank);
        const uint64_t ends = fields.gaps & ~(fields.gaps << 1);
        const uint64_t strays = (ends & ~delimiters) | (delimiter == ' ' ? 0 : delimiters & ~ends);
        fields.ends = ends & chunk_head(MIN(chunk_first(strays | (~ends & 1)), rest->size - at)) &
                      ~UINT64_C(1);

        if (!tape_reserve(tape, MOST_FIELDS * sizeof(tape_value)))
            return false;
        fields.values = tape->values.items + tape->values.count;
        taken = recall(run, from, &fields, numerals_read(from, &fields));
        if (!taken)
            break;
        memset(tape->end, fields.mark, MOST_FIELDS); /* the text goes on, so there is room */
        tape->end += count_bits(taken);
        tape->values.count += (size_t)count_bits(taken) * (size_t)fields.mark;
        at += (size_t)highest_bit(taken);
    }
    *rest = slice_skip(*rest, at);
    return true;
}

FOR_AVX2 static bool fields_avx2(struct cell_run *run, char delimiter, struct slice *rest)
{
    return fields_kernel(run, delimiter, rest);
}

static bool take_fields(struct cell_run *run, char delimiter, struct slice *rest)
{
    return cpu_uses_avx2() ? fields_avx2(run, delimiter, rest)
                           : fields_kernel(run, delimiter, rest);
}

bool cell_run_follow(struct cell_run *run, struct slice text, tape_value value, struct slice *rest)
{
    const struct slice gap = {run->last_end,
                              run->last_end ? (size_t)(text.data - run->last_end) : 0};
    run->last_end = text.size ? rest->data : NULL;
    if (!gap.size || !text.size || !loadable(run, *rest) || rest->data[0] != gap.data[0] ||
        !cpu_takes_shortcuts())
        return true;
    *slot_of(run, text) = (struct shown_cell){text, value};

    const size_t stride = gap.size + text.size;
    const bool is_regular =
        stride < CHUNK_SIZE && learn_pattern(run, text, value) && take_strides(run, stride, rest);
    const bool has_plain_gaps =
        strchr(",;\t \n", gap.data[0]) && !slice_skip_any(slice_skip(gap, 1), " \n").size;
    const bool has_memory = is_regular || !has_plain_gaps || take_fields(run, gap.data[0], rest);
    run->last_end = rest->data;
    return has_memory;
}
