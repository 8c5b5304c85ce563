#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/number.h"
#include "base/poison.h"

/* A buffer whose final size is known may leap to a spare block this many times its content. More
 * would save a little copying, but let a stalled upload hold memory that it has not filled. */
enum { MAX_SPARE_RATIO = 8 };

/* A large block grows without being copied, so it can do so in small steps. */
#define REMAPPED_FROM (32 * MIB)

struct buffer buffer_over(char *storage, size_t capacity)
{
    return (struct buffer){.data = storage, .capacity = capacity};
}

bool buffer_enlarge(struct buffer *buffer, size_t needed)
{
    if (!buffer->account)
        return false;
    size_t capacity =
        buffer->capacity + buffer->capacity / (buffer->capacity < REMAPPED_FROM ? 2 : 8);
    capacity = MAX(needed, capacity);
    size_t max_spare_size = 2 * capacity;
    if (buffer->expected >= needed) {
        capacity = MIN(capacity, buffer->expected);
        max_spare_size = MIN(MAX_SPARE_RATIO * needed, buffer->expected);
    }
    struct block *block =
        block_enlarge(buffer->account, buffer->block, buffer->size, capacity, max_spare_size);
    if (!block)
        return false;
    buffer->block = block;
    buffer->data = block->data;
    buffer->capacity = block->capacity;
    return true;
}

void buffer_add(struct buffer *buffer, struct slice bytes)
{
    char *to = bytes.size ? buffer_reserve(buffer, bytes.size) : NULL;
    if (to) {
        memcpy(to, bytes.data, bytes.size);
        buffer->size += bytes.size;
    }
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    /* Most texts are short, and are then formatted only once. */
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (size < sizeof text) {
        buffer_add(buffer, (struct slice){text, size});
        return;
    }

    char *to = buffer_reserve(buffer, size + 1);
    if (!to)
        return;
    va_start(arguments, format);
    buffer->size += (size_t)vsnprintf(to, size + 1, format, arguments);
    va_end(arguments);
}

const char *buffer_string(struct buffer *buffer)
{
    char *end = buffer_reserve(buffer, 1);
    if (!end)
        return "";
    *end = '\0';
    return buffer->data;
}

void buffer_truncate(struct buffer *buffer, size_t size)
{
    buffer->size = size;
    buffer->failed = false;
}

void buffer_release(struct buffer *buffer)
{
    if (buffer->block)
        block_release(buffer->account, buffer->block);
    *buffer = (struct buffer){.account = buffer->account};
}
