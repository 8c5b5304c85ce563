/*
 * The validator of "Spreading ink": it reads a test from standard input. It compiles as C11 and as
 * C++14, and needs no library.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static const int valid = 0;   /* @valid */
static const int invalid = 3; /* @invalid */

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

int main(void)
{
    const int count = read_number(1, 100, ' ', "the count, from 1 to 100, and one space");
    read_number(0, 2020, '\n', "the time, from 0 to 2020, and a line feed");
    for (int i = 0; i < count; i++) {
        read_number(-2020, 2020, ' ', "x, from -2020 to 2020, and one space");
        read_number(-2020, 2020, '\n', "y, from -2020 to 2020, and a line feed");
    }
    if (getchar() != EOF)
        refuse("ended");
    return valid;
}
