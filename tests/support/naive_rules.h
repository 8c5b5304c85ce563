/* All the rules once more, on the characters of a maze, with no code of src/rules. */
#ifndef MAZED_TESTS_NAIVE_RULES_H
#define MAZED_TESTS_NAIVE_RULES_H

#include <stdbool.h>

enum { NAIVE_CELLS = 400, NAIVE_BREAKS = 3, NAIVE_HEAVY = 4, UNREACHED = 1 << 20 };

enum naive_moves { FOUR_WAYS, NO_CORNERS, ONE_CORNER, ANY_CORNER, KNIGHT, ODD_STEPS, NAIVE_MOVES };

/* The pairs of ODD_STEPS. */
#define ODD_PAIRS "0,1;1,1;0,3"

/* # is wall, ~ heavy, * fire, P and Q portals, ^v<> arrows, j and k the keys of J and K. */
struct naive_maze {
    int layers;
    int height; /* of each */
    int cols;
    enum naive_moves moves;
    int breaks;
    char cells[NAIVE_CELLS + 1];
    int burns_at[NAIVE_CELLS];
};

struct naive_walker {
    int at; /* the index of its cell */
    int time;
    int keys;
    int broken;
};

static inline int naive_area(const struct naive_maze *maze)
{
    return maze->layers * maze->height * maze->cols;
}

/* Fills in burns_at. */
void naive_light_fires(struct naive_maze *maze);

/* Takes one step that lands on `to`, if that is legal. */
bool naive_step(const struct naive_maze *maze, struct naive_walker *walker, int to);

/* The earliest arrival on each cell, from all cells that have `symbol`. */
void naive_arrivals(const struct naive_maze *maze, char symbol, int arrivals[NAIVE_CELLS]);

#endif
