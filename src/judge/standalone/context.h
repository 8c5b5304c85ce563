/* What mazed's own code needs of memory, time and text. A checker has no limits, and frees nothing.
 */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wunused-function"

#include "base/slice.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define KIB ((size_t)1 << 10)
#define MIB ((size_t)1 << 20)
#define NEVER INT64_MAX
#define KERNEL static inline
#define lowest_bit __builtin_ctzll

struct arena {
    struct context *context;
};

struct context {
    struct arena arena;
    struct arena scratch;
    bool is_late;
};

#define context_spend(context, effort) ((void)(context), (void)(effort), goes_on())
#define context_scans(context, index, size) ((void)(context), (size_t)(index) < (size_t)(size))
#define context_fill(context, to, byte, size) ((void)(context), memset(to, byte, size), goes_on())
#define context_copy(context, to, from, size) ((void)(context), memcpy(to, from, size), goes_on())
#define scratch_begin(context) ((context)->scratch)
#define scratch_end(context, outer) ((void)(outer))
#define arena_take_zeroed(arena, count, size) ((void)(arena), calloc((count) + 1, size))
#define arena_take arena_take_zeroed
#define arena_enlarge(arena, piece, used, count, size)                                             \
    ((void)(arena), realloc(piece, (count) * (size)))

static inline bool goes_on(void)
{
    return true;
}

struct buffer {
    char *data;
    size_t size;
    size_t capacity;
};

static inline struct buffer buffer_over(char *storage, size_t capacity)
{
    const struct buffer buffer = {storage, 0, capacity};
    return buffer;
}

static inline void buffer_add(struct buffer *buffer, struct slice bytes)
{
    for (size_t i = 0; i < bytes.size && buffer->size < buffer->capacity; i++)
        buffer->data[buffer->size++] = bytes.data[i];
}

#define buffer_add_text(buffer, text) buffer_add(buffer, slice_of(text))
