/* Small arithmetic on integers and on words of bits. */
#ifndef MAZED_BASE_NUMBER_H
#define MAZED_BASE_NUMBER_H

#include <stdint.h>
#include <string.h>

/* Both evaluate their arguments twice. */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#define KIB ((size_t)1 << 10)
#define MIB ((size_t)1 << 20)
#define GIB ((size_t)1 << 30)

/* The index of the lowest and of the highest set bit. `word` must not be 0. */
static inline int lowest_bit(uint64_t word)
{
    return __builtin_ctzll(word);
}

static inline int highest_bit(uint64_t word)
{
    return 63 - __builtin_clzll(word);
}

/* Written out because the builtin is a library call on baseline x86-64. */
static inline int count_bits(uint64_t word)
{
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
    return (int)(word * 0x0101010101010101 >> 56);
}

static inline uint64_t rotate_left(uint64_t word, unsigned by)
{
    return word << (by & 63) | word >> (-by & 63);
}

/* Eight bytes at any alignment, the first one lowest: configure refuses big-endian hosts. */
static inline uint64_t load_word(const void *from)
{
    uint64_t word;
    memcpy(&word, from, sizeof word);
    return word;
}

static inline void store_word(void *to, uint64_t word)
{
    memcpy(to, &word, sizeof word);
}

#endif
