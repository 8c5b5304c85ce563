#include "support/naive_rules.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_SETS = 4, LOADS = KEY_SETS * (NAIVE_BREAKS + 1) };

struct way {
    int layers;
    int rows;
    int cols;
};

static struct way way_between(const struct naive_maze *maze, int from, int to)
{
    const int plane = maze->height * maze->cols;
    return (struct way){to / plane - from / plane,
                        to % plane / maze->cols - from % plane / maze->cols,
                        to % maze->cols - from % maze->cols};
}

static bool is_neighbour(struct way way)
{
    return abs(way.layers) + abs(way.rows) + abs(way.cols) == 1;
}

static bool is_move(const struct naive_maze *maze, int from, int to)
{
    const struct way way = way_between(maze, from, to);
    const int square = way.rows * way.rows + way.cols * way.cols;
    const char *const arrow = strchr("^v<>", maze->cells[from]);
    if (arrow)
        return is_neighbour(way) && way.rows == (*arrow == 'v') - (*arrow == '^') &&
               way.cols == (*arrow == '>') - (*arrow == '<');
    if (way.layers)
        return is_neighbour(way);
    if (maze->moves == KNIGHT)
        return square == 5;
    if (maze->moves == ODD_STEPS)
        return square == 1 || square == 2 || square == 9;
    if (square != 2 || maze->moves == FOUR_WAYS)
        return square == 1;
    const int walls = (maze->cells[from + way.cols] == '#') + (maze->cells[to - way.cols] == '#');
    return walls <= (int)maze->moves - NO_CORNERS;
}

void naive_light_fires(struct naive_maze *maze)
{
    const int area = naive_area(maze);
    for (int i = 0; i < area; i++)
        maze->burns_at[i] = maze->cells[i] == '*' ? 0 : UNREACHED;
    for (int time = 0, spreads = true; spreads; time++) {
        spreads = false;
        for (int from = 0; from < area; from++) {
            for (int to = 0; maze->burns_at[from] == time && to < area; to++) {
                if (maze->cells[to] != '#' && maze->burns_at[to] == UNREACHED &&
                    is_neighbour(way_between(maze, from, to))) {
                    maze->burns_at[to] = time + 1;
                    spreads = true;
                }
            }
        }
    }
}

bool naive_step(const struct naive_maze *maze, struct naive_walker *walker, int to)
{
    if (!is_move(maze, walker->at, to))
        return false;
    const char symbol = maze->cells[to];
    struct naive_walker next = {to, walker->time + (symbol == '~' ? NAIVE_HEAVY : 1),
                                walker->keys | (symbol == 'j') | (symbol == 'k') << 1,
                                walker->broken + (symbol == '#')};
    for (int twin = 0; (symbol == 'P' || symbol == 'Q') && twin < naive_area(maze); twin++)
        next.at = maze->cells[twin] == symbol && twin != to ? twin : next.at;
    if ((symbol == 'J' && !(next.keys & 1)) || (symbol == 'K' && !(next.keys & 2)) ||
        next.broken > maze->breaks || next.time >= maze->burns_at[to] ||
        next.time >= maze->burns_at[next.at])
        return false;
    *walker = next;
    return true;
}

/* It tries every cell as the landing of a step. */
static void step_everywhere(const struct naive_maze *maze, struct naive_walker walker, int *times,
                            int *latest)
{
    for (int to = 0; to < naive_area(maze); to++) {
        struct naive_walker next = walker;
        if (!naive_step(maze, &next, to))
            continue;
        int *const time = &times[next.at * LOADS + next.broken * KEY_SETS + next.keys];
        if (next.time < *time) {
            *time = next.time;
            *latest = next.time > *latest ? next.time : *latest;
        }
    }
}

void naive_arrivals(const struct naive_maze *maze, char symbol, int arrivals[NAIVE_CELLS])
{
    static int times[NAIVE_CELLS * LOADS];
    const int states = naive_area(maze) * LOADS;
    for (int i = 0; i < states; i++) {
        times[i] = maze->cells[i / LOADS] == symbol && i % LOADS == 0 ? 0 : UNREACHED;
        arrivals[i / LOADS] = UNREACHED;
    }
    for (int time = 0, latest = 0; time <= latest; time++) {
        for (int i = 0; i < states; i++) {
            if (times[i] != time)
                continue;
            const struct naive_walker walker = {i / LOADS, time, i % KEY_SETS,
                                                i % LOADS / KEY_SETS};
            arrivals[walker.at] = time < arrivals[walker.at] ? time : arrivals[walker.at];
            step_everywhere(maze, walker, times, &latest);
        }
    }
}
