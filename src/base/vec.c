#include "base/vec.h"

#include "base/number.h"

enum { FIRST_CAPACITY = 32 };

/* A large array grows where it lies, and so can do that in small steps. */
#define GROWS_SLOWLY_FROM (8 * MIB)

void *vec_enlarge(struct arena *arena, void *items, size_t item_size, size_t count, size_t extra,
                  size_t *capacity)
{
    const size_t growth = count * item_size < GROWS_SLOWLY_FROM ? *capacity : *capacity / 4;
    const size_t grown = MAX(*capacity + growth, FIRST_CAPACITY);
    const size_t wanted = MAX(count + extra, grown);
    void *larger = arena_enlarge(arena, items, count * item_size, wanted, item_size);
    if (!larger)
        return items;

    *capacity = wanted;
    return larger;
}
