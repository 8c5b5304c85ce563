/* An integer as a string, returned by value: `numeral_of_integer(n).text`. */
#ifndef MAZED_BASE_NUMERAL_H
#define MAZED_BASE_NUMERAL_H

#include <inttypes.h>
#include <stdio.h>

enum { MAX_INTEGER_TEXT = 20 };

struct numeral {
    char text[MAX_INTEGER_TEXT + 1];
};

static inline struct numeral numeral_of_integer(int64_t value)
{
    struct numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, "%" PRId64, value);
    return numeral;
}

#endif
