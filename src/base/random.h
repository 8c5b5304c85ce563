/* SplitMix64 (Steele, Lea and Flood): the same numbers from the same seed on every platform.
 *
 * Take one number to an expression. C leaves the order of operands and arguments open, so two calls
 * in one would let compilers differ.
 */
#ifndef MAZED_BASE_RANDOM_H
#define MAZED_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

static inline uint64_t random_next(struct random *random)
{
    uint64_t mixed = random->state += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
}

/* From `low` to `high`, both included. */
static inline int32_t random_between(struct random *random, int32_t low, int32_t high)
{
    return low + (int32_t)((random_next(random) >> 32) * (uint32_t)(high - low + 1) >> 32);
}

static inline bool random_chance(struct random *random, int32_t percent)
{
    return random_between(random, 1, 100) <= percent;
}

#endif
