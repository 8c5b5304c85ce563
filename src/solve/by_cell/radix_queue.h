/*
 * A priority queue whose keys never fall below the last one taken: a radix heap with 64 buckets
 * to a level.
 *
 * An item lies on the level of the highest digit in which its key differs from the last one taken.
 * Small weights so go straight to their bucket, and large ones are moved once for each digit.
 *
 * Once all keys have passed KEY_RANGE, that is taken off them. So they may grow without end.
 */
#ifndef MAZED_SOLVE_BY_CELL_RADIX_QUEUE_H
#define MAZED_SOLVE_BY_CELL_RADIX_QUEUE_H

#include "base/context.h"
#include "base/number.h"
#include "maze/grid.h"

struct arrival {
    int64_t key;
    int32_t row;
    uint32_t col_and_entry; /* the column times 16, plus a number below 16 */
};

enum { DIGIT_BITS = 6, DIGITS = 1 << DIGIT_BITS, LEVELS = 11, CHUNK_ITEMS = 255 };

#define KEY_RANGE (INT64_C(1) << (LEVELS - 1) * DIGIT_BITS)

/* Buckets are lists of chunks that they all share, so memory follows the size of the queue. */
struct chunk {
    struct chunk *next;
    size_t count;
    struct arrival items[CHUNK_ITEMS];
};

/* Ready for use once `arena` is set and the rest is zero. */
struct radix_queue {
    struct arena *arena;
    int64_t last;
    bool refused; /* an item was lost for lack of memory */
    struct chunk *spare;
    uint64_t filled[LEVELS]; /* a bit for each bucket that has items */
    struct chunk *buckets[LEVELS][DIGITS];
};

/* For radix_queue_push. */
struct chunk *radix_queue_extend(struct radix_queue *queue, int level, int digit);

static inline void radix_queue_push(struct radix_queue *queue, struct arrival arrival)
{
    const uint64_t difference = (uint64_t)(arrival.key ^ queue->last);
    const int level = difference < DIGITS ? 0 : highest_bit(difference) / DIGIT_BITS;
    const int digit = (int)(arrival.key >> level * DIGIT_BITS) & (DIGITS - 1);
    struct chunk *chunk = queue->buckets[level][digit];
    if (!chunk || chunk->count == CHUNK_ITEMS)
        chunk = radix_queue_extend(queue, level, digit);
    if (chunk)
        chunk->items[chunk->count++] = arrival;
}

/* Takes some items that all have the least key, or gives NULL. They stay valid until
 * radix_queue_recycle. */
struct chunk *radix_queue_take(struct radix_queue *queue);
void radix_queue_recycle(struct radix_queue *queue, struct chunk *chunk);

/* Takes just one of them, which was the last to be pushed if its key was then the least. */
bool radix_queue_pop(struct radix_queue *queue, struct arrival *arrival);

#endif
