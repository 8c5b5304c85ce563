/*
 * The validator of "Spreading ink": it reads a test from standard input. It compiles as C11 and as
 * C++14, and needs no library.
 */
#include "judge/standalone/strict_numbers.h"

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
