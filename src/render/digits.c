#include "render/digits.h"

#include "base/number.h"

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

static char *write_unsigned(char *to, uint64_t value)
{
    if (value < GROUP)
        return write_first_group(to, value);
    const uint64_t upper = value / GROUP;
    to = upper < GROUP ? write_first_group(to, upper)
                       : write_group(write_first_group(to, upper / GROUP), upper % GROUP);
    return write_group(to, value % GROUP);
}

char *digits_write(char *to, int64_t value)
{
    if (value < 0)
        *to++ = '-';
    return write_unsigned(to, value < 0 ? -(uint64_t)value : (uint64_t)value);
}

void digits_add(struct buffer *out, int64_t value)
{
    char *to = buffer_reserve(out, MAX_INTEGER_TEXT);
    if (to)
        buffer_commit(out, digits_write(to, value));
}
