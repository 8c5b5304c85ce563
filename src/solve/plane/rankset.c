#include "solve/plane/rankset.h"

#include "base/number.h"

enum { FAN = 64 };

bool rankset_init(struct rankset *set, struct arena *arena, size_t bound)
{
    for (int level = 0; level < RANKSET_LEVELS; level++) {
        bound = bound / FAN + 1;
        set->levels[level] = arena_take_zeroed(arena, bound, sizeof(uint64_t));
        if (!set->levels[level])
            return false;
    }
    return true;
}

void rankset_toggle(struct rankset *set, uint32_t rank)
{
    for (int level = 0; level < RANKSET_LEVELS; level++, rank /= FAN) {
        uint64_t *word = &set->levels[level][rank / FAN];
        const uint64_t bit = UINT64_C(1) << rank % FAN;
        *word ^= bit;
        if (*word & ~bit)
            return;
    }
}

/* Climbs until a word has a member on the wanted side, then descends along the nearest edge. */
static inline bool nearest(const struct rankset *set, uint32_t rank, bool above, uint32_t *found)
{
    for (int level = 0; level < RANKSET_LEVELS; level++, rank /= FAN) {
        const uint64_t bit = UINT64_C(1) << rank % FAN;
        uint64_t word = set->levels[level][rank / FAN] & (above ? -bit << 1 : bit - 1);
        if (!word)
            continue;
        for (rank /= FAN;; word = set->levels[--level][rank]) {
            rank = rank * FAN + (uint32_t)(above ? lowest_bit(word) : highest_bit(word));
            if (level == 0)
                break;
        }
        *found = rank;
        return true;
    }
    return false;
}

bool rankset_before(const struct rankset *set, uint32_t rank, uint32_t *found)
{
    return nearest(set, rank, false, found);
}

bool rankset_after(const struct rankset *set, uint32_t rank, uint32_t *found)
{
    return nearest(set, rank, true, found);
}
