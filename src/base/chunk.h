/* Text, 64 bytes at a time. A question about a chunk gives a bit for each byte, the first lowest.
 */
#ifndef MAZED_BASE_CHUNK_H
#define MAZED_BASE_CHUNK_H

#include "base/cpu.h"
#include "base/number.h"
#include "base/slice.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* They are signed, so bytes that are not ASCII lie below 0. */
typedef int8_t lanes __attribute__((vector_size(16)));

enum { CHUNK_SIZE = 64 };

struct chunk {
    lanes a, b, c, d;
};

/* A bit for each lane of a comparison. */
KERNEL uint64_t lanes_to_bits_portable(lanes flags)
{
    /* The product gathers one bit of each byte in the top byte. */
    const uint64_t top_bits = 0x8080808080808080;
    const uint64_t gather = 0x0002040810204081;
    return (load_word(&flags) & top_bits) * gather >> 56 |
           (load_word((char *)&flags + 8) & top_bits) * gather >> 56 << 8;
}

KERNEL uint64_t lanes_to_bits(lanes flags)
{
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_epi8((__m128i)flags);
#else
    return lanes_to_bits_portable(flags);
#endif
}

KERNEL lanes lanes_at(const char *bytes)
{
    lanes loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

KERNEL struct chunk chunk_at(const char *bytes)
{
    return (struct chunk){lanes_at(bytes), lanes_at(bytes + 16), lanes_at(bytes + 32),
                          lanes_at(bytes + 48)};
}

/* The start of `text`, filled up with zeros. */
KERNEL struct chunk chunk_of(struct slice text)
{
    if (text.size >= CHUNK_SIZE)
        return chunk_at(text.data);
    char padded[CHUNK_SIZE] = {0};
    return chunk_at(memcpy(padded, text.data, text.size));
}

KERNEL uint64_t chunk_bits(lanes a, lanes b, lanes c, lanes d)
{
    return lanes_to_bits(a) | lanes_to_bits(b) << 16 | lanes_to_bits(c) << 32 |
           lanes_to_bits(d) << 48;
}

KERNEL uint64_t chunk_where(struct chunk chunk, lanes (*test)(lanes bytes))
{
    return chunk_bits(test(chunk.a), test(chunk.b), test(chunk.c), test(chunk.d));
}

KERNEL bool chunk_has(struct chunk chunk, lanes (*test)(lanes bytes))
{
    return lanes_to_bits(test(chunk.a) | test(chunk.b) | test(chunk.c) | test(chunk.d));
}

KERNEL uint64_t chunk_is(struct chunk chunk, char byte)
{
    const int8_t to = (int8_t)byte;
    return chunk_bits(chunk.a == to, chunk.b == to, chunk.c == to, chunk.d == to);
}

KERNEL uint64_t chunk_is_as(struct chunk chunk, struct chunk other)
{
    return chunk_bits(chunk.a == other.a, chunk.b == other.b, chunk.c == other.c,
                      chunk.d == other.d);
}

/* The bits of the first `size` bytes. */
KERNEL uint64_t chunk_head(size_t size)
{
    return size < CHUNK_SIZE ? (UINT64_C(1) << size) - 1 : UINT64_MAX;
}

/* The index of the first byte that has a bit, or CHUNK_SIZE. */
KERNEL size_t chunk_first(uint64_t bits)
{
    return bits ? (size_t)lowest_bit(bits) : CHUNK_SIZE;
}

#endif
