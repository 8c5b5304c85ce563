/*
 * The validator of "The shrinking walker": it reads a test from standard input. It compiles as C11
 * and as C++14, and needs no library.
 */
#include "judge/standalone/strict_numbers.h"

enum { MAX_N = 300 };

/* With a rim of wall, so that the cell [row, col] is at [row + 1][col + 1]. */
static bool is_open[MAX_N + 2][MAX_N + 2];

/* In the end the body has size 1, so any way over floor will do. */
static bool can_reach_goal(int n)
{
    static const int down[] = {-1, 1, 0, 0};
    static const int across[] = {0, 0, -1, 1};
    static int stack[4 * MAX_N * MAX_N + 1];
    int count = 0;
    for (stack[count++] = 3 * (MAX_N + 2) + 3; count > 0;) {
        const int row = stack[--count] / (MAX_N + 2);
        const int col = stack[count] % (MAX_N + 2);
        if (!is_open[row][col])
            continue;
        if (row == n - 2 && col == n - 2)
            return true;
        is_open[row][col] = false;
        for (int way = 0; way < 4; way++)
            stack[count++] = (row + down[way]) * (MAX_N + 2) + col + across[way];
    }
    return false;
}

int main(void)
{
    const int n = read_number(5, MAX_N, ' ', "n, from 5 to 300, and one space");
    read_number(1, 1000, '\n', "k, from 1 to 1000, and a line feed");
    for (int row = 1; row <= n; row++, line++) {
        for (int col = 1; col <= n; col++) {
            const int cell = getchar();
            is_open[row][col] = cell == '+';
            if (cell != '+' && (cell != '*' || (row <= 5 && col <= 5)))
                refuse("n cells of + or *, with only + in the first 5 x 5");
        }
        if (getchar() != '\n')
            refuse("a line feed after n cells");
    }
    if (getchar() != EOF)
        refuse("ended");
    if (!can_reach_goal(n))
        refuse("shown a way to the goal");
    return valid;
}
