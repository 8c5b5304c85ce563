#include "read/cells/bitpack.h"

#include "base/chunk.h"

#if CPU_MAY_HAVE_AVX2
#include <immintrin.h>
#endif

/* Bit i of the result tells whether byte i of the chunk is `symbol`. */
typedef uint32_t matcher(const char *chunk, char symbol);

KERNEL uint32_t match_portable(const char *chunk, char symbol)
{
    return (uint32_t)(lanes_to_bits_portable(lanes_at(chunk) == (int8_t)symbol) |
                      lanes_to_bits_portable(lanes_at(chunk + sizeof(lanes)) == (int8_t)symbol)
                          << 16);
}

KERNEL size_t pack_kernel(matcher *match, struct slice cells, const char *end, char wall,
                          char floor, uint8_t *bits)
{
    const size_t loadable = (size_t)(end - cells.data) / BITPACK_CHUNK * BITPACK_CHUNK;
    const size_t size = MIN(cells.size, loadable);
    for (size_t at = 0; at < size; at += BITPACK_CHUNK) {
        const size_t left = size - at;
        const uint32_t wanted = left < BITPACK_CHUNK ? (UINT32_C(1) << left) - 1 : UINT32_MAX;
        const uint32_t floors = match(cells.data + at, floor) & wanted;
        if ((floors | (match(cells.data + at, wall) & wanted)) != wanted)
            return at;
        memcpy(bits + at / 8, &floors, sizeof floors);
    }
    return size;
}

#if CPU_MAY_HAVE_AVX2
FOR_AVX2 KERNEL uint32_t match_avx2(const char *chunk, char symbol)
{
    const __m256i bytes = _mm256_loadu_si256((const void *)chunk);
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(symbol)));
}

FOR_AVX2 static size_t pack_avx2(struct slice cells, const char *end, char wall, char floor,
                                 uint8_t *bits)
{
    return pack_kernel(match_avx2, cells, end, wall, floor, bits);
}
#endif

size_t bitpack(struct slice cells, const char *end, char wall, char floor, uint8_t *bits)
{
#if CPU_MAY_HAVE_AVX2
    if (cpu_uses_avx2())
        return pack_avx2(cells, end, wall, floor, bits);
#endif
    return pack_kernel(match_portable, cells, end, wall, floor, bits);
}
