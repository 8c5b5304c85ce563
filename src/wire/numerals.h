/* The plain integers in a chunk of text, four at a time. */
#ifndef MAZED_WIRE_NUMERALS_H
#define MAZED_WIRE_NUMERALS_H

#include "base/chunk.h"
#include "wire/tape.h"

enum { MOST_FIELDS = CHUNK_SIZE / 2 };

struct fields_in_chunk {
    uint64_t gaps;
    uint64_t ends; /* the byte after each field */
    char mark;     /* that they all get */
    char *values;  /* room for MOST_FIELDS */
};

/* The same bits as lanes. */
typedef uint16_t pairs __attribute__((vector_size(sizeof(lanes))));
typedef uint16_t short_quads __attribute__((vector_size(sizeof(lanes) / 2)));
typedef uint32_t quads __attribute__((vector_size(sizeof(lanes))));

enum { QUAD_SIZE = sizeof(uint32_t), QUAD_COUNT = sizeof(quads) / QUAD_SIZE };

KERNEL lanes are_digits(lanes bytes)
{
    return (bytes >= '0') & (bytes <= '9');
}

/* The digits that each of four texts of four bytes ends with. */
struct tails {
    quads numbers;
    quads are_whole; /* all four bytes are digits */
    quads have_minus;
};

KERNEL struct tails read_tails(quads texts)
{
    const lanes bytes = (lanes)texts;
    quads before = (quads)~are_digits(bytes);
    before |= before >> 8;
    before |= before >> 16;
    const pairs digits = (pairs)((quads)(bytes & 0xf) & ~before);
    const quads halves =
        (quads)((digits * (10 << 8 | 1) >> 8) * (pairs){100, 1, 100, 1, 100, 1, 100, 1});
    return (struct tails){.numbers = (halves & 0xffff) + (halves >> 16),
                          .are_whole = (quads)(before == 0),
                          .have_minus = (quads)(((quads)(bytes == '-') & ~(before >> 8)) != 0)};
}

KERNEL uint32_t quad_at(const char *bytes)
{
    uint32_t quad;
    memcpy(&quad, bytes, sizeof quad);
    return quad;
}

KERNEL quads quads_before(const char *chunk, const size_t ends[QUAD_COUNT])
{
    chunk -= QUAD_SIZE;
    return (quads){quad_at(chunk + ends[0]), quad_at(chunk + ends[1]), quad_at(chunk + ends[2]),
                   quad_at(chunk + ends[3])};
}

KERNEL void read_values(const char *chunk, const struct fields_in_chunk *fields, bool are_long)
{
    char *to = fields->values;
    for (uint64_t left = fields->ends; left;) {
        size_t ends[QUAD_COUNT];
#pragma GCC unroll 4
        for (size_t i = 0; i < QUAD_COUNT; i++, left &= left - 1)
            ends[i] = (unsigned)lowest_bit(left | UINT64_C(1) << 63);
        struct tails tails = read_tails(quads_before(chunk, ends));
        if (are_long) {
            const struct tails heads = read_tails(quads_before(chunk - QUAD_SIZE, ends));
            tails.numbers += heads.numbers * 10000 & tails.are_whole;
            tails.have_minus |= heads.have_minus & tails.are_whole;
        }
        const quads values = 2 * ((tails.numbers ^ tails.have_minus) - tails.have_minus);
        const short_quads shorts = __builtin_convertvector(values, short_quads);
        to = are_long ? mempcpy(to, &values, sizeof values) : mempcpy(to, &shorts, sizeof shorts);
    }
}

/* Gives values to the fields that are up to eight digits, or a minus and seven, without a leading
 * zero. It returns the ends of the others. It reads eight bytes before `text` too. */
KERNEL uint64_t numerals_read(const char *text, struct fields_in_chunk *fields)
{
    const struct chunk chunk = chunk_at(text);
    const uint64_t digits = chunk_where(chunk, are_digits);
    const uint64_t signs = chunk_is(chunk, '-') & fields->gaps << 1 & digits >> 1;
    const uint64_t padding = chunk_is(chunk, '0') & ~(digits << 1) & digits >> 1;
    const uint64_t plain = (digits | signs) & ~padding;
    const uint64_t threes = plain & plain << 1 & plain << 2;
    const uint64_t fives = threes & threes << 2;
    const uint64_t nines = fives & fives << 4;

    /* Adding to a field's bits carries into its end. */
    const uint64_t odd = (~fields->gaps + (~fields->gaps & (~plain | nines))) & fields->ends;
    fields->mark = fives & (fields->ends & ~odd) >> 1 ? MARK_LONG : MARK_SHORT;
    if (fields->mark == MARK_LONG)
        read_values(text, fields, true);
    else if (odd != fields->ends)
        read_values(text, fields, false);
    return odd;
}

#endif
