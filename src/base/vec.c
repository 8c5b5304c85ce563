#include "base/vec.h"

#include "base/number.h"

enum { FIRST_CAPACITY = 32 };

/* A large array grows where it lies, and so can do that in small steps. */
#define GROWS_SLOWLY_FROM (8 * MIB)

bool vec_enlarge(struct arena *arena, void *items, size_t item_size, size_t count, size_t extra,
                 size_t *capacity)
{
    const size_t growth = count * item_size < GROWS_SLOWLY_FROM ? *capacity : *capacity / 4;
    const size_t grown = MAX(*capacity + growth, (size_t)FIRST_CAPACITY);
    const size_t wanted = MAX(count + extra, grown);
    void *piece = NULL;
    memcpy(&piece, items, sizeof piece);
    piece = arena_enlarge(arena, piece, count * item_size, wanted, item_size);
    if (!piece)
        return false;
    memcpy(items, &piece, sizeof piece);
    *capacity = wanted;
    return true;
}
