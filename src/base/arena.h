/* Memory that is taken piece by piece and given back all at once.
 *
 * Every function that returns NULL or false has left the reason on the arena's account, or has
 * passed the deadline of its context.
 */
#ifndef MAZED_BASE_ARENA_H
#define MAZED_BASE_ARENA_H

#include "base/budget.h"

/* Ready for use once the first two are set and the rest is zero. */
struct arena {
    struct account *account;
    struct context *context; /* accounts for the time that filling and freeing take */
    struct block *blocks;    /* the one being filled comes first */
    size_t used;             /* of that block */
};

/* Room for `count` items of `size` bytes, aligned for any type, with any content. */
void *arena_take(struct arena *arena, size_t count, size_t size);

/* The same, filled with zeros. */
void *arena_take_zeroed(struct arena *arena, size_t count, size_t size);

/* Exchanges a piece, which may be NULL, for a larger one that starts with the same `used` bytes.
 * One that has a block to itself leaves no copy behind. On refusal the old piece stays valid. */
void *arena_enlarge(struct arena *arena, void *piece, size_t used, size_t count, size_t size);

/* Gives everything back. The arena can be used again. */
void arena_release(struct arena *arena);

#endif
