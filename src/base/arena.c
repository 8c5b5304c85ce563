#include "base/arena.h"

#include "base/context.h"
#include "base/number.h"
#include "base/poison.h"

/* Shared blocks double from the first size, which holds a small request, up to the last. */
#define FIRST_BLOCK (16 * KIB)
#define LAST_BLOCK (4 * MIB)

static char *take_from_new_block(struct arena *arena, size_t size)
{
    struct block *const current = arena->blocks;
    const size_t shared = current ? MIN(2 * current->capacity, LAST_BLOCK) : FIRST_BLOCK;
    const bool alone = size > shared / 2;
    struct block *block = block_acquire(arena->account, alone ? size : shared);
    if (!block)
        return NULL;

    /* A large piece gets a block to itself, so that the current one goes on being filled. */
    struct block **link = alone && current ? &current->next : &arena->blocks;
    block->next = *link;
    *link = block;
    if (arena->blocks == block)
        arena->used = alone ? block->capacity : size;
    return block->data;
}

void *arena_take(struct arena *arena, size_t count, size_t size)
{
    size_t total = 0;
    if (__builtin_mul_overflow(count, size, &total) || total > PTRDIFF_MAX / 2) {
        arena->account->refusal = ALLOC_TOO_LARGE;
        return NULL;
    }
    const size_t padded = (total + POISON_GAP + alignof(max_align_t) - 1) & -alignof(max_align_t);
    char *piece = NULL;
    if (arena->blocks && padded <= arena->blocks->capacity - arena->used) {
        piece = arena->blocks->data + arena->used;
        arena->used += padded;
    } else {
        piece = take_from_new_block(arena, padded);
    }
    if (piece)
        UNPOISON(piece, total);
    return piece;
}

void *arena_take_zeroed(struct arena *arena, size_t count, size_t size)
{
    void *piece = arena_take(arena, count, size);
    return piece && context_fill(arena->context, piece, 0, count * size) ? piece : NULL;
}

void *arena_enlarge(struct arena *arena, void *piece, size_t used, size_t count, size_t size)
{
    /* No shared block is as large, so such a piece is alone in its own. */
    if (used > LAST_BLOCK && count <= PTRDIFF_MAX / 4 / size) {
        struct block **link = &arena->blocks;
        while (*link && (*link)->data != piece)
            link = &(*link)->next;
        if (*link) {
            struct block *const next = (*link)->next;
            /* It is likely to go on growing, as far as the last such piece did. */
            struct block *larger =
                count * size <= (*link)->capacity
                    ? *link
                    : block_enlarge(arena->account, *link, used, count * size, 3 * count * size);
            if (!larger)
                return NULL;
            larger->next = next;
            *link = larger;
            arena->used = link == &arena->blocks ? larger->capacity : arena->used;
            UNPOISON(larger->data, count * size);
            return larger->data;
        }
    }
    void *larger = arena_take(arena, count, size);
    return larger && used ? memcpy(larger, piece, used) : larger;
}

void arena_release(struct arena *arena)
{
    while (arena->blocks) {
        struct block *block = arena->blocks;
        arena->blocks = block->next;
        const size_t freed = block->capacity;
        block_release(arena->account, block);
        context_spend(arena->context, freed / 16);
    }
    arena->used = 0;
}
