/* A growing run of bytes: a request's body, or its reply.
 *
 * A write that finds no room sets `failed`, and later writes do nothing, so a writer checks once,
 * at its end.
 */
#ifndef MAZED_BASE_BUFFER_H
#define MAZED_BASE_BUFFER_H

#include "base/budget.h"
#include "base/poison.h"
#include "base/slice.h"

/* Ready for use once `account` is set and the rest is zero. */
struct buffer {
    struct account *account; /* NULL for a buffer that cannot grow */
    struct block *block;
    char *data;
    size_t size;
    size_t capacity;
    size_t expected; /* the final size if it is known, which saves copies; else 0 */
    bool failed;
};

/* A buffer in the caller's storage, for text that must be written even when memory has run out. */
struct buffer buffer_over(char *storage, size_t capacity);

/* For buffer_reserve. */
bool buffer_enlarge(struct buffer *buffer, size_t needed);

/* Room for `size` more bytes, or NULL. Write there, then call buffer_commit with the end. */
static inline char *buffer_reserve(struct buffer *buffer, size_t size)
{
    if (!buffer->failed && (!buffer->data || size > buffer->capacity - buffer->size))
        buffer->failed = !buffer_enlarge(buffer, buffer->size + size);
    if (buffer->failed)
        return NULL;
    UNPOISON(buffer->data + buffer->size, size);
    return buffer->data + buffer->size;
}

static inline void buffer_commit(struct buffer *buffer, const char *end)
{
    buffer->size = (size_t)(end - buffer->data);
}

void buffer_add(struct buffer *buffer, struct slice bytes);

static inline void buffer_add_char(struct buffer *buffer, char byte)
{
    char *const to = buffer_reserve(buffer, 1);
    if (to) {
        *to = byte;
        buffer->size++;
    }
}

void buffer_format(struct buffer *buffer, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

static inline void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, (struct slice){text, strlen(text)});
}

/* Ends the content with a NUL that is not counted in its size. Gives "" if a write has failed. */
const char *buffer_string(struct buffer *buffer);

static inline struct slice buffer_slice(const struct buffer *buffer)
{
    return (struct slice){buffer->data ? buffer->data : "", buffer->size};
}

/* Drops all but the first `size` bytes, and forgets a failure. */
void buffer_truncate(struct buffer *buffer, size_t size);

/* Gives the memory back. The buffer can be used again. */
void buffer_release(struct buffer *buffer);

#endif
