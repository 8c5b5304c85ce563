/* Reads the numbers of a contest's test from standard input, byte by byte. */
#include <stdbool.h>

#include "judge/standalone/validation.h"

static int line = 1;

static void refuse(const char *wanted)
{
    fprintf(stderr, "FAIL At line %d a test has %s.\n", line, wanted);
    exit(invalid);
}

/* A number without a leading zero, and the byte after it. */
static int read_number(int least, int most, int end, const char *wanted)
{
    int next = getchar();
    const bool is_negative = next == '-';
    next = is_negative ? getchar() : next;
    int value = 0;
    int length = 0;
    for (; next >= '0' && next <= '9' && length < 5 && (value || !length);
         next = getchar(), length++)
        value = 10 * value + next - '0';
    if (!length || next != end || (is_negative && !value))
        refuse(wanted);
    value = is_negative ? -value : value;
    if (value < least || value > most)
        refuse(wanted);
    line += end == '\n';
    return value;
}
