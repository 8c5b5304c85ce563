#include "base/vec.h"

#include "base/number.h"

enum { FIRST_CAPACITY = 32 };

void *vec_enlarge(struct arena *arena, void *items, size_t item_size, size_t count, size_t extra,
                  size_t *capacity)
{
    const size_t doubled = MAX(2 * *capacity, FIRST_CAPACITY);
    const size_t wanted = MAX(count + extra, doubled);
    void *larger = arena_enlarge(arena, items, count * item_size, wanted, item_size);
    if (!larger)
        return items;

    *capacity = wanted;
    return larger;
}
