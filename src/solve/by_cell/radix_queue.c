#include "solve/by_cell/radix_queue.h"

struct chunk *radix_queue_extend(struct radix_queue *queue, int level, int digit)
{
    struct chunk *chunk = queue->spare;
    if (chunk)
        queue->spare = chunk->next;
    else if (!queue->refused)
        chunk = arena_take(queue->arena, 1, sizeof *chunk);
    queue->refused |= !chunk;
    if (!chunk)
        return NULL;

    chunk->next = queue->buckets[level][digit];
    chunk->count = 0;
    queue->filled[level] |= UINT64_C(1) << digit;
    return queue->buckets[level][digit] = chunk;
}

void radix_queue_recycle(struct radix_queue *queue, struct chunk *chunk)
{
    chunk->next = queue->spare;
    queue->spare = chunk;
}

/* Moves on to the least key of a bucket, which sends all its items to lower levels. */
static void spread_bucket(struct radix_queue *queue, int level, int digit)
{
    struct chunk *const first = queue->buckets[level][digit];
    queue->buckets[level][digit] = NULL;
    queue->filled[level] &= ~(UINT64_C(1) << digit);

    queue->last = INT64_MAX;
    for (struct chunk *chunk = first; chunk; chunk = chunk->next) {
        for (size_t i = 0; i < chunk->count; i++) {
            chunk->items[i].key &= KEY_RANGE - 1;
            queue->last = MIN(queue->last, chunk->items[i].key);
        }
    }

    for (struct chunk *chunk = first, *next; chunk; chunk = next) {
        for (size_t i = 0; i < chunk->count; i++)
            radix_queue_push(queue, chunk->items[i]);
        next = chunk->next;
        radix_queue_recycle(queue, chunk);
    }
}

/* Brings the least key to the lowest level. False if there is none. */
static inline bool find_least(struct radix_queue *queue)
{
    for (int level = 1; !queue->filled[0] && level < LEVELS; level++)
        if (queue->filled[level])
            spread_bucket(queue, level, lowest_bit(queue->filled[level]));
    return queue->filled[0] && !queue->refused;
}

struct chunk *radix_queue_take(struct radix_queue *queue)
{
    if (!find_least(queue))
        return NULL;
    const int digit = lowest_bit(queue->filled[0]);
    struct chunk *chunk = queue->buckets[0][digit];
    queue->buckets[0][digit] = chunk->next;
    queue->filled[0] ^= (uint64_t)!chunk->next << digit;
    return chunk;
}

bool radix_queue_pop(struct radix_queue *queue, struct arrival *arrival)
{
    if (!find_least(queue))
        return false;
    struct chunk *chunk = queue->buckets[0][lowest_bit(queue->filled[0])];
    *arrival = chunk->items[--chunk->count];
    if (!chunk->count)
        radix_queue_recycle(queue, radix_queue_take(queue));
    return true;
}
