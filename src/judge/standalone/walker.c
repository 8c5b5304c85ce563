/*
 * "The shrinking walker", by breadth-first search.
 *
 * Waiting is free, so whenever the body shrinks, every cell that has
 * been reached so far may go on.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static const bool needs_route = false; /* @needs_route */

enum { MAX_N = 300 };

static const int down[] = {-1, 1, 0, 0};
static const int across[] = {0, 0, -1, 1};

static int n;
static int k;
static char maze[MAX_N][MAX_N + 2];

static struct visit {
    int row;
    int col;
    int time;
    int way;    /* of the step that led here */
    int before; /* the visit that it came from */
} visits[MAX_N * MAX_N];

static bool seen[MAX_N][MAX_N];

static bool is_new_and_fits(int row, int col, int size)
{
    const int reach = size / 2;
    if (row < reach || col < reach || row + reach >= n || col + reach >= n || seen[row][col])
        return false;
    for (int r = row - reach; r <= row + reach; r++)
        for (int c = col - reach; c <= col + reach; c++)
            if (maze[r][c] == '*')
                return false;
    return true;
}

/* Returns the visit of the goal, or -1. */
static int search(void)
{
    int head = 0;
    int tail = 1;
    visits[0].row = visits[0].col = 2;
    seen[2][2] = true;
    for (int time = 0; head < tail || time <= 2 * k; time++) {
        const int age = time;                                     /* @age */
        const int size = 5 - 2 * (age >= k) - 2 * (age >= 2 * k); /* @size */
        const bool all_go_on = age == k || age == 2 * k;          /* @all_go_on */
        head = all_go_on ? 0 : head;
        for (const int end = tail; head < end; head++) {
            if (visits[head].row == n - 3 && visits[head].col == n - 3)
                return head;
            for (int way = 0; way < 4; way++) {
                const struct visit next = {visits[head].row + down[way],
                                           visits[head].col + across[way], time + 1, way, head};
                if (is_new_and_fits(next.row, next.col, size)) {
                    seen[next.row][next.col] = true;
                    visits[tail++] = next;
                }
            }
        }
    }
    return -1;
}

/* A letter for each tick. */
static void print_route(int last)
{
    static char route[MAX_N * MAX_N + 2001];
    for (int time = 0; time < visits[last].time; time++)
        route[time] = 'W';
    for (; last > 0; last = visits[last].before)
        route[visits[last].time - 1] = "UDLR"[visits[last].way];
    puts(route);
}

int main(void)
{
    char header[64];
    char *rest = fgets(header, sizeof header, stdin);
    n = rest ? (int)strtol(rest, &rest, 10) : 0;
    k = rest ? (int)strtol(rest, NULL, 10) : 0;
    for (int row = 0; row < n; row++)
        if (scanf("%301s", maze[row]) != 1)
            return 1;

    const int last = search();
    printf("%d\n", last < 0 ? -1 : visits[last].time);
    if (needs_route && last > 0)
        print_route(last);
    return 0;
}
