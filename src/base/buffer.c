#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/number.h"
#include "base/poison.h"

/* A buffer whose final size is known may leap to a spare block this many times its content. More
 * would save a little copying, but let a stalled upload hold memory that it has not filled. */
enum { MAX_SPARE_RATIO = 8 };

struct buffer buffer_over(char *storage, size_t capacity)
{
    return (struct buffer){.data = storage, .capacity = capacity};
}

static bool enlarge(struct buffer *buffer, size_t needed)
{
    if (!buffer->account)
        return false;
    size_t capacity = MAX(needed, buffer->capacity + buffer->capacity / 2);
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

char *buffer_reserve(struct buffer *buffer, size_t size)
{
    if (!buffer->failed && (!buffer->data || size > buffer->capacity - buffer->size))
        buffer->failed = !enlarge(buffer, buffer->size + size);
    if (buffer->failed)
        return NULL;
    UNPOISON(buffer->data + buffer->size, size);
    return buffer->data + buffer->size;
}

void buffer_add(struct buffer *buffer, struct slice bytes)
{
    char *to = bytes.size ? buffer_reserve(buffer, bytes.size) : NULL;
    if (to) {
        memcpy(to, bytes.data, bytes.size);
        buffer->size += bytes.size;
    }
}

void buffer_add_char(struct buffer *buffer, char byte)
{
    buffer_add(buffer, (struct slice){&byte, 1});
}

void buffer_add_integer(struct buffer *buffer, int64_t value)
{
    char *to = buffer_reserve(buffer, MAX_INTEGER_TEXT);
    if (to)
        buffer_commit(buffer, write_integer(to, value));
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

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

/* The eight digits of a value below 10^8, as numbers, the first in the lowest byte. Each step
 * halves all groups of digits at once; the products and shifts divide by 100 and by 10. */
static uint64_t spread_digits(uint64_t value)
{
    const uint64_t fours = value / 10000 | value % 10000 << 32;
    const uint64_t hundreds = fours * 10486 >> 20 & 0x0000007f0000007f;
    const uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    const uint64_t tens = twos * 103 >> 10 & 0x000f000f000f000f;
    return tens | (twos - 10 * tens) << 8;
}

#define GROUP UINT64_C(100000000)
#define ZEROS UINT64_C(0x3030303030303030)

static char *write_first_group(char *to, uint64_t value)
{
    const uint64_t digits = spread_digits(value);
    const int leading = lowest_bit(digits | UINT64_C(1) << 56) / 8;
    store_word(to, (digits | ZEROS) >> 8 * leading);
    return to + 8 - leading;
}

static char *write_group(char *to, uint64_t value)
{
    store_word(to, spread_digits(value) | ZEROS);
    return to + 8;
}

char *write_unsigned(char *to, uint64_t value)
{
    if (value < GROUP)
        return write_first_group(to, value);
    const uint64_t upper = value / GROUP;
    to = upper < GROUP ? write_first_group(to, upper)
                       : write_group(write_first_group(to, upper / GROUP), upper % GROUP);
    return write_group(to, value % GROUP);
}

char *write_integer(char *to, int64_t value)
{
    if (value < 0)
        *to++ = '-';
    return write_unsigned(to, value < 0 ? -(uint64_t)value : (uint64_t)value);
}

struct numeral numeral_of_unsigned(uint64_t value)
{
    struct numeral numeral = {{0}};
    *write_unsigned(numeral.text, value) = '\0';
    return numeral;
}

struct numeral numeral_of_integer(int64_t value)
{
    struct numeral numeral = {{0}};
    *write_integer(numeral.text, value) = '\0';
    return numeral;
}
